import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { dataInput } from '../../../api/java/io/data-input.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke, newArray } from '../../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { nonNull } from '../checks.ts';
import { skipOver } from './byte-source.ts';
import { decodeModifiedUtf8 } from './modified-utf8.ts';
import { available, type InputFilter, readByte, readBytes, sourceOf } from './streams.ts';

/** As on Sun's handsets, a number's bytes come from `read()`, which a subclass may filter. */
const format = dataInput<InputFilter, Int8Array>('DataInputStream', readByte, (self, ...range) =>
  readBytes(self.in, ...range),
);

const asText = continuation('DataInputStream.asText', decodeModifiedUtf8);
const readOwnText = continuation('DataInputStream.readOwnText', (self: InputFilter, length: number) => {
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

    'void readFully(byte[])': format.readFully,
    'void readFully(byte[], int, int)': format.readFully,
    'int skipBytes(int)': (self, wanted) => continueSkipping({ self, wanted, skipped: 0 }),
    'boolean readBoolean()': format.readBoolean,
    'byte readByte()': format.readByte,
    'int readUnsignedByte()': format.readUnsignedByte,
    'short readShort()': format.readShort,
    'int readUnsignedShort()': format.readUnsignedShort,
    'char readChar()': format.readUnsignedShort,
    'int readInt()': format.readInt,
    'long readLong()': format.readLong,
    'float readFloat()': format.readFloat,
    'double readDouble()': format.readDouble,
    'String readUTF()': (self) => after(format.readUnsignedShort(self), readOwnText, self),
    'static String readUTF(DataInput)': (input) =>
      after(invoke('DataInput', input, 'int readUnsignedShort()'), readText, input),
  });
