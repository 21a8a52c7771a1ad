import type { Bytes } from '../../../api/core/arrays.ts';
import { append, type ByteBuffer, withRoomFor, written } from '../../../api/java/io/byte-buffers.ts';
import { checkBytes } from '../../../api/java/io/byte-range.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, newArray, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { decodeBytes, defaultEncoding } from './encodings.ts';

export interface ByteSink extends JavaObject, ByteBuffer {}

const DEFAULT_SIZE = 32;

function copy(bytes: Bytes, length: number): Int8Array {
  const array = newArray('byte', length);
  spendOnElements(bytes.length);
  array.set(bytes);
  return array;
}

export function putByte(self: ByteSink, byte: number): void {
  withRoomFor(self, 1, copy)[self.count++] = byte;
}

export function putBytes(self: ByteSink, bytes: Int8Array, offset: number, length: number): void {
  checkBytes(bytes, offset, length);
  spendOnElements(length);
  // A view of a small array is slow, because the host first moves its elements to a buffer.
  const isWhole = length === bytes.length;
  append(self, isWhole ? bytes : bytes.subarray(offset, offset + length), copy);
}

function construct(self: ByteSink, size: number): void {
  if (size < 0) throw exception('IllegalArgumentException', `Negative size: ${size}`);
  self.buf = newArray('byte', size);
}

export const byteArrayOutputStreamClass = javaClass<ByteSink>('java/io/ByteArrayOutputStream', {
  extends: 'OutputStream',
})
  .fields('protected byte[] buf', 'protected int count')
  .methods({
    'new()': (self) => construct(self, DEFAULT_SIZE),
    'new(int size)': construct,
    'void write(int b)': putByte,
    'void write(byte[] b, int off, int len)': putBytes,
    'void reset()': (self) => {
      self.count = 0;
    },
    'int size()': (self) => self.count,
    'byte[] toByteArray()': (self) => copy(written(self), self.count),
    'String toString()': (self) => decodeBytes(written(self) as Int8Array, 0, self.count, defaultEncoding()),
    // `write` declares no exception that could report a closed stream, so the stream keeps working, as in Java SE.
    'void close() throws IOException': () => {},
  });
