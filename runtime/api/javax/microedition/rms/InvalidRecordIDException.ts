import { RecordStoreException } from './RecordStoreException.ts';

/** The store has no record with that id, or an enumeration has run out. */
export class InvalidRecordIDException extends RecordStoreException {
  override name = 'javax.microedition.rms.InvalidRecordIDException';
}
