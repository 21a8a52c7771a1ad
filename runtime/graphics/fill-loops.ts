/** The loops that write one opaque colour. What they fill has been clipped. `blit-loops.ts` explains the mask. */

/** @param length Above zero. */
export function fillRun(pixels: Int32Array, start: number, length: number, color: number): void {
  let at = start & 0x3fffffff;
  const end = (start + length) & 0x3fffffff;
  // `fill` is quicker for each pixel, but calling it costs as much as the loop takes for about this many.
  if (length >= 48) pixels.fill(color, at, end);
  else if (length <= 3) {
    // Writing a pixel twice is quicker than a loop whose length the processor cannot predict.
    pixels[at] = color;
    pixels[at + (length >> 1)] = color;
    pixels[end - 1] = color;
  } else if (length < 8) for (; at < end; at++) pixels[at] = color;
  else {
    for (; at < end - 8; at += 8) fillEight(pixels, at, color);
    fillEight(pixels, end - 8, color);
  }
}

function fillEight(pixels: Int32Array, start: number, color: number): void {
  const at = start & 0x3fffffff;
  pixels[at] = color;
  pixels[at + 1] = color;
  pixels[at + 2] = color;
  pixels[at + 3] = color;
  pixels[at + 4] = color;
  pixels[at + 5] = color;
  pixels[at + 6] = color;
  pixels[at + 7] = color;
}

export function fillColumn(pixels: Int32Array, start: number, stride: number, rows: number, color: number): void {
  for (let row = 0, at = start; row < rows; row++, at = (at + stride) | 0) pixels[at] = color;
}

/** One pixel, in the fixed-point numbers of `fillSlope`. */
export const SLOPE_UNIT = 1 << 21;

/**
 * Paints a line of fewer than 1,024 pixels. Each is `forward` from the last, and also `aside` when the drift passes a
 * whole pixel. The drift starts at `fraction`, and grows by `slope`.
 */
export function fillSlope(
  pixels: Int32Array,
  start: number,
  length: number,
  forward: number,
  aside: number,
  fraction: number,
  slope: number,
  color: number,
): void {
  let at = start;
  let drift = fraction;
  for (let pairs = length >> 1; pairs > 0; pairs--) {
    pixels[(at + Math.imul(drift >> 21, aside)) & 0x3fffffff] = color;
    pixels[(at + forward + Math.imul((drift + slope) >> 21, aside)) & 0x3fffffff] = color;
    at = (at + 2 * forward) | 0;
    drift = (drift + 2 * slope) | 0;
  }
  if (length & 1) pixels[(at + Math.imul(drift >> 21, aside)) & 0x3fffffff] = color;
}

/** @param points Each is `row << 16 | column`, from the index `origin`. */
export function fillPoints(
  pixels: Int32Array,
  origin: number,
  stride: number,
  points: Int32Array,
  color: number,
): void {
  const count = points.length;
  // A point is already `row * 0x10000 + column`.
  const rowStep = (stride - 0x10000) | 0;
  if (count < 4) for (let index = 0; index < count; index++) fillPoint(pixels, origin, rowStep, points[index], color);
  else {
    for (let next = 0; next < count; next += 4) {
      const index = Math.min(next, count - 4) & 0x3fffffff;
      fillPoint(pixels, origin, rowStep, points[index], color);
      fillPoint(pixels, origin, rowStep, points[index + 1], color);
      fillPoint(pixels, origin, rowStep, points[index + 2], color);
      fillPoint(pixels, origin, rowStep, points[index + 3], color);
    }
  }
}

function fillPoint(pixels: Int32Array, origin: number, rowStep: number, point: number, color: number): void {
  pixels[(origin + point + Math.imul(point >> 16, rowStep)) & 0x3fffffff] = color;
}
