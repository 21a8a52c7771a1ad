import { javaClass } from '../../../jvm/binding/declaration.ts';
import { BYTE_SOURCE_METHODS, type ByteSource } from './byte-source.ts';

function construct(self: ByteSource, bytes: Int8Array, offset: number, length: number): void {
  self.buf = bytes;
  self.pos = offset;
  self.markedPos = offset;
  self.count = Math.min((offset + length) | 0, bytes.length);
}

export const byteArrayInputStreamClass = javaClass<ByteSource>('java/io/ByteArrayInputStream', {
  extends: 'InputStream',
})
  .fields('protected byte[] buf', 'protected int pos', 'protected int count', 'protected int mark as markedPos')
  .methods(BYTE_SOURCE_METHODS)
  .methods({
    'new(byte[] buf)': (self, bytes) => construct(self, bytes, 0, bytes.length),
    'new(byte[] buf, int offset, int length)': construct,
  });
