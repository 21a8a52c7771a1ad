import type { Bytes } from '../../core/arrays.ts';
import { byteRange } from './byte-range.ts';
import type { OutputStream } from './OutputStream.ts';

/** Collects bytes in an array that grows, for example to make a record. */
export class ByteArrayOutputStream implements OutputStream {
  /** @internal */
  readonly $record = { bytes: new Int8Array(32), size: 0 };

  write(data: number | Bytes, offset?: number, length?: number): void {
    const record = this.$record;
    const added = typeof data === 'number' ? [data] : byteRange(data, offset, length);
    const size = record.size + added.length;
    if (size > record.bytes.length) {
      const larger = new Int8Array(Math.max(size, record.bytes.length * 2));
      larger.set(record.bytes);
      record.bytes = larger;
    }
    record.bytes.set(added, record.size);
    record.size = size;
  }

  /** A copy of what has been written. */
  toByteArray(): Int8Array {
    return this.$record.bytes.slice(0, this.$record.size);
  }

  size(): number {
    return this.$record.size;
  }

  /** Forgets what has been written. */
  reset(): void {
    this.$record.size = 0;
  }

  flush(): void {}

  close(): void {}
}
