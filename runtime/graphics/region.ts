import type { Surface } from './surface.ts';

/** The bits of one of `Sprite`'s transforms. */
const FLIPS_Y = 1;
const FLIPS_X = 2;
const SWAPS_AXES = 4;

/** A transformed rectangle in an array of pixels. The pixel shown at `x, y` is at `start + x * stepX + y * stepY`. */
export interface Region {
  readonly start: number;
  readonly stepX: number;
  readonly stepY: number;
  /** After the transform. */
  readonly width: number;
  readonly height: number;
}

/** @param offset The index of the rectangle's top left pixel, before the transform. */
export function regionAt(offset: number, scanLength: number, width: number, height: number, transform: number): Region {
  const along = transform & FLIPS_X ? -1 : 1;
  const down = transform & FLIPS_Y ? -scanLength : scanLength;
  const swapped = transform & SWAPS_AXES;
  return {
    start: offset + (transform & FLIPS_X ? width - 1 : 0) + (transform & FLIPS_Y ? (height - 1) * scanLength : 0),
    stepX: swapped ? down : along,
    stepY: swapped ? along : down,
    width: swapped ? height : width,
    height: swapped ? width : height,
  };
}

export function regionOf(surface: Surface, x: number, y: number, width: number, height: number, transform = 0): Region {
  return regionAt(y * surface.width + x, surface.width, width, height, transform);
}

/** Whether the array has every pixel of a region that is not empty. */
export function liesIn({ start, stepX, stepY, width, height }: Region, pixels: Int32Array): boolean {
  const across = (width - 1) * stepX;
  const down = (height - 1) * stepY;
  return (
    start + Math.min(across, 0) + Math.min(down, 0) >= 0 &&
    start + Math.max(across, 0) + Math.max(down, 0) < pixels.length
  );
}

/** Makes rows of pixels from a region, reading each by its index. */
export function gather({ start, stepX, stepY, width, height }: Region, read: (index: number) => number): Int32Array {
  const pixels = new Int32Array(width * height);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = start + y * stepY; x < width; x++, from += stepX) pixels[to++] = read(from);
  }
  return pixels;
}
