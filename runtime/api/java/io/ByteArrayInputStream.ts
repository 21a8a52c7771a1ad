import type { Bytes } from '../../core/arrays.ts';
import { byteRange } from './byte-range.ts';
import type { InputStream } from './InputStream.ts';

/** Reads the bytes of an array, such as a record. */
export class ByteArrayInputStream implements InputStream {
  /** @internal */
  readonly $record: { readonly bytes: Uint8Array; position: number; mark: number };

  constructor(bytes: Bytes, offset = 0, length = bytes.length) {
    this.$record = { bytes: byteRange(bytes, offset, Math.min(length, bytes.length - offset)), position: 0, mark: 0 };
  }

  read(buffer?: Bytes, offset?: number, length?: number): number {
    const record = this.$record;
    const { bytes, position } = record;
    if (!buffer) return position < bytes.length ? bytes[record.position++] : -1;
    const target = byteRange(buffer, offset, length);
    if (position >= bytes.length) return -1;
    target.set(bytes.subarray(position, position + target.length));
    return this.skip(target.length);
  }

  available(): number {
    return this.$record.bytes.length - this.$record.position;
  }

  skip(count: number): number {
    const skipped = Math.max(0, Math.min(count, this.available())) | 0;
    this.$record.position += skipped;
    return skipped;
  }

  /** Remembers the position, for `reset`. */
  mark(): void {
    this.$record.mark = this.$record.position;
  }

  /** Goes back to the mark, or to the start. */
  reset(): void {
    this.$record.position = this.$record.mark;
  }

  /** There is nothing to release, so this need not be called. */
  close(): void {}
}
