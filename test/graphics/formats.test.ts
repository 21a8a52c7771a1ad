import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decodeImage, ImageError, ImageTooLargeError } from '../../runtime/graphics/formats/decode-image.ts';
import { pixelsOf, rowsOf } from './pictures.ts';
import { chunk, header, pixelData, png } from './png-file.ts';

const folder = join(__dirname, 'samples');
const sample = (name) => new Uint8Array(readFileSync(join(folder, name)));

/** The samples are this pattern, saved by ImageMagick 6. Those named `keyed` have black made transparent. */
function pattern(width, height, black = '#') {
  const colorAt = (x, y) => `rgb.${black}`[(((x * x) >> 4) + y * y + ((x * y) >> 3)) % 5];
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => colorAt(x, y)).join(''));
}

test.each(['interlaced.png', 'deep.png', 'direct.bmp', 'indexed.bmp', 'runs.bmp', 'os2.bmp', 'masked.bmp'])(
  'reads %s',
  (name) => {
    const image = decodeImage(sample(name));
    expect([rowsOf(image), image.opacity]).toEqual([pattern(13, 9), 'opaque']);
  },
);

test.each(['plain.gif', 'interlaced.gif'])('reads %s', (name) => {
  expect(rowsOf(decodeImage(sample(name)))).toEqual(pattern(67, 45));
});

test.each(['keyed.png', 'keyed.gif', 'keyed.bmp'])('reads the transparency of %s', (name) => {
  const image = decodeImage(sample(name));
  expect([rowsOf(image), image.opacity]).toEqual([pattern(13, 9, '_'), 'keyed']);
});

describe.each(['baseline.jpg', 'progressive.jpg'])('%s', (name) => {
  const highBits = (pixels) => pixels.map((pixel) => pixel & 0xffe0e0e0);
  test.each([
    ['as it is', (file) => file],
    ['with bytes after its end', (file) => Uint8Array.of(...file, 0, 1, 2)],
    ['without its end marker', (file) => file.subarray(0, -2)],
  ])('is read %s', (_, change) => {
    expect(highBits(decodeImage(change(sample(name))).pixels)).toEqual(highBits(pixelsOf(pattern(13, 9))));
  });
});

describe('a PNG that phones accept', () => {
  const start = [header(3, 1, 2, 3), chunk('PLTE', [255, 0, 0, 0, 255, 0, 0, 0, 255])];
  const row = [0, 0b00011000];
  const stream = deflateSync(Buffer.from(row));
  const end = chunk('IEND', []);

  test.each([
    ['has wrong checksums', [pixelData([row]), end]],
    ['has no IEND', [pixelData([row])]],
    ['is cut off in IEND', [pixelData([row]), end.subarray(0, 6)]],
    ['goes on after IEND', [pixelData([row]), end, chunk('tRNS', [0]), Buffer.from('junk')]],
    ['has a wrong Adler sum', [chunk('IDAT', [...stream.subarray(0, -4), 1, 2, 3, 4]), end]],
    ['has no Adler sum', [chunk('IDAT', stream.subarray(0, -4)), end]],
    ['has a chunk for each byte', [...Array.from(stream, (byte) => chunk('IDAT', [byte])), end]],
    ['has more data than pixels', [chunk('IDAT', deflateSync(Buffer.concat([Buffer.from(row), Buffer.alloc(5e7)])))]],
    ['has an unknown chunk', [chunk('GAME', [1, 2]), pixelData([row]), end]],
  ])('%s', (_, chunks) => {
    expect(rowsOf(decodeImage(png(...start, ...chunks)))).toEqual(['rgb']);
  });

  test('has a tRNS longer than its palette', () => {
    const alphas = chunk('tRNS', [255, 0, ...new Array(300).fill(255)]);
    expect(rowsOf(decodeImage(png(...start, alphas, pixelData([row]), end)))).toEqual(['r_b']);
  });
});

test('undoes each PNG filter', () => {
  const rows = [
    [0, 10, 20],
    [1, 30, 5],
    [2, 1, 2],
    [3, 5, 2],
    [4, 1, 1],
  ];
  const { pixels } = decodeImage(png(header(2, 5, 8, 0), pixelData(rows)));
  expect(Array.from(pixels, (pixel) => pixel & 255)).toEqual([10, 20, 30, 35, 31, 37, 20, 30, 21, 31]);
});

test.each([
  ['nothing', new Uint8Array(0), 'not a PNG, JPEG, GIF or BMP'],
  ['a PNG with no pixels', png(header(1, 1, 8, 0)), 'no IDAT chunk'],
  ['a PNG with too few', png(header(1, 2, 8, 0), pixelData([[0, 0]])), 'end early'],
  ['a PNG with no width', png(header(0, 2, 8, 0)), 'it is 0x2'],
  ['a PNG with an impossible depth', png(header(1, 1, 3, 2)), 'cannot have 3 bits'],
  ['half a GIF', sample('plain.gif').subarray(0, 400), 'end early'],
  ['half a BMP', sample('direct.bmp').subarray(0, 200), 'end early'],
])('says what is wrong with %s', (_, file, message) => {
  expect(() => decodeImage(file)).toThrow(message);
});

test('refuses an image for the size in its header', () => {
  expect(() => decodeImage(png(header(60_000, 60_000, 8, 6)))).toThrow(ImageTooLargeError);
  for (const name of readdirSync(folder)) expect(() => decodeImage(sample(name), 100)).toThrow(ImageTooLargeError);
});

test.each(readdirSync(folder))('damage to %s gives a whole image or an ImageError', (name) => {
  const file = sample(name);
  const changes = fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const survives = (damage) => {
    const damaged = file.slice();
    for (const [at, value] of damage) damaged[at] = value;
    try {
      const { width, height, pixels } = decodeImage(damaged, 10_000);
      return pixels.length === width * height;
    } catch (error) {
      return error instanceof ImageError;
    }
  };
  fc.assert(fc.property(changes, survives), { seed: 1, numRuns: 150 });
});
