import { BinaryWriter } from '../binary-writer.ts';
import type { PlacedObject } from './objects.ts';
import type { Layer, Properties } from './schema.ts';
import type { Tile } from './tile-table.ts';

const VERSION = 1;

/** The low bits of an object's first byte. */
const SHAPES = { rectangle: 0, ellipse: 1, point: 2, polygon: 3, polyline: 4, tile: 5 };
/** The other bits of that byte, which flag the optional fields that follow. */
const [HIDDEN, NAMED, SIZED, ROTATED, HAS_PROPERTIES] = [8, 16, 32, 64, 128];
const VALUES = { false: 0, true: 1, short: 2, double: 3, string: 4, members: 5 };

/** Writes the parts of a `.map` file. Each text is stored once, in a table at the front. */
export class MapWriter extends BinaryWriter {
  private readonly strings = new Map<string, number>();

  finish(): Uint8Array {
    const file = new BinaryWriter().header('JMAP', VERSION);
    return file.list('texts', [...this.strings.keys()], (text) => file.utf(text)).raw(this.bytes).bytes;
  }

  text(text: string): this {
    const index = this.strings.get(text) ?? this.strings.size;
    this.strings.set(text, index);
    return this.unsigned('the number of texts', index);
  }

  properties(properties: Properties): this {
    return this.list('properties', Object.entries(properties), ([name, value]) => {
      this.text(name);
      if (typeof value === 'boolean') this.byte(VALUES[`${value}`]);
      else if (typeof value === 'string') this.byte(VALUES.string).text(value);
      else if (typeof value === 'object') this.byte(VALUES.members).properties(value);
      else if (value === (value << 16) >> 16) this.byte(VALUES.short).shorts(name, value);
      else this.byte(VALUES.double).double(value);
    });
  }

  tile({ image, region, transform, tileset: { tileoffset }, type, properties, frames, shapes }: Tile): this {
    this.text(image).shorts(`a tile of ${image}`, ...region, tileoffset.x, tileoffset.y);
    this.byte(transform).text(type).properties(properties);
    this.list('frames', frames, ({ tile, duration }) => this.unsigned("a tile's animation", tile, duration));
    return this.list('shapes', shapes, (shape) => this.object(shape));
  }

  layerHeading({ name, visible, opacity, offsetx, offsety, properties }: Layer): this {
    this.text(name)
      .byte(visible)
      .byte(Math.round(opacity * 255));
    return this.shorts(`the offset of the layer "${name}"`, offsetx, offsety).properties(properties);
  }

  object(object: PlacedObject, tile?: Tile): this {
    const { id = 0, name = '', x = 0, y = 0, width = 0, height = 0, rotation = 0, properties } = object;
    const type = object.type ?? object.class ?? '';
    const what = `object ${id}`;
    const points = object.polygon ?? object.polyline;
    const shape = (['tile', 'polygon', 'polyline', 'point', 'ellipse'] as const).find((key) => object[key]);
    const flags =
      (object.visible === false ? HIDDEN : 0) |
      (name || type ? NAMED : 0) |
      (width !== (tile?.region[2] ?? 0) || height !== (tile?.region[3] ?? 0) ? SIZED : 0) |
      (rotation ? ROTATED : 0) |
      (Object.keys(properties).length > 0 ? HAS_PROPERTIES : 0);

    this.byte(SHAPES[shape ?? 'rectangle'] | flags)
      .unsigned("an object's ID", id)
      .shorts(what, x, y);
    if (object.tile) this.unsigned(what, object.tile);
    else if (points) this.list('points', points, (point) => this.shorts(what, point.x, point.y));
    if (flags & NAMED) this.text(name).text(type);
    if (flags & SIZED) this.shorts(what, width, height);
    if (flags & ROTATED) this.double(rotation);
    return flags & HAS_PROPERTIES ? this.properties(properties) : this;
  }
}
