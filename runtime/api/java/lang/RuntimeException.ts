import { Exception } from './Exception.ts';

/** A mistake in the program, which any method may report. */
export class RuntimeException extends Exception {
  override name = 'java.lang.RuntimeException';
}
