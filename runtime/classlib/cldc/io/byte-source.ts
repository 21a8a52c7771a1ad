/** Reading bytes in memory, on the handset's clock, for `ByteArrayInputStream` and the streams of a suite's resources. */
import { isWithin } from '../../../api/core/arrays.ts';
import * as buffers from '../../../api/java/io/byte-buffers.ts';
import { spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';

export interface ByteSource extends JavaObject, buffers.ByteSource {}

const SHORT_READ = 32;

export function take(source: ByteSource, limit: number): Int8Array {
  const bytes = buffers.take(source, limit) as Int8Array;
  spendOnElements(bytes.length);
  return bytes;
}

/** A fast path for a short read that can be met in full, where a loop is faster than making a view. */
function takeFew(source: ByteSource, target: Int8Array, offset: number, length: number): boolean {
  const { buf, pos, count } = source;
  if (length < 1 || length > SHORT_READ || !buf || buf === target) return false;
  if (!isWithin(Math.min(count, buf.length), pos, length) || !isWithin(target.length, offset, length)) return false;
  for (let index = 0; index < length; index++) target[offset + index] = buf[pos + index];
  source.pos += length;
  return true;
}

export function takeInto(source: ByteSource, target: Int8Array, offset: number, length: number): number {
  const count = takeFew(source, target, offset, length) ? length : buffers.takeInto(source, target, offset, length);
  spendOnElements(Math.max(0, count));
  // `InputStream` answers a request for no bytes with 0 even at the end. `ByteArrayInputStream` is specified otherwise.
  return length === 0 && source.javaClass.name === 'jamjar/ResourceStream' ? 0 : count;
}

export const skipOver = (source: ByteSource, wanted: bigint): bigint =>
  BigInt(buffers.skipOver(source, Number(wanted)));

export const BYTE_SOURCE_METHODS = {
  'int read()': buffers.takeByte,
  'int read(byte[] b, int off, int len)': takeInto,
  'long skip(long n)': skipOver,
  'int available()': buffers.remaining,
  'boolean markSupported()': () => true,
  'void mark(int readAheadLimit)': (self: ByteSource) => {
    self.markedPos = self.pos;
  },
  'void reset()': (self: ByteSource) => {
    self.pos = self.markedPos;
  },
  'void close() throws IOException': () => {},
};
