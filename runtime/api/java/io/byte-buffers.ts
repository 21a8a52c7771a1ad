/** Reading and writing bytes in memory, for the byte array streams of both engines. */
import type { Bytes } from '../../core/arrays.ts';
import { ArrayIndexOutOfBoundsException } from '../lang/ArrayIndexOutOfBoundsException.ts';
import { NullPointerException } from '../lang/NullPointerException.ts';
import { checkBytes } from './byte-range.ts';

/** These are Java's protected fields, so a subclass can put anything in them. */
export interface ByteBuffer {
  buf: Bytes | null;
  count: number;
}

export interface ByteSource extends ByteBuffer {
  pos: number;
  markedPos: number;
}

/** Makes an array of the given length that starts with the given bytes. */
export type CopyBytes = (bytes: Bytes, length: number) => Int8Array;

function bufferOf({ buf }: ByteBuffer, offset: number, length: number): Bytes {
  if (!buf) throw new NullPointerException();
  checkBytes(buf, offset, length, ArrayIndexOutOfBoundsException);
  return buf;
}

export function remaining(source: ByteSource): number {
  return Math.max(0, source.count - source.pos) | 0;
}

export function takeByte(source: ByteSource): number {
  const { buf, pos } = source;
  if (pos >= source.count) return -1;
  // Calls are slow in the sandbox, so only a read that fails is checked.
  const byte = buf?.[pos] ?? bufferOf(source, pos, 1)[pos];
  source.pos++;
  return byte & 0xff;
}

/** A view of the next bytes, as many as there are up to `limit`. */
export function take(source: ByteSource, limit: number): Bytes {
  const length = Math.min(limit, remaining(source));
  if (length === 0) return new Int8Array(0);
  const bytes = bufferOf(source, source.pos, length).subarray(source.pos, source.pos + length);
  source.pos += length;
  return bytes;
}

/** Returns how many bytes it read, or -1 at the end. */
export function takeInto(source: ByteSource, target: Bytes, offset: number, length: number): number {
  checkBytes(target, offset, length);
  if (source.pos >= source.count) return -1;
  const bytes = take(source, length);
  target.set(bytes, offset);
  return bytes.length;
}

export function skipOver(source: ByteSource, wanted: number): number {
  const skipped = Math.max(0, Math.min(wanted, remaining(source))) | 0;
  source.pos += skipped;
  return skipped;
}

/** A view of what has been written. */
export function written(sink: ByteBuffer): Bytes {
  return bufferOf(sink, 0, sink.count).subarray(0, sink.count);
}

/** The buffer, grown if that is needed for `length` more bytes. */
export function withRoomFor(sink: ByteBuffer, length: number, copy: CopyBytes): Bytes {
  const { buf, count } = sink;
  if (buf && count >= 0 && count + length <= buf.length) return buf;
  sink.buf = copy(written(sink), Math.max(2 * (buf?.length ?? 0), count + length));
  return sink.buf;
}

export function append(sink: ByteBuffer, bytes: ArrayLike<number>, copy: CopyBytes): void {
  withRoomFor(sink, bytes.length, copy).set(bytes, sink.count);
  sink.count += bytes.length;
}
