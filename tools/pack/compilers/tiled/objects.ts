import type { Folder } from '../../folder.ts';
import { type MapObject, Template, type TiledMap } from './schema.ts';
import { type LoadedTileset, linkedJson, type Tile, type TileTable } from './tile-table.ts';

/** An object with its template applied, and its tile's number in place of a global ID. */
export type PlacedObject = MapObject & { tile?: number };

export interface ObjectSource {
  res: Folder;
  path: string;
  map: TiledMap;
  table: TileTable;
  tilesets: LoadedTileset[];
}

export function resolveObject(own: MapObject, { res, path, map, table, tilesets }: ObjectSource): PlacedObject {
  let object = own;
  if (own.template) {
    const templatePath = linkedJson(path, own.template);
    const { object: base, tileset } = res.readJson(templatePath, Template);
    object = { ...base, ...own, properties: { ...base.properties, ...own.properties } };
    if (tileset && !own.gid) tilesets = table.load([tileset], templatePath);
  }
  const tile = table.numberOf(object.gid ?? 0, tilesets);
  return tile ? { ...realigned(object, table.tiles[tile - 1], map), tile } : object;
}

/** Moves a tile object's position to where Tiled has it by default: its bottom left, or bottom middle if isometric. */
function realigned(object: MapObject, { tileset, region }: Tile, map: TiledMap): MapObject {
  const { x = 0, y = 0, rotation = 0 } = object;
  const [width, height] = [object.width || region[2], object.height || region[3]];
  const alignment = tileset.objectalignment;
  if (alignment === 'unspecified') return { ...object, width, height };

  const isIsometric = map.orientation === 'isometric';
  const across = alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5;
  const down = alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5;
  const [right, below] = [((isIsometric ? 0.5 : 0) - across) * width, (1 - down) * height];
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  const [dx, dy] = [right * cos - below * sin, right * sin + below * cos];
  const skew = (dx * map.tileheight) / map.tilewidth;
  return { ...object, width, height, x: x + (isIsometric ? dy + skew : dx), y: y + (isIsometric ? dy - skew : dy) };
}
