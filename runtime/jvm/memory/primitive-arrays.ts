import type { LongArray, PrimitiveArray, ReferenceArray } from '../objects.ts';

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
/** V8 keeps a typed array up to this size in its own heap. It takes ten times as long to make a larger one's buffer. */
const MAX_INLINE_BYTES = 64;
/** One row keeps its whole buffer alive, so this bounds the host's memory that the handset's heap does not count. */
const SHARED_BUFFER_BYTES = 1024;

export function primitiveDescriptorOf(array: PrimitiveArray): string | undefined {
  return Object.entries(PRIMITIVE_ARRAYS).find(([, type]) => array instanceof type)?.[0];
}

/** What an array takes of a handset's heap: a header, and its elements rounded up to whole words. */
export function arrayBytes(elementBytes: number): number {
  return ARRAY_HEADER_BYTES + Math.ceil(elementBytes / 4) * 4;
}

export function primitiveArrayBytes(descriptor: PrimitiveDescriptor, length: number): number {
  return arrayBytes(length * PRIMITIVE_ARRAYS[descriptor].BYTES_PER_ELEMENT);
}

/** Makes the array and counts nothing. */
export function createPrimitiveArray(descriptor: PrimitiveDescriptor, length: number): PrimitiveArray {
  if (descriptor === 'J') return toLongArray(new BigInt64Array(length));
  return new PRIMITIVE_ARRAYS[descriptor](length);
}

/** Makes each element of a table a new array, and counts nothing. Short rows share buffers. */
export function fillWithRows(table: ReferenceArray, descriptor: PrimitiveDescriptor, length: number): void {
  const type = PRIMITIVE_ARRAYS[descriptor];
  const rowBytes = length * type.BYTES_PER_ELEMENT;
  if (rowBytes <= MAX_INLINE_BYTES || rowBytes > SHARED_BUFFER_BYTES || descriptor === 'J') {
    for (let row = 0; row < table.length; row++) table[row] = createPrimitiveArray(descriptor, length);
    return;
  }
  for (let row = 0; row < table.length; ) {
    const count = Math.min(table.length - row, Math.floor(SHARED_BUFFER_BYTES / rowBytes));
    const buffer = new ArrayBuffer(count * rowBytes);
    for (let i = 0; i < count; i++) table[row++] = new type(buffer, i * rowBytes, length) as PrimitiveArray;
  }
}

export function toLongArray(longs: BigInt64Array): LongArray {
  return Object.assign(longs, { words: new Int32Array(longs.buffer, longs.byteOffset, longs.length * 2) });
}
