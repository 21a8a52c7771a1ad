import { Throwable } from './Throwable.ts';

/** The handset's heap has no room for what was asked. */
export class OutOfMemoryError extends Throwable {
  override name = 'java.lang.OutOfMemoryError';
}
