/** Writes the areas as Tiled saves them, so that they can be opened and changed there. */
import { zlibSync } from 'fflate';
import { save } from '../files.ts';
import { Picture } from '../paint/picture.ts';
import { BUILDINGS } from '../scenery/buildings.ts';
import { FURNITURE } from '../scenery/furniture.ts';
import { PLANTS } from '../scenery/plants.ts';
import { ROCKS } from '../scenery/rocks.ts';
import { drawTile, LANDSCAPES, type Landscape, TILE_HEIGHT, TILE_WIDTH } from './ground.ts';
import type { Placed, Plan, Properties } from './plan.ts';
import { type Cell, Terrain } from './terrain.ts';

const COLUMNS = 4;
const FIRST_SCENERY_ID = 1001;
const FLICKER_MS = 150;
const VERSION = '1.10';
const TYPE_NAMES: Record<string, string> = { string: 'string', number: 'int', boolean: 'bool' };

/** A tile of the scenery's tileset. `base` is how far above its lower edge it stands. */
export type SceneryTiles = Map<string, { id: number; width: number; height: number; base: number; footprint: number }>;

const listed = (properties: Properties = {}): object[] | undefined =>
  Object.keys(properties).length === 0
    ? undefined
    : Object.entries(properties).map(([name, value]) => ({ name, type: TYPE_NAMES[typeof value], value }));

/** Writes a tileset with an image for each tile, so that an area loads only what it shows. */
export function saveScenery(): SceneryTiles {
  const index: SceneryTiles = new Map();
  const tiles: object[] = [];
  for (const [name, draw] of Object.entries({ ...PLANTS, ...ROCKS, ...BUILDINGS, ...FURNITURE })) {
    const { pictures, footprint } = draw();
    const { x, y, w, h } = pictures.reduce((all, picture) => all.draw(picture), pictures[0].blank()).bounds();
    const half = Math.max(-x, x + w);
    const [id, width, base] = [tiles.length, half * 2, y + h];
    index.set(name, { id, width, height: h, base, footprint });
    for (const [frame, picture] of pictures.entries()) {
      const image = `scenery/${name}${frame > 0 ? `-${frame + 1}` : ''}.png`;
      save(image, picture.cropped({ x: -half, y, w: width, h }).toPng());
      const isAnimated = frame === 0 && pictures.length > 1;
      tiles.push({
        id: id + frame,
        image: `../${image}`,
        imagewidth: width,
        imageheight: h,
        properties: listed({ base, footprint }),
        animation: isAnimated ? pictures.map((_, next) => ({ tileid: id + next, duration: FLICKER_MS })) : undefined,
      });
    }
  }
  const largest = (side: 'width' | 'height'): number => Math.max(...[...index.values()].map((tile) => tile[side]));
  save('maps/scenery.tsj', {
    type: 'tileset',
    version: VERSION,
    name: 'scenery',
    columns: 0,
    margin: 0,
    spacing: 0,
    tilecount: tiles.length,
    tilewidth: largest('width'),
    tileheight: largest('height'),
    tiles,
  });
  return index;
}

const keyOf = ({ material, corners, variant }: Cell): string => `${material} ${100 + corners} ${variant}`;

/** Writes the image of the ground tiles that an area uses. Returns their tileset, and the area's cells. */
function saveGround(name: string, landscape: Landscape, cells: (Cell | null)[]): { tileset: object; ids: number[] } {
  const used = new Map(cells.flatMap((cell) => (cell ? [[keyOf(cell), cell] as const] : [])).sort());
  const keys = [...used.keys()];
  const image = new Picture(COLUMNS * TILE_WIDTH, Math.ceil(used.size / COLUMNS) * TILE_HEIGHT);
  const tiles = [...used.values()].flatMap(({ material, corners, variant, isSolid }, id) => {
    const tile = drawTile(landscape.ground, landscape[material] ?? landscape.ground, corners, variant);
    image.draw(tile, (id % COLUMNS) * TILE_WIDTH, Math.floor(id / COLUMNS) * TILE_HEIGHT);
    return isSolid ? [{ id, properties: listed({ solid: true }) }] : [];
  });
  save(`maps/${name}.png`, image.toPng());
  const tileset = {
    firstgid: 1,
    name: 'ground',
    image: `${name}.png`,
    imagewidth: image.width,
    imageheight: image.height,
    columns: COLUMNS,
    margin: 0,
    spacing: 0,
    tilecount: (COLUMNS * image.height) / TILE_HEIGHT,
    tilewidth: TILE_WIDTH,
    tileheight: TILE_HEIGHT,
    tiles,
  };
  return { tileset, ids: cells.map((cell) => (cell ? keys.indexOf(keyOf(cell)) + 1 : 0)) };
}

export function saveMap(name: string, plan: Plan, scenery: SceneryTiles): void {
  const terrain = new Terrain(plan);
  const { size, origin } = terrain;
  const { tileset, ids } = saveGround(name, LANDSCAPES[plan.landscape], terrain.cells);
  let nextId = 1;
  const common = (properties?: Properties): object => ({
    id: nextId++,
    name: '',
    type: '',
    rotation: 0,
    visible: true,
    properties: listed(properties),
  });

  const sceneryObject = ({ kind, x, y, properties }: Placed, isSnapped: boolean): object => {
    const tile = scenery.get(kind);
    if (!tile) throw new Error(`There is no scenery named ${kind}`);
    // What blocks the way stands squarely on its tiles.
    const middle = tile.footprint % 2 ? TILE_HEIGHT / 2 : 0;
    const snap = (along: number): number => Math.round((along - middle) / TILE_HEIGHT) * TILE_HEIGHT + middle;
    const [u, v] = terrain
      .toMap(x, y)
      .map((along) => (isSnapped && tile.footprint ? snap(along) : Math.round(along)) + tile.base);
    return {
      ...common(properties),
      gid: FIRST_SCENERY_ID + tile.id,
      x: u,
      y: v,
      width: tile.width,
      height: tile.height,
    };
  };
  const markObject = ({ kind, name: title, x, y, span = 0, properties }: Placed): object => {
    const side = span * TILE_HEIGHT;
    const [u, v] = terrain.toMap(x, y).map((along) => Math.round(along - side / 2));
    return {
      ...common(properties),
      name: title,
      type: kind,
      x: u,
      y: v,
      width: side,
      height: side,
      point: !span || undefined,
    };
  };
  const layer = (id: number, title: string, fields: object): object => ({
    id,
    name: title,
    opacity: 1,
    visible: true,
    x: 0,
    y: 0,
    ...fields,
  });
  const objectLayer = (id: number, title: string, objects: object[]): object =>
    layer(id, title, { type: 'objectgroup', draworder: 'topdown', objects });

  const data = Buffer.from(zlibSync(new Uint8Array(Uint32Array.from(ids).buffer))).toString('base64');
  const layers = [
    layer(1, 'ground', { type: 'tilelayer', width: size, height: size, encoding: 'base64', compression: 'zlib', data }),
    objectLayer(
      2,
      'woods',
      terrain.plantings().map((placed) => sceneryObject(placed, false)),
    ),
    objectLayer(
      3,
      'scenery',
      plan.scenery.map((placed) => sceneryObject(placed, true)),
    ),
    objectLayer(4, 'story', plan.objects.map(markObject)),
  ];
  save(`maps/${name}.tmj`, {
    type: 'map',
    version: VERSION,
    orientation: 'isometric',
    renderorder: 'right-down',
    infinite: false,
    width: size,
    height: size,
    tilewidth: TILE_WIDTH,
    tileheight: TILE_HEIGHT,
    nextlayerid: layers.length + 1,
    nextobjectid: nextId,
    properties: listed({ left: origin[0], top: origin[1], width: plan.width, height: plan.height }),
    tilesets: [tileset, { firstgid: FIRST_SCENERY_ID, source: 'scenery.tsj' }],
    layers,
  });
}
