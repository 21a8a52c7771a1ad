/** Small mathematical helpers for the art. */
import { hash } from '../../../studio/noise.ts';

export { dither, hash, noise } from '../../../studio/noise.ts';

export const mix = (from: number, to: number, part: number): number => from + (to - from) * part;
export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

/** Returns a seeded generator of random numbers between two bounds. */
export function dice(seed: number): (low?: number, high?: number) => number {
  let count = 0;
  return (low = 0, high = 1) => mix(low, high, hash(count++, 77, seed));
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
