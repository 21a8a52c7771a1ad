/** The generator that the specification of `java.util.Random` prescribes, and the numbers that it derives. */
import { after, continuation, type Flow } from '../../core/flow.ts';
import { IllegalArgumentException } from '../lang/IllegalArgumentException.ts';

/** The 48-bit seed is kept in two halves, whose products a double holds exactly. */
export interface Seed {
  high: number;
  low: number;
}

const HALF = 0x1000000;
const HALF_MASK = HALF - 1;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 0xb;

export function setSeed(self: Seed, seed: bigint): void {
  self.high = Number(BigInt.asUintN(24, seed >> 24n)) ^ MULTIPLIER_HIGH;
  self.low = Number(BigInt.asUintN(24, seed)) ^ MULTIPLIER_LOW;
}

/** Moves to the next seed, and returns its highest bits. */
export function advance(self: Seed, bits: number): number {
  const low = self.low * MULTIPLIER_LOW + INCREMENT;
  self.high = (self.high * MULTIPLIER_LOW + self.low * MULTIPLIER_HIGH + Math.floor(low / HALF)) & HALF_MASK;
  self.low = low & HALF_MASK;
  if (bits > 0 && bits <= 32) return (((self.high << 8) | (self.low >>> 16)) >>> (32 - bits)) | 0;
  return Number(BigInt.asIntN(32, BigInt(self.high * HALF + self.low) >> BigInt((48 - bits) & 63)));
}

const asFloat = continuation('Random.asFloat', (_: null, bits: number) => Math.fround(bits) / (1 << 24));
const asLong = continuation('Random.asLong', (high: number, low: number) =>
  BigInt.asIntN(64, (BigInt(high) << 32n) + BigInt(low)),
);
const asDouble = continuation(
  'Random.asDouble',
  (high: number, low: number) => (high * (1 << 27) + low) / (Number.MAX_SAFE_INTEGER + 1),
);

/**
 * The numbers that are made from `next`. They are flows, since a Java suite may override that method.
 * `name` sets their continuations apart from the other engine's.
 */
export function randomNumbers<Self>(name: string, next: (self: Self, bits: number) => Flow<number>) {
  const reduce = continuation(`${name}.reduce`, (state: { self: Self; bound: number }, bits: number): Flow<number> => {
    const { self, bound } = state;
    if ((bound & -bound) === bound) return bits >> Math.clz32(bound);
    const value = (bits % bound) | 0;
    // Retry in the last, partial range of `bound` values, which would bias the result towards small numbers.
    return ((bits - value + bound - 1) | 0) < 0 ? after(next(self, 31), reduce, state) : value;
  });
  const endLong = continuation(`${name}.endLong`, (self: Self, high: number) => after(next(self, 32), asLong, high));
  const endDouble = continuation(`${name}.endDouble`, (self: Self, high: number) =>
    after(next(self, 27), asDouble, high),
  );
  return {
    nextBelow(self: Self, bound: number): Flow<number> {
      if (bound <= 0) throw new IllegalArgumentException('The bound must be positive');
      return after(next(self, 31), reduce, { self, bound });
    },
    nextLong: (self: Self) => after(next(self, 32), endLong, self),
    nextFloat: (self: Self) => after(next(self, 24), asFloat, null),
    nextDouble: (self: Self) => after(next(self, 26), endDouble, self),
  };
}
