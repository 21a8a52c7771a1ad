import type { Bytes } from '../../core/arrays.ts';
import { ByteArrayInputStream } from './ByteArrayInputStream.ts';
import { dataInput } from './data-input.ts';
import type { InputStream } from './InputStream.ts';
import { decodeModifiedUtf8 } from './modified-utf8.ts';

const format = dataInput<InputStream, Bytes>(
  'script.DataInput',
  (stream) => stream.read(),
  (stream, target, offset, length) => stream.read(target, offset, length),
);

/** Reads what a `DataOutputStream` wrote, here or in Java. Reading past the end throws `EOFException`. */
export class DataInputStream implements InputStream {
  /** @internal */
  readonly $source: InputStream;

  /** @param source A stream, or the bytes themselves. */
  constructor(source: InputStream | Bytes) {
    this.$source = ArrayBuffer.isView(source) ? new ByteArrayInputStream(source) : source;
  }

  read(buffer?: Bytes, offset?: number, length?: number): number {
    return buffer ? this.$source.read(buffer, offset, length) : this.$source.read();
  }

  /** Fills a part of `buffer`, by default all of it. */
  readFully(buffer: Bytes, offset?: number, length?: number): void {
    format.readFully(this.$source, buffer, offset, length);
  }

  readBoolean(): boolean {
    return format.readBoolean(this.$source) as boolean;
  }

  readByte(): number {
    return format.readByte(this.$source) as number;
  }

  readUnsignedByte(): number {
    return format.readUnsignedByte(this.$source) as number;
  }

  readShort(): number {
    return format.readShort(this.$source) as number;
  }

  readUnsignedShort(): number {
    return format.readUnsignedShort(this.$source) as number;
  }

  readInt(): number {
    return format.readInt(this.$source) as number;
  }

  readLong(): bigint {
    return format.readLong(this.$source) as bigint;
  }

  readFloat(): number {
    return format.readFloat(this.$source) as number;
  }

  readDouble(): number {
    return format.readDouble(this.$source) as number;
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
