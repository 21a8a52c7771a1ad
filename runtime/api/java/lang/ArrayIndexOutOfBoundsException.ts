import { IndexOutOfBoundsException } from './IndexOutOfBoundsException.ts';

/** An index lies outside an array. */
export class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
  override name = 'java.lang.ArrayIndexOutOfBoundsException';
}
