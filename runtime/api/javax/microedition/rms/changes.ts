import { after, call, continuation, type Flow } from '../../../core/flow.ts';
import type { RecordListener } from './RecordListener.ts';
import type { RecordStore } from './RecordStore.ts';
import { place, withdraw } from './selection.ts';

interface Announcement {
  readonly store: RecordStore;
  readonly change: keyof RecordListener;
  readonly id: number;
  /** The listeners that have not been notified yet. */
  readonly listeners: RecordListener[];
}

/** Brings enumerations up to date with a change, and then tells the listeners. The answer is the record's id. */
export function announce(store: RecordStore, change: keyof RecordListener, id: number): Flow<number> {
  const { keptUpdated, listeners } = store.$record;
  const candidates = [...keptUpdated].map((selection) => withdraw(selection, id));
  return after(place(candidates), notifyNext, { store, change, id, listeners: [...listeners] });
}

const notifyNext = continuation('rms.notifyNext', (announcement: Announcement): Flow<number> => {
  const { store, change, id, listeners } = announcement;
  const listener = listeners.shift();
  return listener ? after(call('RecordListener', listener, change, store, id), notifyNext, announcement) : id;
});
