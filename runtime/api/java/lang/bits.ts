/** Conversions between Java's numbers, and between numbers and their bits. */

/** Holds nothing between calls. */
const scratch = new DataView(new ArrayBuffer(8));

export const MAX_INT = 0x7fffffff;
export const MIN_INT = -0x80000000;
export const MAX_LONG = 0x7fffffffffffffffn;
export const MIN_LONG = -0x8000000000000000n;

export function floatToBits(value: number): number {
  if (Number.isNaN(value)) return 0x7fc00000;
  scratch.setFloat32(0, value);
  return scratch.getInt32(0);
}

export function bitsToFloat(bits: number): number {
  scratch.setInt32(0, bits);
  return scratch.getFloat32(0);
}

export function doubleToBits(value: number): bigint {
  if (Number.isNaN(value)) return 0x7ff8000000000000n;
  scratch.setFloat64(0, value);
  return scratch.getBigInt64(0);
}

export function bitsToDouble(bits: bigint): number {
  scratch.setBigInt64(0, bits);
  return scratch.getFloat64(0);
}

export function joinWords(high: number, low: number): bigint {
  return (BigInt(high) << 32n) | BigInt(low >>> 0);
}

export function hashOfLong(value: bigint): number {
  return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
}

export function toByte(value: number): number {
  return (value << 24) >> 24;
}

export function toShort(value: number): number {
  return (value << 16) >> 16;
}
