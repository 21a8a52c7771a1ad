import { unzipSync } from 'node:zlib';
import { Unsupported } from '../binary-writer.ts';
import type { Layer, TiledMap } from './schema.ts';

/** More than any handset's heap could hold. */
const MAX_CELLS = 1 << 22;

/** The cells that a map covers. In an infinite map they may start anywhere. */
export interface Extent {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The layers of tiles and objects, bottom first, each with what it inherits from its groups. */
export function flatten(layers: Layer[], group?: Layer): Layer[] {
  return layers.flatMap((own) => {
    const layer = group ? inherit(own, group) : own;
    return layer.type === 'group' ? flatten(layer.layers, layer) : [layer];
  });
}

function inherit(layer: Layer, group: Layer): Layer {
  return {
    ...layer,
    visible: layer.visible && group.visible,
    opacity: layer.opacity * group.opacity,
    offsetx: layer.offsetx + group.offsetx,
    offsety: layer.offsety + group.offsety,
    properties: { ...group.properties, ...layer.properties },
  };
}

export function extentOf(map: TiledMap, layers: Layer[]): Extent {
  const chunks: Extent[] = map.infinite ? layers.flatMap((layer) => layer.chunks ?? []) : [];
  const extent = chunks.length > 0 ? chunks.reduce(union) : { x: 0, y: 0, width: map.width, height: map.height };
  if (extent.width * extent.height * Math.max(1, layers.filter(isTileLayer).length) > MAX_CELLS) {
    throw new Unsupported(`at ${extent.width}x${extent.height}, its layers pass the limit of ${MAX_CELLS} cells`);
  }
  return extent;
}

export const isTileLayer = ({ type }: Layer): boolean => type === 'tilelayer';

function union(a: Extent, b: Extent): Extent {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** A tile layer's global tile IDs, row by row. */
export function cellsOf(layer: Layer, extent: Extent): Uint32Array {
  const cells = new Uint32Array(extent.width * extent.height);
  for (const { x, y, width, height, data } of layer.chunks ?? [{ ...extent, data: layer.data ?? [] }]) {
    const ids = typeof data === 'string' ? decode(data, layer) : data;
    if (ids.length !== width * height) {
      throw new Unsupported(`the layer "${layer.name}" has ${ids.length} cells where ${width}x${height} should be`);
    }
    const [left, top] = [x - extent.x, y - extent.y];
    if (left < 0 || top < 0 || left + width > extent.width || top + height > extent.height) {
      throw new Unsupported(`the layer "${layer.name}" has a chunk outside the map`);
    }
    for (let row = 0; row < height; row++) {
      cells.set(ids.slice(row * width, (row + 1) * width), (top + row) * extent.width + left);
    }
  }
  return cells;
}

function decode(base64: string, { name, compression }: Layer): number[] {
  try {
    const packed = Buffer.from(base64, 'base64');
    const bytes = compression ? unzipSync(packed, { maxOutputLength: MAX_CELLS * 4 }) : packed;
    return Array.from({ length: bytes.length / 4 }, (_, index) => bytes.readUInt32LE(index * 4));
  } catch (error) {
    throw new Unsupported(`the layer "${name}" is damaged: ${(error as Error).message}`);
  }
}
