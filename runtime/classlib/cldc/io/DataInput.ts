import { javaInterface } from '../../../jvm/binding/declaration.ts';

export const dataInputClass = javaInterface('java/io/DataInput').abstract(
  'void readFully(byte[])',
  'void readFully(byte[], int, int)',
  'int skipBytes(int)',
  'boolean readBoolean()',
  'byte readByte()',
  'int readUnsignedByte()',
  'short readShort()',
  'int readUnsignedShort()',
  'char readChar()',
  'int readInt()',
  'long readLong()',
  'float readFloat()',
  'double readDouble()',
  'String? readUTF()',
);
