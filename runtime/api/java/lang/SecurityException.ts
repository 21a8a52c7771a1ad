import { RuntimeException } from './RuntimeException.ts';

/** The suite is not allowed to do this. */
export class SecurityException extends RuntimeException {
  override name = 'java.lang.SecurityException';
}
