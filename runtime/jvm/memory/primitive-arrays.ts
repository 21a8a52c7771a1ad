import type { LongArray, PrimitiveArray } from '../objects.ts';

/** The typed array that stands for each kind of primitive array, by the element's descriptor. */
export const PRIMITIVE_ARRAYS = {
  Z: Uint8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  I: Int32Array,
  J: BigInt64Array,
  F: Float32Array,
  D: Float64Array,
} as const;

export type PrimitiveDescriptor = keyof typeof PRIMITIVE_ARRAYS;

const ARRAY_HEADER_BYTES = 12;

export function primitiveDescriptorOf(array: PrimitiveArray): string | undefined {
  return Object.entries(PRIMITIVE_ARRAYS).find(([, type]) => array instanceof type)?.[0];
}

/** What an array takes of a handset's heap: a header, and its elements rounded up to whole words. */
export function arrayBytes(elementBytes: number): number {
  return ARRAY_HEADER_BYTES + Math.ceil(elementBytes / 4) * 4;
}

export function toLongArray(longs: BigInt64Array): LongArray {
  return Object.assign(longs, { words: new Int32Array(longs.buffer, longs.byteOffset, longs.length * 2) });
}
