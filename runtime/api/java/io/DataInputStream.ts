import type { Bytes } from '../../core/arrays.ts';
import { ByteArrayInputStream } from './ByteArrayInputStream.ts';
import { EOFException } from './EOFException.ts';
import type { InputStream } from './InputStream.ts';
import { decodeModifiedUtf8 } from './modified-utf8.ts';

/** Reads what a `DataOutputStream` wrote, here or in Java. Reading past the end throws `EOFException`. */
export class DataInputStream implements InputStream {
  /** @internal */
  readonly $source: InputStream;
  /** @internal */
  readonly $bytes = new Uint8Array(8);
  /** @internal */
  readonly $view = new DataView(this.$bytes.buffer);

  /** @param source A stream, or the bytes themselves. */
  constructor(source: InputStream | Bytes) {
    this.$source = ArrayBuffer.isView(source) ? new ByteArrayInputStream(source) : source;
  }

  read(buffer?: Bytes, offset?: number, length?: number): number {
    return buffer ? this.$source.read(buffer, offset, length) : this.$source.read();
  }

  /** Fills a part of `buffer`, by default all of it. */
  readFully(buffer: Bytes, offset = 0, length = buffer.length - offset): void {
    for (let done = 0; done < length; ) {
      const count = this.$source.read(buffer, offset + done, length - done);
      if (count < 0) throw new EOFException(`The stream ended ${length - done} bytes too soon`);
      done += count;
    }
  }

  readBoolean(): boolean {
    return this.readByte() !== 0;
  }

  readByte(): number {
    return take(this, 1).getInt8(0);
  }

  readUnsignedByte(): number {
    return take(this, 1).getUint8(0);
  }

  readShort(): number {
    return take(this, 2).getInt16(0);
  }

  readUnsignedShort(): number {
    return take(this, 2).getUint16(0);
  }

  readInt(): number {
    return take(this, 4).getInt32(0);
  }

  readLong(): bigint {
    return take(this, 8).getBigInt64(0);
  }

  readFloat(): number {
    return take(this, 4).getFloat32(0);
  }

  readDouble(): number {
    return take(this, 8).getFloat64(0);
  }

  /** One UTF-16 unit, as a string. */
  readChar(): string {
    return String.fromCharCode(this.readUnsignedShort());
  }

  readUTF(): string {
    const bytes = new Uint8Array(this.readUnsignedShort());
    this.readFully(bytes);
    return decodeModifiedUtf8(bytes);
  }

  available(): number {
    return this.$source.available();
  }

  skip(count: number): number {
    return this.$source.skip(count);
  }

  skipBytes(count: number): number {
    return this.skip(count);
  }

  close(): void {
    this.$source.close();
  }
}

/** Reads the bytes of one number. A byte at a time is quicker than making a view of so few. */
function take({ $source, $bytes, $view }: DataInputStream, count: number): DataView {
  for (let index = 0; index < count; index++) {
    const byte = $source.read();
    if (byte < 0) throw new EOFException(`The stream ended ${count - index} bytes too soon`);
    $bytes[index] = byte;
  }
  return $view;
}
