/** Deterministic noise, so that drawing again gives the same files. */

/** Hashes integers to a number from 0 up to 1. */
export function hash(x: number, y = 0, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth value noise from 0 to 1, with about one feature per unit. It repeats after `period` units. */
export function noise(x: number, y: number, seed = 0, period = 1 << 20): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const wrap = (n: number) => ((n % period) + period) % period;
  const corner = (dx: number, dy: number) => hash(wrap(left + dx), wrap(top + dy), seed);
  const ease = (from: number, to: number, t: number) => from + (to - from) * t * t * (3 - 2 * t);
  return ease(ease(corner(0, 0), corner(1, 0), x - left), ease(corner(0, 1), corner(1, 1), x - left), y - top);
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The threshold, between 0 and 1, of ordered dithering at a pixel. */
export function dither(x: number, y: number): number {
  return (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16;
}
