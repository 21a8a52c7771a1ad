import fc from 'fast-check';
import { drawRegion } from '../../runtime/graphics/blit.ts';
import { Painter } from '../../runtime/graphics/painter.ts';
import { regionOf } from '../../runtime/graphics/region.ts';
import { createSurface, surfaceOf } from '../../runtime/graphics/surface.ts';
import { MEMORIES } from './pictures.ts';

const SIDE = 70;
const BACKGROUND = 0xff204060 | 0;
const within = (min, max) => fc.integer({ min, max });

/** The values of `Sprite`'s transforms, as MIDP defines them: whether to mirror first, then quarter turns clockwise. */
const TRANSFORMS = {
  0: [false, 0], // TRANS_NONE
  5: [false, 1], // TRANS_ROT90
  3: [false, 2], // TRANS_ROT180
  6: [false, 3], // TRANS_ROT270
  2: [true, 0], // TRANS_MIRROR
  7: [true, 1], // TRANS_MIRROR_ROT90
  1: [true, 2], // TRANS_MIRROR_ROT180
  4: [true, 3], // TRANS_MIRROR_ROT270
};

/** The reference, which shares no code with the rasteriser. It returns a transformed region as rows of pixels. */
function rowsOf(pixels, left, top, width, height, transform) {
  const [isMirrored, turns] = TRANSFORMS[transform];
  let rows = Array.from({ length: height }, (_, y) => [...pixels.subarray((top + y) * SIDE + left).subarray(0, width)]);
  if (isMirrored) rows = rows.map((row) => row.toReversed());
  for (let turn = 0; turn < turns; turn++) rows = rows[0].map((_, x) => rows.map((row) => row[x]).reverse());
  return rows;
}

/** Porter and Duff's "source over destination" for an opaque destination, with each channel rounded to the nearest. */
function over(source, destination) {
  const alpha = source >>> 24;
  const channel = (shift) =>
    Math.round((((source >> shift) & 255) * alpha + ((destination >> shift) & 255) * (255 - alpha)) / 255) << shift;
  return 0xff000000 | channel(16) | channel(8) | channel(0);
}

test.each([
  ['opaque', [255]],
  ['keyed', [255, 0, 255, 255, 0]],
  ['blended', [255, 0, 128, 1, 77, 200, 254]],
])('any region of an image that is %s, transformed and clipped, matches the reference', (opacity, alphas) => {
  const pixels = new Int32Array(SIDE * SIDE).map(
    (_, i) => (alphas[(i * i + (i >> 2)) % alphas.length] << 24) | (i * 2579),
  );
  const image = surfaceOf(SIDE, SIDE, pixels.slice());
  expect(image.opacity).toBe(opacity);
  const cases = fc.record({
    source: fc.tuple(within(0, 9), within(0, 9), within(1, 60), within(1, 60), fc.oneof(fc.constant(0), within(0, 7))),
    clip: fc.tuple(within(-5, 20), within(-5, 20), within(0, 90), within(0, 90)),
    x: within(-20, 40),
    y: within(-20, 40),
  });
  fc.assert(
    fc.property(cases, ({ source, clip, x, y }) => {
      const rows = rowsOf(pixels, ...source);
      const [left, top, width, height] = clip;
      const expected = new Int32Array(SIDE * SIDE).map((_, i) => {
        const [column, row] = [i % SIDE, Math.floor(i / SIDE)];
        const isInClip = column >= left && column < left + width && row >= top && row < top + height;
        const pixel = rows[row - y]?.[column - x];
        return isInClip && pixel !== undefined ? over(pixel, BACKGROUND) : BACKGROUND;
      });

      for (const memory of MEMORIES) {
        const painter = new Painter(createSurface(SIDE, SIDE, BACKGROUND), memory);
        painter.setClip(...clip);
        drawRegion(painter, image, regionOf(image, ...source), x, y);
        expect(painter.target.pixels.findIndex((pixel, i) => pixel !== expected[i])).toBe(-1);
      }
    }),
    { numRuns: 150 },
  );
});
