/** Writes M3G files, from the specification's description of the format. */
import { deflateSync } from 'node:zlib';
import adler32 from 'adler-32';

const bytesOf = (view) => [...new Uint8Array(view.buffer)];
export const int = (...values) => bytesOf(Int32Array.from(values));
export const float = (...values) => bytesOf(Float32Array.from(values));
const short = (...values) => bytesOf(Int16Array.from(values));
const text = (value) => [...Buffer.from(value), 0];

export function object(type, ...fields) {
  const data = fields.flat();
  return [type, ...int(data.length), ...data];
}

export function section(objects, { compressed = false, statedLength = null } = {}) {
  const data = Buffer.isBuffer(objects) ? objects : Buffer.from(objects.flat());
  const stored = compressed ? deflateSync(data) : data;
  const start = Buffer.from([Number(compressed), ...int(stored.length + 13, statedLength ?? data.length)]);
  const checked = Buffer.concat([start, stored]);
  return [...checked, ...int(adler32.buf(checked))];
}

export function fileOfSections(sections, version = [1, 0]) {
  const header = (length) => section([object(0, version, 0, int(length, length), text('Jamjar'))]);
  const identifier = [...Buffer.from('\xabJSR184\xbb\r\n\x1a\n', 'latin1')];
  const rest = sections.flat();
  return Uint8Array.from([identifier, header(identifier.length + header(0).length + rest.length), rest].flat());
}

export const fileOf = (objects, options) => fileOfSections([section(objects, options)]);
export const external = (uri) => object(255, text(uri));

/** The data of an `Object3D`, and of a `Node` with no transformation. */
export const BASE = int(0, 0, 0);
const NODE_FLAGS = [1, 1, 255, ...int(-1), 0];
export const NODE = [...BASE, 0, 0, ...NODE_FLAGS];
const moved = (x, y, z) => [...BASE, 1, ...float(x, y, z, 1, 1, 1, 0, 0, 0, 0), 0, ...NODE_FLAGS];

export const group = (...children) => object(9, NODE, int(children.length, ...children));
export const texture = (image) => object(17, BASE, 0, 0, int(image), [0, 0, 0], [227, 241, 241, 208, 210]);

/**
 * A world with an object of every type, numbered from 2. On a background of 0x102030, the view's quarters have a lit
 * and textured mesh, a morphing mesh, a skinned mesh whose bone is animated, and a sprite.
 */
export const EVERY_TYPE = [
  /* 2 */ object(20, BASE, [1, 3, 1], short(4), [0, 1, 0, 0, 255, 0, 1, 1, 0, 0, 255, 0]),
  /* 3 */ object(21, BASE, [0, 255, 0, 255], int(2), float(0, 0, 0, 1), int(0, 0, 1, 2), float(0, 0, 0, 1)),
  /* 4 */ object(11, BASE, 129, int(4), [0, 1, 2, 3], int(1, 4)),
  /* 5 */ object(10, BASE, [99, 0], int(1, 1, 6), [0, 0, 0, 255, 0, 255], int(1), 1),
  /* 6 */ texture(5),
  /* 7 */ object(13, BASE, [0, 0, 0], [200, 200, 0, 255], [0, 0, 0], [0, 0, 0], float(1), 0),
  /* 8 */ object(6, BASE, [1, 1, 1, 1, 64, 128], float(0, 0)),
  /* 9 */ object(7, BASE, [255, 255, 255, 81], float(50, 60)),
  /* 10 */ object(8, BASE, [160, 165, 168, 0, 0, 1]),
  /* 11 */ object(3, BASE, 255, int(8, 9, 10, 7, 1, 6)),
  /* 12 */ object(3, BASE, 0, int(0, 0, 0, 0, 0)),
  /* 13 */ object(14, moved(-1, 0, 0), int(3, 1, 4, 11)),
  /* 14 */ object(21, BASE, [0, 55, 0, 255], int(0), float(0, 0, 0, 1), int(0, 0, 0)),
  /* 15 */ object(15, NODE, int(3, 1, 4, 12, 1, 14), float(0.5)),
  /* 16 */ object(19, BASE, [176, 192, 2], int(10, 0, 0, 3, 1), float(-2, -1, 0, 1, 0, 0), int(0), short(-1, 0, 0)),
  /* 17 */ object(1, BASE, float(1, 1), int(0, 0), float(0), int(0)),
  /* 18 */ object(2, BASE, int(16, 17, 275)),
  /* 19 */ object(9, int(0, 1, 18, 0), 0, 0, NODE_FLAGS, int(0)),
  /* 20 */ object(16, NODE, int(3, 1, 4, 12, 19, 1, 19, 0, 4, 1)),
  /* 21 */ object(18, moved(0.5, -0.5, 0), int(5, 12), 1, int(0, 0, 1, 1)),
  /* 22 */ object(12, NODE, float(1, 0, 0), [255, 255, 255, 129], float(0.5, 45, 0)),
  /* 23 */ object(5, NODE, 49, float(4, 1, -1, 1)),
  /* 24 */ object(4, BASE, [16, 32, 48, 0], int(0), [32, 32], int(0, 0, 0, 0), [1, 1]),
  /* 25 */ object(22, NODE, int(6, 13, 15, 20, 21, 22, 23), int(23, 24)),
];
