import type { RecordStore } from './RecordStore.ts';

/** Is notified of each change to a store, after it is made and before the call that made it returns. */
export interface RecordListener {
  recordAdded(store: RecordStore, recordId: number): void;
  recordChanged(store: RecordStore, recordId: number): void;
  recordDeleted(store: RecordStore, recordId: number): void;
}
