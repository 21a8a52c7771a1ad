/** A `byte[]` that is passed in. Arrays that the library returns are `Int8Array`s, signed as Java's bytes are. */
export type Bytes = Int8Array | Uint8Array;

/** An `int[]` that is passed in. */
export type Ints = Int32Array | number[];

/** The same memory, as the platform takes it. */
export function unsigned(bytes: Bytes, offset = 0, length = bytes.length - offset): Uint8Array {
  // `jamjar pack` does not check types, and a plain array would otherwise be treated as an empty one.
  if (bytes.BYTES_PER_ELEMENT !== 1) throw new TypeError('Give bytes as an Int8Array or a Uint8Array');
  return new Uint8Array(bytes.buffer, bytes.byteOffset + offset, length);
}

/** Whether `length` elements from `offset` lie within an array of `size` elements. */
export function isWithin(size: number, offset: number, length: number): boolean {
  return offset >= 0 && length >= 0 && offset + length <= size;
}
