import type { Bytes } from '../../core/arrays.ts';
import { dataOutput } from './data-format.ts';
import { encodeModifiedUtf8 } from './modified-utf8.ts';
import type { OutputStream } from './OutputStream.ts';

const format = dataOutput<OutputStream>('script.DataOutput', (stream, byte) => stream.write(byte));

/** Writes numbers and text in Java's binary forms, highest byte first. */
export class DataOutputStream implements OutputStream {
  /** @internal */
  readonly $target: OutputStream;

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
    format.writeByte(this.$target, value);
  }

  writeShort(value: number): void {
    format.writeShort(this.$target, value);
  }

  writeInt(value: number): void {
    format.writeInt(this.$target, value);
  }

  /** Takes a `number` too, such as `System.currentTimeMillis()`, and drops its fraction. */
  writeLong(value: bigint | number): void {
    format.writeLong(this.$target, typeof value === 'bigint' ? value : BigInt(Math.trunc(value)));
  }

  writeFloat(value: number): void {
    format.writeFloat(this.$target, value);
  }

  writeDouble(value: number): void {
    format.writeDouble(this.$target, value);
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
