import { type Bytes, isWithin, unsigned } from '../../core/arrays.ts';
import { IndexOutOfBoundsException } from '../lang/IndexOutOfBoundsException.ts';

/** Throws unless `length` bytes from `offset` lie within the array. */
export function checkBytes(bytes: Bytes, offset: number, length: number, Thrown = IndexOutOfBoundsException): void {
  if (!isWithin(bytes.length, offset, length))
    throw new Thrown(`offset ${offset}, count ${length}, length ${bytes.length}`);
}

/** A part of an array, sharing its memory. */
export function byteRange(bytes: Bytes, offset = 0, length = bytes.length - offset): Uint8Array {
  checkBytes(bytes, offset, length);
  return unsigned(bytes, offset, length);
}
