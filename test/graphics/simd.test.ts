import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import loadWabt from 'wabt';
import { blend, EVERY_ALPHA } from '../../runtime/graphics/alpha.ts';
import { drawArray, drawImage, drawRegion } from '../../runtime/graphics/blit.ts';
import { reduceColors } from '../../runtime/graphics/color-depth.ts';
import { drawArc, drawRoundRect, fillArc, fillRoundRect } from '../../runtime/graphics/curves.ts';
import { Painter } from '../../runtime/graphics/painter.ts';
import { regionAt, regionOf } from '../../runtime/graphics/region.ts';
import { LOOPS_WASM } from '../../runtime/graphics/simd/loops.generated.ts';
import { PixelMemory } from '../../runtime/graphics/simd/pixel-memory.ts';
import { createSurface, surfaceOf } from '../../runtime/graphics/surface.ts';
import { Fonts } from '../../runtime/graphics/text/fonts.ts';
import { fillTriangle } from '../../runtime/graphics/triangles.ts';
import { decodeGraph, encodeGraph } from '../../runtime/kernel/graph-codec.ts';
import { assets } from '../support/assets.ts';
import { COLORS, drawn, MEMORIES, rowsOf } from './pictures.ts';

const memory = PixelMemory.shared;
const within = (min, max) => fc.noBias(fc.integer({ min, max }));
const noise = (length, factor) => new Int32Array(length).map((_, index) => Math.imul(index * index, factor));
const firstDifference = (pixels, expected) => pixels.findIndex((pixel, index) => pixel !== expected[index]);
const circle = (painter) => drawArc(painter, 0, 0, 7, 7, 30, 300);

test('the loops are built from their source', async () => {
  const source = readFileSync('runtime/graphics/simd/loops.wat', 'utf8');
  expect(LOOPS_WASM).toEqual([...(await loadWabt()).parseWat('', source).toBinary({}).buffer]);
});

test('blending agrees with `blend` for every alpha', () => {
  const source = noise(256 * 256, 0x9e3779b1).map((pixel, index) => (index << 24) | (pixel >>> 8));
  const painter = new Painter(createSurface(256, 256), memory);
  expect(painter.address).not.toBe(0);
  const { pixels } = painter.target;
  pixels.set(noise(256 * 256, 0x85ebca6b).map((pixel) => 0xff000000 | (pixel >>> 8)));
  const expected = pixels.map((pixel, index) => blend(pixel, source[index], source[index] >>> 24));
  drawArray(painter, source, 'blended', regionAt(0, 256, 256, 256, 0), 0, 0, EVERY_ALPHA);
  expect(firstDifference(pixels, expected)).toBe(-1);
});

test.each(['blended', 'ignored'])('an array with its alpha %s changes only its region, at any scan length', (use) => {
  const [width, height] = [72, 20];
  const source = noise(40_000, 0x9e3779b1);
  const boxes = fc.tuple(within(-8, 70), within(-8, 18), within(1, 80), within(1, 30));
  const property = fc.property(boxes, fc.oneof(within(-3, 90), within(400, 600)), (box, scanLength) => {
    const [left, top, across, down] = box;
    const painter = new Painter(createSurface(width, height, 0xff204060), memory);
    const expected = painter.target.pixels.map((below, index) => {
      const [x, y] = [(index % width) - left, Math.floor(index / width) - top];
      const above = source[100 + y * scanLength + x];
      if (x < 0 || x >= across || y < 0 || y >= down) return below;
      return blend(below, above, use === 'ignored' ? 255 : above >>> 24);
    });
    drawArray(painter, source, use, regionAt(100, scanLength, across, down, 0), left, top, EVERY_ALPHA);
    expect(firstDifference(painter.target.pixels, expected)).toBe(-1);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([8, 12, 16, 18])('%i bits of colour give each value of each channel as JavaScript does', (colorBits) => {
  const [plain, vector] = MEMORIES.map((memory) => {
    const pixels = new Int32Array(8195).map((_, index) => (index & 255) * 0x01010101);
    reduceColors(pixels, { colorBits }, memory);
    return pixels;
  });
  expect(firstDifference(vector, plain)).toBe(-1);
});

test.each([-31, 0])('a region from row %i that leaves its image shows nothing of its neighbours', (row) => {
  const painter = new Painter(createSurface(8, 32, COLORS['.']), memory);
  const [before, image, after] = [32, 1, 32].map((rows) => createSurface(8, rows, rows > 1 ? COLORS.g : COLORS.r));
  for (const surface of [before, image, after]) expect(memory.admit(surface)).not.toBe(0);
  drawRegion(painter, image, regionOf(image, 0, row, 8, 32), 0, 0);
  expect(rowsOf(painter.target).join('')).not.toContain('g');
});

test('a mirrored row that is longer than the stage is drawn whole', () => {
  const image = surfaceOf(
    9000,
    1,
    noise(9000, 0x9e3779b1).map((pixel) => pixel | 0xff000000),
  );
  const painter = new Painter(createSurface(9000, 1), memory);
  drawRegion(painter, image, regionOf(image, 0, 0, 9000, 1, 2), 0, 0);
  expect(firstDifference(painter.target.pixels, image.pixels.toReversed())).toBe(-1);
});

test('any arguments give the pixels and the charges that JavaScript does, and change no other surface', () => {
  const font = new Fonts(assets).get(16);
  const drawText = (painter, x, y) => font.draw(painter, 'Wide 开', x, y);
  const draws = [drawArc, fillArc, drawRoundRect, fillRoundRect, fillTriangle, drawText];
  const numbers = fc.oneof(
    within(-9, 40),
    within(-9, 40),
    within(-(2 ** 31), 20 - 2 ** 31),
    within(2 ** 31 - 9, 2 ** 31 - 1),
  );
  const guardOf = () => {
    const guard = createSurface(16, 16, COLORS.g);
    memory.admit(guard);
    return guard;
  };
  const guards = [guardOf()];
  const painters = MEMORIES.map((memory) => new Painter(createSurface(32, 32), memory));
  guards.push(guardOf());
  const property = fc.property(
    fc.constantFrom(...draws),
    fc.array(numbers, { minLength: 6, maxLength: 6 }),
    fc.constantFrom(0xff, 0xff, 0x80),
    within(0, 0xffffff),
    (draw, args, alpha, rgb) => {
      for (const painter of painters) draw(Object.assign(painter, { color: (alpha << 24) | rgb }), ...args);
      const [plain, vector] = painters;
      expect([vector.written, vector.blended]).toEqual([plain.written, plain.blended]);
      expect(firstDifference(vector.target.pixels, plain.target.pixels)).toBe(-1);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 2000 });
  expect(guards.flatMap(rowsOf).join('')).toBe('g'.repeat(512));
});

test('translucent text is blended', () => {
  const painter = new Painter(createSurface(9, 9, COLORS['.']), memory);
  painter.color = 0x80000000 | 0;
  new Fonts(assets).get(9).draw(painter, 'H', 0, 0);
  expect(new Set(painter.target.pixels)).toEqual(new Set([COLORS['.'], 0xff7f7f7f | 0]));
});

test('a surface that would take half of the memory stays outside, and a copy of a resident has no address', () => {
  const small = createSurface(8, 8);
  expect([memory.admit(createSurface(2048, 1024)), memory.admit(small) > 0]).toEqual([0, true]);
  expect(memory.addressOf({ ...small })).toBe(0);
});

test('a surface is encoded the same in the memory as outside it', () => {
  const surface = { ...createSurface(3, 2), pixels: noise(6, 0x9e3779b1) };
  const outside = encodeGraph(surface);
  expect(memory.admit(surface)).not.toBe(0);
  expect(encodeGraph(surface)).toEqual(outside);
  expect(memory.addressOf(decodeGraph(outside))).toBe(0);
});

test('drawing goes on when the memory is full, and loses nothing when it is emptied', () => {
  const first = new Painter(createSurface(8, 8, COLORS['.']), memory);
  circle(first);
  for (let side = 1024; side > 0; side >>= 1) while (memory.admit(createSurface(side, side)) !== 0);
  const second = new Painter(createSurface(8, 8, COLORS['.']), memory);
  drawImage(second, first.target, 0, 0);
  expect([first.address > 0, second.address]).toEqual([true, 0]);

  for (let calls = 0; calls < 300 && second.address === 0; calls++) {
    memory.endCall(240 * 320);
    second.admitTarget();
  }
  expect([first.address, second.address > 0]).toEqual([0, true]);
  expect(rowsOf(second.target)).toEqual(drawn(8, 8, circle));
  second.fillRect(0, 0, 8, 8);
  circle(first);
  expect(rowsOf(first.target)).toEqual(drawn(8, 8, circle));
  expect(rowsOf(second.target).join('')).toBe('#'.repeat(64));
});

test('JavaScript draws where WebAssembly refuses the loops', async () => {
  const refusal = jest.spyOn(WebAssembly, 'Module').mockImplementation(() => {
    throw new WebAssembly.CompileError();
  });
  await jest.isolateModulesAsync(async () => {
    const { PixelMemory } = await import('../../runtime/graphics/simd/pixel-memory.ts');
    const painter = new Painter(createSurface(8, 8, COLORS['.']), PixelMemory.shared);
    circle(painter);
    expect([painter.address, rowsOf(painter.target)]).toEqual([0, drawn(8, 8, circle)]);
  });
  expect(refusal).toHaveBeenCalledTimes(1);
  refusal.mockRestore();
});
