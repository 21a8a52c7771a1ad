/**
 * Arithmetic on longs that are held as two int32s, which is several times faster than `BigInt`.
 * A function that gives a long returns its low word and leaves the high one in `HIGH`.
 */

/** A register, read straight after it is written. It holds nothing between instructions. */
export const HIGH = new Int32Array(1);

const SCRATCH = new BigInt64Array(1);
const SCRATCH_WORDS = new Int32Array(SCRATCH.buffer);

const WORD = 2 ** 32;
const INT_MAX = 0x7fffffff;
const INT_MIN = -0x80000000;
/** A long whose high word is within this of zero is exact as a double. */
const EXACT_HIGH = 2 ** 21;

export function lowWord(value: bigint): number {
  SCRATCH[0] = value;
  return SCRATCH_WORDS[0];
}

export function highWord(value: bigint): number {
  SCRATCH[0] = value;
  return SCRATCH_WORDS[1];
}

export function toBigInt(low: number, high: number): bigint {
  SCRATCH_WORDS[0] = low;
  SCRATCH_WORDS[1] = high;
  return SCRATCH[0];
}

export function longToDouble(low: number, high: number): number {
  return high * WORD + (low >>> 0);
}

export function longToFloat(low: number, high: number): number {
  // Rounding to a double and then to a float can round twice. Folding the bits that a double would lose into one
  // that it keeps leaves only the float's rounding.
  const lost = isExact(high) ? 0 : low & 0x7ff;
  return Math.fround(longToDouble(lost === 0 ? low : (low & ~0x7ff) | 0x800, high));
}

export function doubleToInt(value: number): number {
  return Math.min(Math.max(value, -0x80000000), 0x7fffffff) | 0;
}

export function doubleToLong(value: number): number {
  if (value >= 2 ** 63) return words(-1, INT_MAX);
  if (value <= -(2 ** 63)) return words(0, INT_MIN);
  return words(value | 0, Math.floor(Math.trunc(value) / WORD) | 0);
}

/** The product of two ints, as 16.16 fixed point needs it. */
export function multiplyInts(a: number, b: number): number {
  const low = Math.imul(a, b);
  // The double product is off by at most 2^10, which cannot move the high word by half.
  return words(low, Math.floor((a * b - (low >>> 0)) / WORD + 0.5));
}

export function multiply(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  const low = Math.imul(aLow, bLow);
  const carry = Math.floor(((aLow >>> 0) * (bLow >>> 0) - (low >>> 0)) / WORD + 0.5);
  return words(low, carry + Math.imul(aLow, bHigh) + Math.imul(aHigh, bLow));
}

export function divide(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  if (isExact(aHigh) && isExact(bHigh)) return doubleToLong(longToDouble(aLow, aHigh) / longToDouble(bLow, bHigh));
  return split(toBigInt(aLow, aHigh) / toBigInt(bLow, bHigh));
}

/** The low word of a quotient whose divisor is an int. */
export function divideToInt(low: number, high: number, divisor: number): number {
  return isExact(high) ? ((high * WORD + (low >>> 0)) / divisor) | 0 : divide(low, high, divisor, divisor >> 31);
}

export function remainder(aLow: number, aHigh: number, bLow: number, bHigh: number): number {
  if (isExact(aHigh) && isExact(bHigh)) return doubleToLong(longToDouble(aLow, aHigh) % longToDouble(bLow, bHigh));
  return split(toBigInt(aLow, aHigh) % toBigInt(bLow, bHigh));
}

// JavaScript shifts by the low five bits of the count, so `<< -n` is `<< (32 - n)`.

export function shiftLeft(low: number, high: number, count: number): number {
  if (count & 32) return words(0, low << count);
  return count & 31 ? words(low << count, (high << count) | (low >>> -count)) : words(low, high);
}

export function shiftRight(low: number, high: number, count: number): number {
  if (count & 32) return words(high >> count, high >> 31);
  return count & 31 ? words((low >>> count) | (high << -count), high >> count) : words(low, high);
}

export function shiftRightUnsigned(low: number, high: number, count: number): number {
  if (count & 32) return words((high >>> count) | 0, 0);
  return count & 31 ? words((low >>> count) | (high << -count), high >>> count) : words(low, high);
}

function isExact(high: number): boolean {
  return high >= -EXACT_HIGH && high < EXACT_HIGH;
}

function split(value: bigint): number {
  return words(lowWord(value), highWord(value));
}

function words(low: number, high: number): number {
  HIGH[0] = high;
  return low;
}
