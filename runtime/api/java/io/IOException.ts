import { Exception } from '../lang/Exception.ts';

/** Reading or writing failed. */
export class IOException extends Exception {
  override name = 'java.io.IOException';
}
