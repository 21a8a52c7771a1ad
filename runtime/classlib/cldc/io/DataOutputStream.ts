import { after, continuation } from '../../../api/core/flow.ts';
import { dataOutput } from '../../../api/java/io/data-format.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke, newArray } from '../../../jvm/binding/helpers.ts';
import { nonNull } from '../checks.ts';
import { encodeModifiedUtf8 } from './modified-utf8.ts';
import { type OutputFilter, writeByte, writeBytes } from './streams.ts';

const format = dataOutput<OutputFilter>('DataOutputStream', writeByte);

const closeInner = continuation('DataOutputStream.close', (self: OutputFilter) =>
  invoke('OutputStream', nonNull(self.out), 'void close()'),
);

export const dataOutputStreamClass = javaClass<OutputFilter>('java/io/DataOutputStream', {
  extends: 'OutputStream',
  implements: ['DataOutput'],
})
  .fields('OutputStream out')
  .methods({
    'new(OutputStream?)': (self, stream) => {
      self.out = stream;
    },
    'void write(int)': (self, byte) => writeByte(self.out, byte),
    'void write(byte[], int, int)': (self, bytes, offset, length) => writeBytes(self.out, bytes, offset, length),
    'void flush()': (self) => invoke('OutputStream', nonNull(self.out), 'void flush()'),
    'void close()': (self) => after(invoke('OutputStream', self, 'void flush()'), closeInner, self),

    'void writeBoolean(boolean)': format.writeByte,
    'void writeByte(int)': format.writeByte,
    'void writeShort(int)': format.writeShort,
    'void writeChar(int)': format.writeShort,
    'void writeInt(int)': format.writeInt,
    'void writeLong(long)': format.writeLong,
    'void writeFloat(float)': format.writeFloat,
    'void writeDouble(double)': format.writeDouble,
    'void writeChars(String)': (self, text) => {
      const bytes = newArray('byte', 2 * text.length);
      for (let index = 0; index < text.length; index++) {
        bytes[2 * index] = text.charCodeAt(index) >> 8;
        bytes[2 * index + 1] = text.charCodeAt(index);
      }
      return writeBytes(self, bytes);
    },
    'void writeUTF(String)': (self, text) => writeBytes(self, encodeModifiedUtf8(text)),
  });
