/** Chance that repeats, so that the same scripts always draw the same files. */

/** A number from 0 up to 1 that depends only on its three whole arguments. */
export function hash(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth noise from 0 to 1, with one bump to a unit. It repeats every `period` units. */
export function noise(x: number, y: number, seed = 0, period = 4096): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const at = (dx: number, dy: number): number => hash(wrap(left + dx, period), wrap(top + dy, period), seed);
  const across = ease(x - left);
  return mix(mix(at(0, 0), at(1, 0), across), mix(at(0, 1), at(1, 1), across), ease(y - top));
}

export const mix = (from: number, to: number, part: number): number => from + (to - from) * part;
export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

/** A function that gives the next number between two bounds. */
export function dice(seed: number): (low?: number, high?: number) => number {
  let count = 0;
  return (low = 0, high = 1) => mix(low, high, hash(count++, 77, seed));
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
