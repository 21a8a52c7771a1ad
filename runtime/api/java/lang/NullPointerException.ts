import { RuntimeException } from './RuntimeException.ts';

/** `null` was given where an object is needed. */
export class NullPointerException extends RuntimeException {
  override name = 'java.lang.NullPointerException';
}
