import { IndexOutOfBoundsException } from './IndexOutOfBoundsException.ts';

/** An index lies outside a string. */
export class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
  override name = 'java.lang.StringIndexOutOfBoundsException';
}
