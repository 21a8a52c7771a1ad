import fc from 'fast-check';
import { IDENTITY, identity } from '../../runtime/graphics/3d/matrix.ts';
import { withMipmaps } from '../../runtime/graphics/3d/mipmaps.ts';
import { drawBatch } from '../../runtime/graphics/3d/rasteriser.ts';

const SIZE = 32;
/** Its W is -Z, and its near and far planes are at 1 and 99. */
const PERSPECTIVE = identity();
PERSPECTIVE.set([-100 / 98, -198 / 98, 0, 0, -1, 0], 10);

function draw({ positions, triangles, projection = IDENTITY, textures = [], area = {} }) {
  const pixels = new Int32Array(SIZE * SIZE * 4);
  const viewport = { x: 0, y: 0, width: SIZE, height: SIZE, left: 0, top: 0, right: SIZE, bottom: SIZE, ...area };
  const compositing = {
    writesColor: true,
    blending: 'add',
    alphaThreshold: 0,
    depthOffsetFactor: 0,
    depthOffsetUnits: 0,
  };
  drawBatch(
    { pixels, depths: null, stride: 2 * SIZE, hasAlpha: false, near: 0, far: 1, ...viewport },
    { culling: 'none', lighting: null, textures, fog: null, compositing },
    {
      triangles: Uint16Array.from(triangles),
      positions: Float32Array.from(positions),
      color: textures.length > 0 ? -1 : 0xff000001,
      alphaFactor: 1,
      modelView: IDENTITY,
      projection,
    },
    {},
  );
  return (x, y) => pixels[y * 2 * SIZE + x] & 0xffffff;
}

const everyPixel = (read) => Array.from({ length: SIZE * SIZE }, (_, at) => read(at % SIZE, Math.floor(at / SIZE)));

test('triangles that share edges cover each pixel once, across chunks and clipping', () => {
  const cells = 30;
  const triangles = Array.from({ length: cells * cells }, (_, cell) => {
    const at = cell + Math.floor(cell / cells);
    return [at, at + 1, at + cells + 1, at + 1, at + cells + 2, at + cells + 1];
  }).flat();
  const jitter = fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 17, maxLength: 17 });
  fc.assert(
    fc.property(jitter, (steps) => {
      // Many vertices lie on pixels' centres, and those of the border lie far outside the view.
      const place = (line, step) => (line % cells === 0 ? (line - 15) * 10 : (line - 14.5 + step / 8) / 16);
      const positions = Array.from({ length: (cells + 1) ** 2 }, (_, at) => [
        place(at % (cells + 1), steps[at % 17]),
        place(Math.floor(at / (cells + 1)), steps[at % 13]),
        0,
      ]).flat();
      expect(new Set(everyPixel(draw({ positions, triangles })))).toEqual(new Set([1]));
    }),
    { numRuns: 10, seed: 184 },
  );
});

test('a pixel is the same wherever the viewport is, and under any clip', () => {
  const base = Int32Array.from({ length: 256 }, (_, at) => Math.imul(at, 0x9e3779b1));
  const texture = {
    image: { width: 16, height: 16, texels: withMipmaps(base, 16, 16), hasColor: true, hasAlpha: false },
    coordinates: Float32Array.of(0, 0, 0, 7, 1, 0, 2, 9, 0),
    matrix: IDENTITY,
    combine: 'replace',
    isBilinear: true,
    mipmaps: 'linear',
  };
  const scene = {
    positions: [-3, -2, 1, 9, -2, -4, -9, 12, -14],
    triangles: [0, 1, 2],
    projection: PERSPECTIVE,
    textures: [texture],
  };
  const whole = draw(scene);
  const cut = draw({ ...scene, area: { x: 5, y: 3, left: 16, top: 10, right: 30, bottom: 33 } });
  const expected = everyPixel((x, y) => (x >= 11 && x < 25 && y >= 7 && y < 30 ? whole(x, y) : 0));
  expect(new Set(expected).size).toBeGreaterThan(100);
  expect(everyPixel((x, y) => cut(x + 5, y + 3))).toEqual(expected);
});

test('no coordinates, however wild, reach outside the clip', () => {
  const area = { left: 8, top: 8, right: 24, bottom: 24 };
  const coordinate = fc.oneof(fc.float(), fc.integer({ min: -3, max: 3 }));
  fc.assert(
    fc.property(fc.array(coordinate, { minLength: 9, maxLength: 9 }), (positions) => {
      const read = draw({ positions, triangles: [0, 1, 2], projection: PERSPECTIVE, area });
      expect(everyPixel((x, y) => (Math.min(x, y) < 8 || Math.max(x, y) >= 24 ? read(x, y) : 0)).some(Boolean)).toBe(
        false,
      );
    }),
    { numRuns: 300, seed: 184 },
  );
});
