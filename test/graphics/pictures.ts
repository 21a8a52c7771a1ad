import { Painter } from '../../runtime/graphics/painter.ts';
import { PixelMemory } from '../../runtime/graphics/simd/pixel-memory.ts';
import { createSurface } from '../../runtime/graphics/surface.ts';

/** One character for each colour that the tests use. */
export const COLORS = { '.': -1, '#': 0xff000000 | 0, r: 0xffff0000 | 0, g: 0xff00ff00 | 0, b: 0xff0000ff | 0, _: 0 };

export function pixelsOf(rows) {
  return Int32Array.from(rows.join(''), (character) => COLORS[character]);
}

export function rowsOf({ pixels, width, height }) {
  const name = (pixel) =>
    pixel >>> 24 === 0 ? '_' : (Object.keys(COLORS).find((key) => COLORS[key] === pixel) ?? '?');
  return Array.from({ length: height }, (_, y) =>
    Array.from(pixels.subarray(y * width, (y + 1) * width), name).join(''),
  );
}

/** The memories that a painter can have. With the first it paints in JavaScript alone. */
export const MEMORIES = [PixelMemory.NONE, PixelMemory.shared];

/** What a function draws in black on white, which must be the same with each memory. */
export function drawn(width, height, draw) {
  const [first, second] = MEMORIES.map((memory) => {
    const painter = new Painter(createSurface(width, height, COLORS['.']), memory);
    draw(painter);
    return rowsOf(painter.target);
  });
  expect(second).toEqual(first);
  return first;
}
