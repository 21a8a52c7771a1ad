import type { InputStream } from './InputStream.ts';

/** Reads all that is left of a TypeScript suite's stream. A Java stream is read by its binding. */
export function readRemaining(stream: InputStream): Uint8Array {
  const bytes = new Uint8Array(stream.available());
  stream.read(bytes);
  return bytes;
}
