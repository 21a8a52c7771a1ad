import {
  ByteArrayInputStream,
  ByteArrayOutputStream,
  DataInputStream,
  DataOutputStream,
  RecordStore,
} from 'jamjar/midp';

const STORE = 'best';
/** A store numbers its records from 1. */
const RECORD = 1;

export function loadBest(): number {
  const store = RecordStore.openRecordStore(STORE, true);
  const record = store.getNumRecords() > 0 ? store.getRecord(RECORD) : null;
  store.closeRecordStore();
  return record ? new DataInputStream(new ByteArrayInputStream(record)).readInt() : 0;
}

export function saveBest(score: number): void {
  const bytes = new ByteArrayOutputStream();
  new DataOutputStream(bytes).writeInt(score);
  const record = bytes.toByteArray();
  const store = RecordStore.openRecordStore(STORE, true);
  if (store.getNumRecords() > 0) store.setRecord(RECORD, record, 0, record.length);
  else store.addRecord(record, 0, record.length);
  store.closeRecordStore();
}
