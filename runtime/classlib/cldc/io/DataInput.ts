import { javaInterface } from '../../../jvm/binding/declaration.ts';

export const dataInputClass = javaInterface('java/io/DataInput').abstract(
  'void readFully(byte[] b) throws IOException',
  'void readFully(byte[] b, int off, int len) throws IOException',
  'int skipBytes(int n) throws IOException',
  'boolean readBoolean() throws IOException',
  'byte readByte() throws IOException',
  'int readUnsignedByte() throws IOException',
  'short readShort() throws IOException',
  'int readUnsignedShort() throws IOException',
  'char readChar() throws IOException',
  'int readInt() throws IOException',
  'long readLong() throws IOException',
  'float readFloat() throws IOException',
  'double readDouble() throws IOException',
  'String? readUTF() throws IOException',
);
