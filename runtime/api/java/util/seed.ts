/** The generator that the specification of `java.util.Random` prescribes. */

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
