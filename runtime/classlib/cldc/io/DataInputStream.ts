import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, newArray } from '../../../jvm/binding/helpers.ts';
import { toBigInt } from '../../../jvm/compiler/long-math.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkRange, nonNull } from '../checks.ts';
import { bitsToDouble, bitsToFloat, toByte, toShort } from '../lang/bits.ts';
import { skipOver, takeByte } from './byte-source.ts';
import { decodeModifiedUtf8 } from './modified-utf8.ts';
import { available, type InputFilter, readByte, readBytes, sourceOf } from './streams.ts';

function beforeEnd(result: number): number {
  if (result < 0) throw exception('EOFException');
  return result;
}

interface PartialWord {
  self: InputFilter;
  word: number;
  missing: number;
}

const addByte = continuation('DataInputStream.addByte', (state: PartialWord, byte: number): Flow<number> => {
  state.word = (state.word << 8) | beforeEnd(byte);
  return --state.missing === 0 ? state.word : after(readByte(state.self), addByte, state);
});

/** Reads up to four bytes, highest first. As on Sun's handsets they come from `read()`, which a subclass may filter. */
function readWord(self: InputFilter, size: number): Flow<number> {
  const source = sourceOf(self);
  if (!source) return after(readByte(self), addByte, { self, word: 0, missing: size });
  let word = 0;
  for (let count = 0; count < size; count++) word = (word << 8) | beforeEnd(takeByte(source));
  return word;
}

const asBoolean = continuation('DataInputStream.asBoolean', (_: null, word: number) => word !== 0);
const asByte = continuation('DataInputStream.asByte', (_: null, word: number) => toByte(word));
const asShort = continuation('DataInputStream.asShort', (_: null, word: number) => toShort(word));
const asFloat = continuation('DataInputStream.asFloat', (_: null, word: number) => bitsToFloat(word));
const asDouble = continuation('DataInputStream.asDouble', (_: null, bits: bigint) => bitsToDouble(bits));
const asLong = continuation('DataInputStream.asLong', (high: number, low: number) => toBigInt(low, high));
const readLowWord = continuation('DataInputStream.readLowWord', (self: InputFilter, high: number) =>
  after(readWord(self, 4), asLong, high),
);

function readLong(self: InputFilter): Flow<bigint> {
  return after(readWord(self, 4), readLowWord, self);
}

interface Filling {
  self: InputFilter;
  target: Int8Array;
  next: number;
  end: number;
}

const fillOn = continuation('DataInputStream.fillOn', (state: Filling, count: number): Flow<void> => {
  state.next += beforeEnd(count);
  if (state.next >= state.end) return;
  return after(readBytes(state.self.in, state.target, state.next, state.end - state.next), fillOn, state);
});

function readFully(self: InputFilter, target: Int8Array, offset = 0, length = target.length): Flow<void> {
  checkRange(target.length, offset, length);
  return fillOn.run({ self, target, next: offset, end: offset + length }, 0);
}

const asText = continuation('DataInputStream.asText', decodeModifiedUtf8);
const readOwnText = continuation('DataInputStream.readOwnText', (self: InputFilter, length: number) => {
  const bytes = newArray('byte', length);
  return after(readFully(self, bytes), asText, bytes);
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

function skipOn(state: Skipping): Flow<number> {
  if (state.skipped >= state.wanted) return state.skipped;
  return after(skip(state.self, BigInt(state.wanted - state.skipped)), countSkipped, state);
}

const countSkipped = continuation('DataInputStream.countSkipped', (state: Skipping, count: bigint): Flow<number> => {
  if (count <= 0n) return state.skipped;
  state.skipped = Math.min(state.wanted, state.skipped + Number(count));
  return skipOn(state);
});

export const dataInputStreamClass = javaClass<InputFilter>('java/io/DataInputStream', {
  extends: 'InputStream',
  implements: ['DataInput'],
})
  .fields('InputStream in')
  .methods({
    // Games wrap a missing resource's null, and catch the exception from the first read.
    'new(InputStream?)': (self, stream) => {
      self.in = stream;
    },
    'int read()': (self) => readByte(self.in),
    'int read(byte[])': (self, target) => readBytes(self.in, target, 0, target.length),
    'int read(byte[], int, int)': (self, target, offset, length) => readBytes(self.in, target, offset, length),
    'long skip(long)': (self, count) => skip(self.in, count),
    'int available()': (self) => available(self.in),
    'void close()': (self) => invoke('InputStream', nonNull(self.in), 'void close()'),
    'boolean markSupported()': (self) => invoke('InputStream', nonNull(self.in), 'boolean markSupported()'),
    'void mark(int)': (self, limit) => invoke('InputStream', nonNull(self.in), 'void mark(int)', limit),
    'void reset()': (self) => invoke('InputStream', nonNull(self.in), 'void reset()'),

    'void readFully(byte[])': (self, target) => readFully(self, target),
    'void readFully(byte[], int, int)': readFully,
    'int skipBytes(int)': (self, wanted) => skipOn({ self, wanted, skipped: 0 }),
    'boolean readBoolean()': (self) => after(readWord(self, 1), asBoolean, null),
    'byte readByte()': (self) => after(readWord(self, 1), asByte, null),
    'int readUnsignedByte()': (self) => readWord(self, 1),
    'short readShort()': (self) => after(readWord(self, 2), asShort, null),
    'int readUnsignedShort()': (self) => readWord(self, 2),
    'char readChar()': (self) => readWord(self, 2),
    'int readInt()': (self) => readWord(self, 4),
    'long readLong()': readLong,
    'float readFloat()': (self) => after(readWord(self, 4), asFloat, null),
    'double readDouble()': (self) => after(readLong(self), asDouble, null),
    'String readUTF()': (self) => after(readWord(self, 2), readOwnText, self),
    'static String readUTF(DataInput)': (input) =>
      after(invoke('DataInput', input, 'int readUnsignedShort()'), readText, input),
  });
