import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import loadWabt from 'wabt';
import { blend, EVERY_ALPHA } from '../../runtime/graphics/alpha.ts';
import { drawArray, drawImage, drawRegion } from '../../runtime/graphics/blit.ts';
import { drawArc } from '../../runtime/graphics/curves.ts';
import { Painter } from '../../runtime/graphics/painter.ts';
import { regionAt, regionOf } from '../../runtime/graphics/region.ts';
import { LOOPS_WASM } from '../../runtime/graphics/simd/loops.generated.ts';
import { PixelMemory } from '../../runtime/graphics/simd/pixel-memory.ts';
import { createSurface } from '../../runtime/graphics/surface.ts';
import { decodeGraph, encodeGraph } from '../../runtime/kernel/graph-codec.ts';
import { COLORS, drawn, rowsOf } from './pictures.ts';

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

test('a region that leaves its image shows nothing of the next one in the memory', () => {
  const painter = new Painter(createSurface(8, 32, COLORS['.']), memory);
  const [image, neighbour] = [createSurface(8, 1, COLORS.r), createSurface(8, 32, COLORS.g)];
  expect(memory.admit(neighbour) - memory.admit(image)).toBeLessThan(0);
  drawRegion(painter, image, regionOf(image, 0, -32, 8, 32), 0, 0);
  expect(rowsOf(painter.target).join('')).not.toContain('g');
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

  for (let calls = 0; calls < 20_000 && second.address === 0; calls++) second.admitTarget();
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
