import { Exception } from './Exception.ts';

/** A thread was interrupted while it slept or waited for another. */
export class InterruptedException extends Exception {
  override name = 'java.lang.InterruptedException';
}
