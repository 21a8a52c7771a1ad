import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { doubleToBits, floatToBits } from '../../../api/java/lang/bits.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke, newArray } from '../../../jvm/binding/helpers.ts';
import { highWord, lowWord } from '../../../jvm/compiler/long-math.ts';
import { nonNull } from '../checks.ts';
import { putByte } from './ByteArrayOutputStream.ts';
import { encodeModifiedUtf8 } from './modified-utf8.ts';
import { type OutputFilter, sinkOf, writeByte, writeBytes } from './streams.ts';

interface Word {
  self: OutputFilter;
  word: number;
  /** How many of its bytes, counted from the lowest, are still to be written. */
  size: number;
}

const writeWord = continuation('DataOutputStream.writeWord', ({ self, word, size }: Word): Flow<unknown> => {
  const sink = sinkOf(self);
  for (let left = size - 1; left >= 0; left--) {
    const byte = (word >>> (8 * left)) & 0xff;
    if (!sink) return after(writeByte(self, byte), writeWord, { self, word, size: left });
    putByte(sink, byte);
  }
});

function write(self: OutputFilter, word: number, size: number): Flow<unknown> {
  return writeWord.run({ self, word, size }, undefined);
}

function writeLong(self: OutputFilter, value: bigint): Flow<unknown> {
  return after(write(self, highWord(value), 4), writeWord, { self, word: lowWord(value), size: 4 });
}

const closeInner = continuation('DataOutputStream.close', (self: OutputFilter) =>
  invoke('OutputStream', nonNull(self.out), 'void close()'),
);

export const dataOutputStreamClass = javaClass<OutputFilter>('java/io/DataOutputStream', {
  extends: 'OutputStream',
  implements: ['DataOutput'],
})
  .fields('protected OutputStream out')
  .methods({
    'new(OutputStream? out)': (self, stream) => {
      self.out = stream;
    },
    'void write(int b) throws IOException': (self, byte) => writeByte(self.out, byte),
    'void write(byte[] b, int off, int len) throws IOException': (self, bytes, offset, length) =>
      writeBytes(self.out, bytes, offset, length),
    'void flush() throws IOException': (self) => invoke('OutputStream', nonNull(self.out), 'void flush()'),
    'void close() throws IOException': (self) => after(invoke('OutputStream', self, 'void flush()'), closeInner, self),

    'final void writeBoolean(boolean v) throws IOException': (self, value) => write(self, Number(value), 1),
    'final void writeByte(int v) throws IOException': (self, value) => write(self, value, 1),
    'final void writeShort(int v) throws IOException': (self, value) => write(self, value, 2),
    'final void writeChar(int v) throws IOException': (self, value) => write(self, value, 2),
    'final void writeInt(int v) throws IOException': (self, value) => write(self, value, 4),
    'final void writeLong(long v) throws IOException': writeLong,
    'final void writeFloat(float v) throws IOException': (self, value) => write(self, floatToBits(value), 4),
    'final void writeDouble(double v) throws IOException': (self, value) => writeLong(self, doubleToBits(value)),
    'final void writeChars(String s) throws IOException': (self, text) => {
      const bytes = newArray('byte', 2 * text.length);
      for (let index = 0; index < text.length; index++) {
        bytes[2 * index] = text.charCodeAt(index) >> 8;
        bytes[2 * index + 1] = text.charCodeAt(index);
      }
      return writeBytes(self, bytes);
    },
    'final void writeUTF(String str) throws IOException': (self, text) => writeBytes(self, encodeModifiedUtf8(text)),
  });
