import { type Bytes, isWithin, unsigned } from '../../core/arrays.ts';
import { IndexOutOfBoundsException } from '../lang/IndexOutOfBoundsException.ts';

/** A part of an array, sharing its memory. */
export function byteRange(bytes: Bytes, offset = 0, length = bytes.length - offset): Uint8Array {
  if (isWithin(bytes.length, offset, length)) return unsigned(bytes, offset, length);
  throw new IndexOutOfBoundsException(`${length} bytes from ${offset} are not within ${bytes.length}`);
}
