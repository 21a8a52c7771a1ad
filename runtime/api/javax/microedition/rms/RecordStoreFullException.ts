import { RecordStoreException } from './RecordStoreException.ts';

/** The suite's stores have used up the room that the handset gives them. */
export class RecordStoreFullException extends RecordStoreException {
  override name = 'javax.microedition.rms.RecordStoreFullException';
}
