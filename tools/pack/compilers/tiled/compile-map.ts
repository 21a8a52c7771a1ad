import type { Folder } from '../../folder.ts';
import { cellsOf, extentOf, flatten, isTileLayer } from './layers.ts';
import { MapWriter } from './map-writer.ts';
import { resolveObject } from './objects.ts';
import { TiledMap } from './schema.ts';
import { TileTable } from './tile-table.ts';

/** Makes the `.map` file that docs/reference/suite-format.md describes. */
export function compileMap(path: string, res: Folder): Uint8Array {
  const map = res.readJson(path, TiledMap);
  const layers = flatten(map.layers);
  const extent = extentOf(map, layers);
  const table = new TileTable(res);
  const tilesets = table.load(map.tilesets, path);
  const isIsometric = map.orientation === 'isometric';
  // Along both axes of an isometric map, Tiled measures objects in tile heights.
  const [left, top] = [extent.x * (isIsometric ? map.tileheight : map.tilewidth), extent.y * map.tileheight];

  const tileLayers = layers.filter(isTileLayer).map((layer) => ({
    layer,
    cells: cellsOf(layer, extent).map((gid) => table.numberOf(gid, tilesets)),
  }));
  const objectLayers = layers
    .filter((layer) => !isTileLayer(layer))
    .map((layer) => ({
      layer,
      objects: layer.objects
        .map((object) => resolveObject(object, { res, path, map, table, tilesets }))
        .map((object) => ({ ...object, x: (object.x ?? 0) - left, y: (object.y ?? 0) - top })),
    }));

  const out = new MapWriter().byte(isIsometric);
  out.unsigned('the size of the map', extent.width, extent.height, map.tilewidth, map.tileheight);
  out.properties(map.properties).list('tiles in use', table.tiles, (tile) => out.tile(tile));
  out.list('tile layers', tileLayers, ({ layer, cells }) => {
    const isWide = cells.some((cell) => cell > 255);
    out.layerHeading(layer).byte(isWide).raw(cells);
    if (isWide) out.raw(cells.map((cell) => cell >> 8));
  });
  out.list('object layers', objectLayers, ({ layer, objects }) => {
    out
      .layerHeading(layer)
      .list('objects', objects, (object) => out.object(object, table.tiles[(object.tile ?? 0) - 1]));
  });
  return out.finish();
}
