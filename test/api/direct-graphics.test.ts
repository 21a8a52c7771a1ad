import {
  ArrayIndexOutOfBoundsException,
  DirectGraphics,
  DirectUtils,
  IllegalArgumentException,
  Image,
} from '../../runtime/api/index.ts';
import { header, pixelData, png } from '../graphics/png-file.ts';
import { startSuite } from '../support/suite-context.ts';
import { imageOf, painted, rgbOf, rowsOfImage } from './images.ts';

const { FLIP_HORIZONTAL, FLIP_VERTICAL, ROTATE_90, ROTATE_180, ROTATE_270 } = DirectGraphics;
const directOf = (image) => DirectUtils.getDirectGraphics(image.getGraphics());
const direct = (width, height, draw) => painted(width, height, (g) => draw(DirectUtils.getDirectGraphics(g), g));

function mutableOf(...rows) {
  const image = DirectUtils.createImage(rows[0].length, rows.length, 0);
  image.getGraphics().drawImage(imageOf(...rows), 0, 0, 0);
  return image;
}

beforeEach(() => startSuite());

test.each([
  [ROTATE_90, ['b.', 'g.', 'r#']],
  [ROTATE_180, ['..#', 'bgr']],
  [ROTATE_270, ['#r', '.g', '.b']],
  [FLIP_HORIZONTAL, ['bgr', '..#']],
  [FLIP_VERTICAL, ['#..', 'rgb']],
  [ROTATE_90 | FLIP_HORIZONTAL, ['.b', '.g', '#r']],
  [ROTATE_90 | FLIP_VERTICAL, ['r#', 'g.', 'b.']],
])('manipulation %i turns anticlockwise and then flips', (manipulation, rows) => {
  const image = imageOf('rgb', '#..');
  const size = [rows[0].length, rows.length];
  expect(direct(...size, (d) => d.drawImage(image, 0, 0, 0, manipulation))).toEqual(rows);
  expect(direct(...size, (d) => d.drawPixels(rgbOf(image), true, 0, 3, 0, 0, 3, 2, manipulation, 8888))).toEqual(rows);
});

test.each([
  [4444, Int16Array.of(0xff00, 0xf0f0, 0xf00f, 0), 'rgb_'],
  [1555, Int16Array.of(0xfc00, 0x83e0, 0x801f, 0), 'rgb_'],
  [444, Int16Array.of(0xf00, 0xf0, 0xf, 0), 'rgb#'],
  [555, Int16Array.of(0x7c00, 0x3e0, 0x1f, 0), 'rgb#'],
  [565, Int16Array.of(0xf800, 0x7e0, 0x1f, 0), 'rgb#'],
  [888, Int32Array.of(0xff0000, 0xff00, 0xff, 0), 'rgb#'],
  [8888, Int32Array.of(0xffff0000, 0xff00ff00, 0xff0000ff, 0), 'rgb_'],
])('format %i is drawn and read back', (format, pixels, row) => {
  const image = DirectUtils.createImage(4, 1, 0);
  directOf(image).drawPixels(pixels, true, 0, 4, 0, 0, 4, 1, 0, format);
  const read = pixels.map(() => 77);
  directOf(image).getPixels(read, 0, 4, 0, 0, 4, 1, format);
  expect([rowsOfImage(image), read]).toEqual([[row], pixels]);
  expect(direct(4, 1, (d) => d.drawPixels(pixels, false, 0, 4, 0, 0, 4, 1, 0, format))).toEqual(['rgb#']);
});

test.each([
  [1, [0b10000100], [0b11001100]],
  [-1, [0b11, 0b00, 0, 0], [0b11, 0b11, 0, 0]],
  [2, [0b11000000, 0b00110000], [0xf0, 0xf0]],
  [4, [0xf0, 0, 0x0f, 0], [0xff, 0, 0xff, 0]],
  [8, [255, 0, 0, 0, 0, 255, 0, 0], [255, 255, 0, 0, 255, 255, 0, 0]],
  [332, [0, 255, 0, 0, 255, 0, 0, 0], [255, 255, 0, 0, 255, 255, 0, 0]],
])('byte format %i is drawn through its mask and read back', (format, bytes, maskBytes) => {
  const [pixels, mask] = [bytes, maskBytes].map((values) => Int8Array.from(values));
  const image = DirectUtils.createImage(4, 2, 0);
  directOf(image).drawPixels(pixels, mask, 0, 4, 0, 0, 4, 2, 0, format);
  expect(rowsOfImage(image)).toEqual(format === -1 ? ['#.__', '#.__'] : ['#.__', '.#__']);
  const [read, readMask] = [new Int8Array(pixels.length), new Int8Array(pixels.length)];
  directOf(image).getPixels(read, readMask, 0, 4, 0, 0, 2, 2, format);
  expect([read, readMask]).toEqual([pixels, mask]);
});

test("vertical bits land as in the second example of Nokia's specification", () => {
  const image = Image.createImage(10, 13);
  image.getGraphics().fillRect(4, 3, 5, 10);
  const bytes = new Uint8Array(30);
  directOf(image).getPixels(bytes, null, 16, 15, 4, 4, 5, 9, DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL);
  const band = (value) => [0, ...new Array(5).fill(value), ...new Array(9).fill(0)];
  expect([...bytes]).toEqual([...band(0xfe), ...band(0x03)]);
});

test('getPixels follows the origin, ignores the clip, and stops at the edge of the image', () => {
  const g = mutableOf('rgb').getGraphics();
  g.translate(1, 0);
  g.setClip(0, 0, 0, 0);
  const pixels = Int16Array.of(7, 7, 7);
  DirectUtils.getDirectGraphics(g).getPixels(pixels, 0, 3, 0, 0, 3, 1, 444);
  expect([...pixels]).toEqual([0xf0, 0xf, 7]);
});

test('an ARGB colour tints ordinary drawing until the next setColor', () => {
  const image = Image.createImage(1, 1);
  const g = image.getGraphics();
  const d = DirectUtils.getDirectGraphics(g);
  d.setARGBColor(0x800000ff);
  g.fillRect(0, 0, 1, 1);
  expect([d.getAlphaComponent(), g.getColor(), rgbOf(image)[0] >>> 0]).toEqual([0x80, 0xff, 0xff7f7fff]);
  g.setColor(0);
  expect(d.getAlphaComponent()).toBe(255);
});

test('polygons and triangles have their own colour, and share the origin', () => {
  const rows = direct(9, 4, (d, g) => {
    d.drawTriangle(0, 0, 3, 0, 0, 3, 0xffff0000);
    g.translate(4, 0);
    d.fillTriangle(0, 0, 1, 0, 0, 1, 0xff00ff00);
    d.fillPolygon([9, 2, 4, 4, 2], 1, [1, 1, 3, 3], 0, 4, 0xff0000ff);
    d.fillTriangle(0, 0, 9, 0, 0, 9, 0x00ff0000);
    g.fillRect(0, 3, 1, 1);
  });
  expect(rows).toEqual(['rrrrgg...', 'r.r.g.bbb', 'rr....bbb', 'r...#.bbb']);
});

test('a decoded image is mutable, and blends where it has been painted translucent', () => {
  const file = png(header(2, 1, 8, 6), pixelData([[0, 255, 0, 0, 255, 0, 0, 0, 0]]));
  const image = DirectUtils.createImage(file, 0, file.length);
  directOf(image).fillTriangle(1, 0, 1, 0, 1, 0, 0x40000000);
  const screen = Image.createImage(2, 1);
  screen.getGraphics().drawImage(image, 0, 0, 0);
  expect(rgbOf(screen)).toEqual(Int32Array.of(0xffff0000, 0xffbfbfbf));
});

test('a block with no size draws nothing, whatever its offset', () => {
  expect(direct(1, 1, (d) => d.drawPixels(new Int16Array(0), true, 5, 0, 0, 0, 0, 3, 0, 4444))).toEqual(['.']);
});

test.each([
  [
    'a format of another type',
    (d) => d.drawPixels(new Int16Array(1), true, 0, 1, 0, 0, 1, 1, 0, 8888),
    IllegalArgumentException,
  ],
  ['an unknown manipulation', (d) => d.drawImage(imageOf('r'), 0, 0, 0, 45), IllegalArgumentException],
  ['a negative size', (d) => d.getPixels(new Int32Array(1), 0, 1, 0, 0, -1, 1, 888), IllegalArgumentException],
  ['a negative position', (d) => d.getPixels(new Int32Array(1), 0, 1, -1, 0, 1, 1, 888), IllegalArgumentException],
  ['too few bits', (d) => d.drawPixels(new Int8Array(1), null, 0, 3, 0, 0, 3, 3, 0, 1), ArrayIndexOutOfBoundsException],
  [
    'too few bands',
    (d) => d.drawPixels(new Int8Array(3), null, 0, 2, 0, 0, 2, 9, 0, -1),
    ArrayIndexOutOfBoundsException,
  ],
  [
    'too short a mask',
    (d) => d.drawPixels(new Int8Array(2), new Int8Array(1), 0, 2, 0, 0, 2, 1, 0, 8),
    ArrayIndexOutOfBoundsException,
  ],
  ['too few corners', (d) => d.drawPolygon([1, 2], 0, [1, 2], 1, 2, -1), ArrayIndexOutOfBoundsException],
])('refuses %s', (_, act, exception) => {
  expect(() => act(directOf(Image.createImage(4, 4)))).toThrow(exception);
});
