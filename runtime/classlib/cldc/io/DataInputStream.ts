import { isWithin } from '../../../api/core/arrays.ts';
import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { dataInput } from '../../../api/java/io/data-input.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke, newArray, reserve, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { arrayBytes } from '../../../jvm/memory/primitive-arrays.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { nonNull } from '../checks.ts';
import { skipOver } from './byte-source.ts';
import { decodeModifiedUtf8 } from './modified-utf8.ts';
import { available, type InputFilter, readByte, readBytes, sourceOf } from './streams.ts';

/** ASCII up to this long, such as a name, is quickest to build a character at a time. */
const SHORT_TEXT = 12;

/** As on Sun's handsets, a number's bytes come from `read()`, which a subclass may filter. */
const format = dataInput<InputFilter, Int8Array>('DataInputStream', readByte, (self, ...range) =>
  readBytes(self.in, ...range),
);

/** A fast path for a number whose bytes are all in memory. Gives `null` if they are not. */
function takeNumber(self: InputFilter, size: number, isSigned: boolean): number | null {
  const source = sourceOf(self);
  if (!source?.buf) return null;
  const { buf, pos, count } = source;
  const end = pos + size;
  if (pos < 0 || end > count || end > buf.length) return null;
  let word = isSigned && buf[pos] & 0x80 ? -1 : 0;
  for (let index = pos; index < end; index++) word = (word << 8) | (buf[index] & 0xff);
  source.pos = end;
  return word;
}

const readUnsignedShort = (self: InputFilter): Flow<number> =>
  takeNumber(self, 2, false) ?? format.readUnsignedShort(self);

/** A fast path for short ASCII text that is all in memory. It costs the handset what an array of its bytes would. */
function takeName(self: InputFilter, length: number): string | null {
  const source = sourceOf(self);
  if (!source?.buf || length > SHORT_TEXT) return null;
  const { buf, pos, count } = source;
  if (!isWithin(Math.min(count, buf.length), pos, length)) return null;
  let text = '';
  for (let index = pos; index < pos + length; index++) {
    if (buf[index] < 0) return null;
    text += String.fromCharCode(buf[index]);
  }
  reserve(arrayBytes(length));
  // Clearing, filling and decoding the array.
  for (let pass = 0; pass < 3; pass++) spendOnElements(length);
  source.pos += length;
  return text;
}

const asText = continuation('DataInputStream.asText', decodeModifiedUtf8);
const readOwnText = continuation('DataInputStream.readOwnText', (self: InputFilter, length: number) => {
  const name = takeName(self, length);
  if (name !== null) return name;
  const bytes = newArray('byte', length);
  return after(format.readFully(self, bytes), asText, bytes);
});
const readText = continuation('DataInputStream.readText', (input: JavaObject, length: number) => {
  const bytes = newArray('byte', length);
  return after(invoke('DataInput', input, 'void readFully(byte[], int, int)', bytes, 0, length), asText, bytes);
});

function skip(stream: JavaObject | null, count: bigint): Flow<bigint> {
  const source = sourceOf(stream);
  return source ? skipOver(source, count) : invoke('InputStream', nonNull(stream), 'long skip(long)', count);
}

interface Skipping {
  self: InputFilter;
  wanted: number;
  skipped: number;
}

function continueSkipping(state: Skipping): Flow<number> {
  if (state.skipped >= state.wanted) return state.skipped;
  return after(skip(state.self, BigInt(state.wanted - state.skipped)), countSkipped, state);
}

const countSkipped = continuation('DataInputStream.countSkipped', (state: Skipping, count: bigint): Flow<number> => {
  if (count <= 0n) return state.skipped;
  state.skipped = Math.min(state.wanted, state.skipped + Number(count));
  return continueSkipping(state);
});

export const dataInputStreamClass = javaClass<InputFilter>('java/io/DataInputStream', {
  extends: 'InputStream',
  implements: ['DataInput'],
})
  .fields('protected InputStream in')
  .methods({
    // Games wrap a missing resource's null, and catch the exception from the first read.
    'new(InputStream? in)': (self, stream) => {
      self.in = stream;
    },
    'int read() throws IOException': (self) => readByte(self.in),
    'final int read(byte[] b) throws IOException': (self, target) => readBytes(self.in, target, 0, target.length),
    'final int read(byte[] b, int off, int len) throws IOException': (self, target, offset, length) =>
      readBytes(self.in, target, offset, length),
    'long skip(long n) throws IOException': (self, count) => skip(self.in, count),
    'int available() throws IOException': (self) => available(self.in),
    'void close() throws IOException': (self) => invoke('InputStream', nonNull(self.in), 'void close()'),
    'boolean markSupported()': (self) => invoke('InputStream', nonNull(self.in), 'boolean markSupported()'),
    'void mark(int readlimit)': (self, limit) => invoke('InputStream', nonNull(self.in), 'void mark(int)', limit),
    'void reset() throws IOException': (self) => invoke('InputStream', nonNull(self.in), 'void reset()'),

    'final void readFully(byte[] b) throws IOException': format.readFully,
    'final void readFully(byte[] b, int off, int len) throws IOException': format.readFully,
    'final int skipBytes(int n) throws IOException': (self, wanted) => continueSkipping({ self, wanted, skipped: 0 }),
    'final boolean readBoolean() throws IOException': (self) => {
      const byte = takeNumber(self, 1, false);
      return byte === null ? format.readBoolean(self) : byte !== 0;
    },
    'final byte readByte() throws IOException': (self) => takeNumber(self, 1, true) ?? format.readByte(self),
    'final int readUnsignedByte() throws IOException': (self) =>
      takeNumber(self, 1, false) ?? format.readUnsignedByte(self),
    'final short readShort() throws IOException': (self) => takeNumber(self, 2, true) ?? format.readShort(self),
    'final int readUnsignedShort() throws IOException': readUnsignedShort,
    'final char readChar() throws IOException': readUnsignedShort,
    'final int readInt() throws IOException': (self) => takeNumber(self, 4, true) ?? format.readInt(self),
    'final long readLong() throws IOException': format.readLong,
    'final float readFloat() throws IOException': format.readFloat,
    'final double readDouble() throws IOException': format.readDouble,
    'final String readUTF() throws IOException': (self) => after(readUnsignedShort(self), readOwnText, self),
    'static String readUTF(DataInput in) throws IOException': (input) =>
      after(invoke('DataInput', input, 'int readUnsignedShort()'), readText, input),
  });
