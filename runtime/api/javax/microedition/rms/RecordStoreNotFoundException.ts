import { RecordStoreException } from './RecordStoreException.ts';

/** There is no store of that name. */
export class RecordStoreNotFoundException extends RecordStoreException {
  override name = 'javax.microedition.rms.RecordStoreNotFoundException';
}
