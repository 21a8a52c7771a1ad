import { Exception } from '../../../java/lang/Exception.ts';

/** An operation on a record store failed. */
export class RecordStoreException extends Exception {
  override name = 'javax.microedition.rms.RecordStoreException';
}
