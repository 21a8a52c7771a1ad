import fc from 'fast-check';
import { Image } from 'jamjar/midp';
import { DiamondGround } from '../../../midlets/jade-quest/src/view/diamond-ground.ts';
import { ScrollBuffer } from '../../../midlets/jade-quest/src/view/scroll-buffer.ts';
import { startSuite } from '../../support/suite-context.ts';
import { packGame } from './support/suite.ts';

let ground;
beforeAll(async () => {
  const { files, library } = await packGame();
  await startSuite({ files, device: { heapKB: 1 << 20 } });
  const image = Image.createImage('/maps/wilds.png');
  ground = new DiamondGround(library.map('wilds'), () => image);
});

function pixelsOf(width, height, draw) {
  const image = Image.createImage(width, height);
  draw(image.getGraphics());
  const pixels = new Int32Array(width * height);
  image.getRGB(pixels, 0, width, 0, 0, width, height);
  return Buffer.from(pixels.buffer);
}

test("after any walk, the buffer's picture is that of a full redraw", () => {
  const stride = fc.oneof(
    { weight: 8, arbitrary: fc.integer({ min: -40, max: 40 }) },
    { weight: 1, arbitrary: fc.integer({ min: -500, max: 500 }) },
  );
  const size = fc.constantFrom([132, 176], [176, 204], [240, 320], [33, 17]);
  fc.assert(
    fc.property(
      size,
      fc.array(fc.tuple(stride, stride), { minLength: 1, maxLength: 25, size: 'max' }),
      ([width, height], walk) => {
        const buffer = new ScrollBuffer(ground, width, height, Image.createImage);
        let [x, y] = [-120, 780];
        for (const [dx, dy] of walk) {
          [x, y] = [x + dx, y + dy];
          buffer.paint({ drawRegion() {} }, x, y);
        }
        const redrawn = pixelsOf(width, height, (g) => {
          // With room to spare, so that a tile which both ways would leave out still shows.
          g.translate(-x, -y);
          ground.paint(g, x - 64, y - 64, width + 128, height + 128);
        });
        expect(pixelsOf(width, height, (g) => buffer.paint(g, x, y)).equals(redrawn)).toBe(true);
      },
    ),
    { numRuns: 60 },
  );
});

test('a buffer one tile larger than the screen draws only new strips, and reaches it in at most four blits', () => {
  let area = 0;
  const paint = (_g, _x, _y, width, height) => {
    area += width * height;
  };
  const buffer = new ScrollBuffer({ tileWidth: 32, tileHeight: 16, paint }, 240, 320, Image.createImage);
  const paintAt = (x, y) => {
    const drawRegion = jest.fn();
    area = 0;
    buffer.paint({ drawRegion }, x, y);
    const [[image]] = drawRegion.mock.calls;
    expect([image.getWidth(), image.getHeight()]).toEqual([272, 336]);
    return [area, drawRegion.mock.calls.length];
  };
  expect(paintAt(0, 0)).toEqual([272 * 336, 1]);
  expect(paintAt(31, 15)).toEqual([0, 1]);
  expect(paintAt(33, 15)).toEqual([32 * 336, 2]);
  expect(paintAt(33, 17)).toEqual([272 * 16, 4]);
  expect(paintAt(31, 15)).toEqual([32 * 336 + 240 * 16, 1]);
});
