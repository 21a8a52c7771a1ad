import type { DataInputStream } from 'jamjar/midp';
import { readHeader, readList } from './header.ts';
import type { MapLayer, MapObject, Properties, Tile, TileLayer, TileMap } from './tile-map.ts';

const SHAPES = ['rectangle', 'ellipse', 'point', 'polygon', 'polyline', 'tile'] as const;
const SHAPE_BITS = 7;
const HIDDEN = 8;
const NAMED = 16;
const SIZED = 32;
const ROTATED = 64;
const HAS_PROPERTIES = 128;

/** Every empty list and set of properties shares these, because a handset's heap is small. */
const NONE: readonly never[] = [];
const NO_PROPERTIES: Properties = {};

/** Reads a `.map` file. Throws `IOException` if it is not one. */
export function readMap(input: DataInputStream): TileMap {
  readHeader(input, 'JMAP', 1);
  const count = (): number => input.readUnsignedShort();
  const short = (): number => input.readShort();
  const list = <Item>(readItem: () => Item): readonly Item[] => {
    const items = readList(input, readItem);
    return items.length > 0 ? items : NONE;
  };
  const strings = list(() => input.readUTF());
  const text = (): string => strings[count()];

  const values = [() => false, () => true, short, () => input.readDouble(), text, properties];
  function properties(): Properties {
    const entries = list(() => [text(), values[input.readByte()]()]);
    return entries === NONE ? NO_PROPERTIES : Object.fromEntries(entries);
  }

  function tile(): Tile {
    return {
      image: text(),
      x: short(),
      y: short(),
      width: short(),
      height: short(),
      offsetX: short(),
      offsetY: short(),
      transform: input.readByte(),
      type: text(),
      properties: properties(),
      frames: list(() => ({ tile: count(), duration: count() })),
      shapes: list(object),
    };
  }

  function object(): MapObject {
    const flags = input.readUnsignedByte();
    const shape = SHAPES[flags & SHAPE_BITS];
    const id = count();
    const x = short();
    const y = short();
    const tile = shape === 'tile' ? tiles[count() - 1] : null;
    const inherited = tile?.properties ?? NO_PROPERTIES;
    return {
      id,
      shape,
      x,
      y,
      tile,
      points: shape === 'polygon' || shape === 'polyline' ? list(() => ({ x: short(), y: short() })) : NONE,
      name: flags & NAMED ? text() : '',
      type: (flags & NAMED && text()) || (tile?.type ?? ''),
      width: flags & SIZED ? short() : (tile?.width ?? 0),
      height: flags & SIZED ? short() : (tile?.height ?? 0),
      rotation: flags & ROTATED ? input.readDouble() : 0,
      visible: !(flags & HIDDEN),
      properties: flags & HAS_PROPERTIES ? { ...inherited, ...properties() } : inherited,
    };
  }

  function layer(): MapLayer {
    return {
      name: text(),
      visible: input.readBoolean(),
      opacity: input.readUnsignedByte(),
      offsetX: short(),
      offsetY: short(),
      properties: properties(),
    };
  }

  function cells(): TileLayer['cells'] {
    const isWide = input.readBoolean();
    const bytes = new Uint8Array(size.width * size.height);
    input.readFully(bytes);
    if (!isWide) return bytes;
    const low = new Uint16Array(bytes);
    input.readFully(bytes);
    return low.map((cell, index) => cell | (bytes[index] << 8));
  }

  const orientation = input.readBoolean() ? 'isometric' : 'orthogonal';
  const size = { width: count(), height: count(), tileWidth: count(), tileHeight: count(), properties: properties() };
  const tiles: readonly Tile[] = list(tile);
  const tileLayers = list(() => ({ ...layer(), cells: cells() }));
  return { orientation, ...size, tiles, tileLayers, objectLayers: list(() => ({ ...layer(), objects: list(object) })) };
}
