import type { Movable } from './simd/pixel-memory.ts';

export const OPAQUE = 0xff000000 | 0;

/** A surface's alpha values: always 255, either 0 or 255, or anything. This selects the loop that draws it. */
export type Opacity = 'opaque' | 'keyed' | 'blended';

/** How a source's alpha is used. `ignored` draws every pixel opaque. */
export type AlphaUse = Opacity | 'ignored';

/** Rows of ARGB pixels from the top, not premultiplied. It is plain data, but its pixels can move. */
export interface Surface extends Movable {
  readonly width: number;
  readonly height: number;
  readonly opacity: Opacity;
}

/** Makes a surface to paint on. Painting never lowers alpha, so one that starts opaque stays so. */
export function createSurface(width: number, height: number, color: number = OPAQUE): Surface {
  const pixels = new Int32Array(width * height).fill(color);
  return { width, height, pixels, opacity: color >>> 24 === 255 ? 'opaque' : 'blended' };
}

/** Wraps pixels that will not change. */
export function surfaceOf(width: number, height: number, pixels: Int32Array): Surface {
  return { width, height, pixels, opacity: opacityOf(pixels) };
}

function opacityOf(pixels: Int32Array): Opacity {
  let opacity: Opacity = 'opaque';
  for (let index = 0; index < pixels.length; index++) {
    const alpha = pixels[index] >>> 24;
    if (alpha === 0) opacity = 'keyed';
    else if (alpha !== 255) return 'blended';
  }
  return opacity;
}
