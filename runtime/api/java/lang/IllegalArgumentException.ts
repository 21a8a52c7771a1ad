import { RuntimeException } from './RuntimeException.ts';

/** A method was given a value that it does not accept. */
export class IllegalArgumentException extends RuntimeException {
  override name = 'java.lang.IllegalArgumentException';
}
