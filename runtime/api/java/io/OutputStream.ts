import type { Bytes } from '../../core/arrays.ts';

/** Somewhere to write bytes. */
export interface OutputStream {
  /** Writes the low eight bits of a number, or a part of an array. */
  write(data: number | Bytes, offset?: number, length?: number): void;
  flush(): void;
  close(): void;
}
