import { IOException } from './IOException.ts';

/** A stream ended before the value that was being read. */
export class EOFException extends IOException {
  override name = 'java.io.EOFException';
}
