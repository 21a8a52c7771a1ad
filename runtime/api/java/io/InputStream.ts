import type { Bytes } from '../../core/arrays.ts';

/** A source of bytes. */
export interface InputStream {
  /** The next byte, from 0 to 255, or -1 at the end. */
  read(): number;
  /** Fills a part of `buffer`, as far as there are bytes. Returns how many it read, or -1 at the end. */
  read(buffer: Bytes, offset?: number, length?: number): number;
  /** How many bytes are left. */
  available(): number;
  /** Returns how many bytes were skipped. */
  skip(count: number): number;
  close(): void;
}
