/** Reading from bytes in memory, for `ByteArrayInputStream` and for the streams of a suite's resources. */

import { spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkRange, nonNull } from '../checks.ts';

/** A subclass can put anything in these fields. */
export interface ByteSource extends JavaObject {
  buf: Int8Array | null;
  pos: number;
  count: number;
  markedPos: number;
}

export function remaining(source: ByteSource): number {
  return Math.max(0, source.count - source.pos) | 0;
}

/** The buffer, once it is known to hold the next `length` bytes. */
function bufferFor(source: ByteSource, length: number): Int8Array {
  const buffer = nonNull(source.buf);
  checkRange(buffer.length, source.pos, length, 'ArrayIndexOutOfBoundsException');
  return buffer;
}

export function takeByte(source: ByteSource): number {
  return source.pos < source.count ? bufferFor(source, 1)[source.pos++] & 0xff : -1;
}

/** A view of the next bytes, as many as there are up to `limit`. */
export function take(source: ByteSource, limit: number): Int8Array {
  const length = Math.min(limit, remaining(source));
  if (length === 0) return new Int8Array(0);
  const bytes = bufferFor(source, length).subarray(source.pos, source.pos + length);
  spendOnElements(length);
  source.pos += length;
  return bytes;
}

export function takeInto(source: ByteSource, target: Int8Array, offset: number, length: number): number {
  checkRange(target.length, offset, length);
  // `InputStream` answers a request for no bytes with 0 even at the end. `ByteArrayInputStream` is specified otherwise.
  if (length === 0 && source.javaClass.name === 'jamjar/ResourceStream') return 0;
  if (source.pos >= source.count) return -1;
  const bytes = take(source, length);
  target.set(bytes, offset);
  return bytes.length;
}

export function skipOver(source: ByteSource, wanted: bigint): bigint {
  const skipped = Math.max(0, Math.min(Number(wanted), remaining(source)));
  source.pos += skipped;
  return BigInt(skipped);
}

export const BYTE_SOURCE_METHODS = {
  'int read()': takeByte,
  'int read(byte[], int, int)': takeInto,
  'long skip(long)': skipOver,
  'int available()': remaining,
  'boolean markSupported()': () => true,
  'void mark(int)': (self: ByteSource) => {
    self.markedPos = self.pos;
  },
  'void reset()': (self: ByteSource) => {
    self.pos = self.markedPos;
  },
  'void close()': () => {},
};
