import type { Bytes } from '../../core/arrays.ts';
import { append, type ByteBuffer, written } from './byte-buffers.ts';
import { byteRange } from './byte-range.ts';
import type { OutputStream } from './OutputStream.ts';

/** Collects bytes in an array that grows, for example to make a record. */
export class ByteArrayOutputStream implements OutputStream {
  /** @internal */
  readonly $record: ByteBuffer = { buf: new Int8Array(32), count: 0 };

  write(data: number | Bytes, offset?: number, length?: number): void {
    append(this.$record, typeof data === 'number' ? [data] : byteRange(data, offset, length), copy);
  }

  /** A copy of what has been written. */
  toByteArray(): Int8Array {
    return copy(written(this.$record), this.$record.count);
  }

  size(): number {
    return this.$record.count;
  }

  /** Forgets what has been written. */
  reset(): void {
    this.$record.count = 0;
  }

  flush(): void {}

  close(): void {}
}

function copy(bytes: Bytes, length: number): Int8Array {
  const array = new Int8Array(length);
  array.set(bytes);
  return array;
}
