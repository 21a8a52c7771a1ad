import type { Bytes } from '../../core/arrays.ts';
import { encodeModifiedUtf8 } from './modified-utf8.ts';
import type { OutputStream } from './OutputStream.ts';

// The Java library has its own copy, which writes a byte at a time because a subclass may filter them. In the sandbox,
// that takes three times as long as a `DataView` for an int, and six times as long for a long.

/** Writes numbers and text in Java's binary forms, highest byte first. */
export class DataOutputStream implements OutputStream {
  /** @internal */
  readonly $target: OutputStream;
  /** @internal */
  readonly $bytes = new Uint8Array(8);
  /** @internal */
  readonly $view = new DataView(this.$bytes.buffer);

  constructor(target: OutputStream) {
    this.$target = target;
  }

  write(data: number | Bytes, offset?: number, length?: number): void {
    this.$target.write(data, offset, length);
  }

  writeBoolean(value: boolean): void {
    this.write(value ? 1 : 0);
  }

  writeByte(value: number): void {
    this.$view.setInt8(0, value);
    this.write(this.$bytes, 0, 1);
  }

  writeShort(value: number): void {
    this.$view.setInt16(0, value);
    this.write(this.$bytes, 0, 2);
  }

  writeInt(value: number): void {
    this.$view.setInt32(0, value);
    this.write(this.$bytes, 0, 4);
  }

  /** Takes a `number` too, such as `System.currentTimeMillis()`, and drops its fraction. */
  writeLong(value: bigint | number): void {
    this.$view.setBigInt64(0, typeof value === 'bigint' ? value : BigInt(Math.trunc(value)));
    this.write(this.$bytes, 0, 8);
  }

  writeFloat(value: number): void {
    this.$view.setFloat32(0, value);
    this.write(this.$bytes, 0, 4);
  }

  writeDouble(value: number): void {
    this.$view.setFloat64(0, value);
    this.write(this.$bytes, 0, 8);
  }

  /** Writes the first UTF-16 unit of a string. */
  writeChar(char: string): void {
    this.writeShort(char.charCodeAt(0));
  }

  /** Writes each UTF-16 unit, and no length. */
  writeChars(text: string): void {
    for (let index = 0; index < text.length; index++) this.writeChar(text[index]);
  }

  /** Writes text with its length. It may take 65,535 bytes at most. */
  writeUTF(text: string): void {
    this.write(encodeModifiedUtf8(text));
  }

  flush(): void {
    this.$target.flush();
  }

  close(): void {
    this.$target.close();
  }
}
