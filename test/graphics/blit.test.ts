import fc from 'fast-check';
import { blend } from '../../runtime/graphics/alpha.ts';
import { createSurface, drawRegion, Painter, regionOf, surfaceOf } from '../../runtime/graphics/index.ts';

const SIDE = 70;
const BACKGROUND = 0xff204060 | 0;
const within = (min, max) => fc.integer({ min, max });

test.each([
  ['opaque', [255]],
  ['keyed', [255, 0, 255, 255, 0]],
  ['blended', [255, 0, 128]],
])('any region of an image that is %s, turned and clipped, gives what drawing each pixel would', (opacity, alphas) => {
  const pixels = new Int32Array(SIDE * SIDE).map(
    (_, i) => (alphas[(i * i + (i >> 2)) % alphas.length] << 24) | (i * 2579),
  );
  const image = surfaceOf(SIDE, SIDE, pixels);
  expect(image.opacity).toBe(opacity);
  const cases = fc.record({
    source: fc.tuple(within(0, 9), within(0, 9), within(1, 60), within(1, 60), fc.oneof(fc.constant(0), within(0, 7))),
    clip: fc.tuple(within(-5, 20), within(-5, 20), within(0, 90), within(0, 90)),
    x: within(-20, 40),
    y: within(-20, 40),
  });
  fc.assert(
    fc.property(cases, ({ source, clip, x, y }) => {
      const painter = new Painter(createSurface(SIDE, SIDE, BACKGROUND));
      painter.setClip(...clip);
      const region = regionOf(image, ...source);
      const expected = painter.target.pixels.map((below, i) => {
        const [column, row] = [i % SIDE, Math.floor(i / SIDE)];
        const isClipped =
          column < painter.left || column >= painter.right || row < painter.top || row >= painter.bottom;
        if (isClipped || column < x || column >= x + region.width || row < y || row >= y + region.height) return below;
        const pixel = pixels[region.start + (column - x) * region.stepX + (row - y) * region.stepY];
        return pixel >>> 24 === 0 ? below : blend(below, pixel, pixel >>> 24);
      });
      drawRegion(painter, image, region, x, y);
      expect(painter.target.pixels.findIndex((pixel, i) => pixel !== expected[i])).toBe(-1);
    }),
    { numRuns: 300 },
  );
});
