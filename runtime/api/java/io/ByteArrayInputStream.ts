import type { Bytes } from '../../core/arrays.ts';
import { type ByteSource, remaining, skipOver, takeByte, takeInto } from './byte-buffers.ts';
import { byteRange } from './byte-range.ts';
import type { InputStream } from './InputStream.ts';

/** Reads the bytes of an array, such as a record. */
export class ByteArrayInputStream implements InputStream {
  /** @internal */
  readonly $record: ByteSource;

  constructor(bytes: Bytes, offset = 0, length = bytes.length) {
    const buf = byteRange(bytes, offset, Math.min(length, bytes.length - offset));
    this.$record = { buf, count: buf.length, pos: 0, markedPos: 0 };
  }

  read(buffer?: Bytes, offset?: number, length?: number): number {
    if (!buffer) return takeByte(this.$record);
    const target = byteRange(buffer, offset, length);
    return takeInto(this.$record, target, 0, target.length);
  }

  available(): number {
    return remaining(this.$record);
  }

  skip(count: number): number {
    return skipOver(this.$record, count);
  }

  /** Remembers the position, for `reset`. */
  mark(): void {
    this.$record.markedPos = this.$record.pos;
  }

  /** Goes back to the mark, or to the start. */
  reset(): void {
    this.$record.pos = this.$record.markedPos;
  }

  /** There is nothing to release, so this need not be called. */
  close(): void {}
}
