import { RuntimeException } from './RuntimeException.ts';

/** An index is out of range. */
export class IndexOutOfBoundsException extends RuntimeException {
  override name = 'java.lang.IndexOutOfBoundsException';
}
