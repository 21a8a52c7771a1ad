import { Throwable } from './Throwable.ts';

/** A condition that a program may want to catch. */
export class Exception extends Throwable {
  override name = 'java.lang.Exception';
}
