import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, newArray, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkRange, nonNull } from '../checks.ts';
import { decodeBytes, defaultEncoding } from './encodings.ts';

/** A subclass can put anything in these fields. */
export interface ByteSink extends JavaObject {
  buf: Int8Array | null;
  count: number;
}

const DEFAULT_SIZE = 32;

function bufferOf(self: ByteSink): Int8Array {
  const buffer = nonNull(self.buf);
  checkRange(buffer.length, 0, self.count, 'ArrayIndexOutOfBoundsException');
  return buffer;
}

function copyOf(self: ByteSink, length: number): Int8Array {
  const written = bufferOf(self).subarray(0, self.count);
  const copy = newArray('byte', length);
  spendOnElements(written.length);
  copy.set(written);
  return copy;
}

function withRoomFor(self: ByteSink, length: number): Int8Array {
  const buffer = bufferOf(self);
  if (self.count + length <= buffer.length) return buffer;
  self.buf = copyOf(self, Math.max(2 * buffer.length, self.count + length));
  return self.buf;
}

export function putByte(self: ByteSink, byte: number): void {
  withRoomFor(self, 1)[self.count++] = byte;
}

export function putBytes(self: ByteSink, bytes: Int8Array, offset: number, length: number): void {
  checkRange(bytes.length, offset, length);
  spendOnElements(length);
  withRoomFor(self, length).set(bytes.subarray(offset, offset + length), self.count);
  self.count += length;
}

function construct(self: ByteSink, size: number): void {
  if (size < 0) throw exception('IllegalArgumentException', `Negative size: ${size}`);
  self.buf = newArray('byte', size);
}

export const byteArrayOutputStreamClass = javaClass<ByteSink>('java/io/ByteArrayOutputStream', {
  extends: 'OutputStream',
})
  .fields('byte[] buf', 'int count')
  .methods({
    'new()': (self) => construct(self, DEFAULT_SIZE),
    'new(int)': construct,
    'void write(int)': putByte,
    'void write(byte[], int, int)': putBytes,
    'void reset()': (self) => {
      self.count = 0;
    },
    'int size()': (self) => self.count,
    'byte[] toByteArray()': (self) => copyOf(self, self.count),
    'String toString()': (self) => decodeBytes(bufferOf(self), 0, self.count, defaultEncoding()),
    // `write` declares no exception with which to refuse, so a closed stream works on, as in Java SE.
    'void close()': () => {},
  });
