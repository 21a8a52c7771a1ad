import { encode } from 'fast-png';
import jpeg from 'jpeg-js';
import {
  BASE,
  EVERY_TYPE,
  external,
  fileOf,
  fileOfSections,
  float,
  group,
  int,
  NODE,
  object,
  section,
  texture,
} from './files.ts';
import { startM3g } from './support.ts';

const png = (data, options = {}) =>
  encode({ width: 1, height: 1, data: Uint8Array.from(data), channels: data.length, ...options });
const hex = (pixel) => (pixel >>> 0).toString(16).slice(2);

test.each([false, true])('a world with every type of object loads and draws (compressed: %s)', async (compressed) => {
  const { load, call, render } = await startM3g();
  const [world, ...others] = load(fileOf(EVERY_TYPE, { compressed }));
  expect(others).toEqual([]);
  call('Object3D', 'animate', world, 0);
  const pixels = render(world, 4, 4);
  expect([0, 5, 6, 9, 10].map((at) => hex(pixels[at]))).toEqual(['102030', '640000', '009b00', '00ff00', 'ff00ff']);
});

test('user parameters are a Hashtable of byte arrays', async () => {
  const [{ userId, userObject }, plain] = (await startM3g()).load(
    fileOf([object(9, int(77, 0, 1, 5, 2), [1, 255], NODE.slice(BASE.length), int(0)), group()]),
  );
  const entries = userObject.buckets.filter(Boolean).map(({ key, element }) => [key.value, [...element]]);
  expect([userId, entries, plain.userObject]).toEqual([77, [[5, [1, -1]]], null]);
});

test.each([
  ['grey', png([9]), 97, [9]],
  ['grey and alpha', png([9, 8]), 98, [9, 8]],
  ['colour', png([1, 2, 3]), 99, [1, 2, 3]],
  ['colour and alpha', png([1, 2, 3, 255]), 100, [1, 2, 3, 255]],
  ['a palette', png([0], { palette: [[1, 2, 3]] }), 99, [1, 2, 3]],
  ['a palette and tRNS', png([0], { palette: [[1, 2, 3, 4]] }), 100, [1, 2, 3, 4]],
  ['JPEG', jpeg.encode({ width: 1, height: 1, data: [128, 128, 128, 255] }).data, 99, [128, 128, 128]],
])('an image with %s has the format of its colour type', async (_, file, format, bytes) => {
  const [image] = (await startM3g()).load(file);
  expect([image.format, [...image.bytes]]).toEqual([format, bytes]);
});

test('an external reference is relative to the file that holds it', async () => {
  const files = {
    'a/top.m3g': fileOf([external('b/texture.m3g'), external('/grey.png')]),
    'a/b/texture.m3g': fileOf([external('../colour.png'), texture(2)]),
    'a/colour.png': png([1, 2, 3]),
    'grey.png': png([9]),
  };
  const [{ image }, grey] = (await startM3g({ files })).load('/a/top.m3g');
  expect([...image.bytes, ...grey.bytes]).toEqual([1, 2, 3, 9]);
});

const GOOD = fileOf([group()]);
const ZEROS = Buffer.alloc(1 << 20);
const mutable = (size) => object(10, BASE, [99, 1], int(size, size));

test.each([
  ['is not an M3G, PNG or JPEG file', Buffer.from('GIF89a')],
  ['is version 2.0', fileOfSections([section([group()])], [2, 0])],
  ['and its header says', GOOD.subarray(0, -1)],
  ['checksum is wrong', GOOD.with(-5, 1)],
  ['has no objects', fileOfSections([])],
  ['unknown type 23', fileOf([object(23)])],
  ['object 2 (Group): its data ends too soon', fileOf([object(9, NODE, int(0x7fffffff))])],
  ['1 bytes follow its data', fileOf([object(9, NODE, int(0), 0)])],
  ['which does not come before it', fileOf([group(2)])],
  ['as Image2D, but that is Group', fileOf([group(), texture(2)])],
  ['has a parent already', fileOf([group(), group(2), group(2)])],
  ['neither 0 nor 1', fileOf([object(8, BASE, [160, 165, 168, 2, 0, 0])])],
  ['1 is not a valid culling', fileOf([object(8, BASE, [1, 165, 168, 0, 0, 0])])],
  ['infinite or NaN', fileOf([object(7, BASE, [0, 0, 0, 80], float(Number.NaN))])],
  ['must be powers of two', fileOf([mutable(3), texture(2)])],
  ['two user parameters have one ID', fileOf([object(9, int(0, 0, 2, 1, 0, 1, 0))])],
  ['/none.png: the suite has no such file', fileOf([external('/none.png')])],
  ['/loop.m3g: it refers to itself', '/loop.m3g'],
  ['cannot have the relative reference', fileOf([external('loop.m3g')])],
  ['The PNG image is damaged', png([1, 2, 3]).subarray(0, 40)],
  ['longer than it states', fileOf(ZEROS, { compressed: true, statedLength: 100 })],
  ['more than the limit of 32 MB', fileOf(ZEROS, { compressed: true, statedLength: 2 ** 31 })],
  ['the heap cannot hold its 14400000012 bytes', fileOf([mutable(60_000)])],
  ['the heap cannot hold its objects', fileOf(new Array(100).fill(mutable(1024)))],
])('a bad file is an IOException that says "%s"', async (cause, file) => {
  const { load } = await startM3g({ files: { 'loop.m3g': fileOf([external('loop.m3g')]) } });
  expect(() => load(file)).toThrow(/^IOException: /);
  expect(() => load(file)).toThrow(cause);
});

test('nodes may be nested deeper than the host could recurse', async () => {
  const { load, call } = await startM3g();
  const [root] = load(fileOf([group(), ...Array.from({ length: 15_000 }, (_, index) => group(index + 2))]));
  const copy = call('Object3D', 'duplicate', root);
  expect(call('Object3D', 'animate', copy, 0)).toBe(0x7fffffff);
});

test("a node's matrix may have rounding errors in its bottom row", async () => {
  const { load } = await startM3g();
  const withCorner = (w) =>
    fileOf([object(9, BASE, [0, 1], float(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1e-8, 0, 0, w), NODE.slice(-8), int(0))]);
  expect([...load(withCorner(0.99999994))[0].matrix.slice(12)]).toEqual([0, 0, 0, 1]);
  expect(() => load(withCorner(0.999))).toThrow('bottom row');
});
