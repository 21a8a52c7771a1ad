import { IllegalArgumentException } from './IllegalArgumentException.ts';

/** A thread was started twice. */
export class IllegalThreadStateException extends IllegalArgumentException {
  override name = 'java.lang.IllegalThreadStateException';
}
