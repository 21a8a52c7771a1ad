import { RecordStoreException } from './RecordStoreException.ts';

/** The store has been closed. */
export class RecordStoreNotOpenException extends RecordStoreException {
  override name = 'javax.microedition.rms.RecordStoreNotOpenException';
}
