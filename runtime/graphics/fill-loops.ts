/**
 * The loops that paint one colour in JavaScript. What they fill has been clipped. Masking an index with `0x3fffffff`
 * changes nothing, but tells V8 that it is not negative and that adding to it cannot overflow.
 */
import { blend } from './alpha.ts';

export function fillRows(
  pixels: Int32Array,
  start: number,
  stride: number,
  width: number,
  rows: number,
  color: number,
): void {
  for (let row = 0, first = start; row < rows; row++, first += stride) {
    // `fill` is quicker for each pixel, but calling it costs as much as the loop takes for about this many.
    if (width >= 24) pixels.fill(color, first, first + width);
    else for (let at = first; at < first + width; at++) pixels[at] = color;
  }
}

export function blendRows(
  pixels: Int32Array,
  start: number,
  stride: number,
  width: number,
  rows: number,
  color: number,
): void {
  for (let row = 0, first = start; row < rows; row++, first += stride)
    for (let at = first; at < first + width; at++) pixels[at] = blend(pixels[at], color, color >>> 24);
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
