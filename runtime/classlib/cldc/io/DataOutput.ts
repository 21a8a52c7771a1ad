import { javaInterface } from '../../../jvm/binding/declaration.ts';

export const dataOutputClass = javaInterface('java/io/DataOutput').abstract(
  'void write(int)',
  'void write(byte[])',
  'void write(byte[], int, int)',
  'void writeBoolean(boolean)',
  'void writeByte(int)',
  'void writeShort(int)',
  'void writeChar(int)',
  'void writeInt(int)',
  'void writeLong(long)',
  'void writeFloat(float)',
  'void writeDouble(double)',
  'void writeChars(String)',
  'void writeUTF(String)',
);
