import { RuntimeException } from './RuntimeException.ts';

/** A method was called at a time when it cannot be. */
export class IllegalStateException extends RuntimeException {
  override name = 'java.lang.IllegalStateException';
}
