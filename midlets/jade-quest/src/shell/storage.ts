/** The saved game and the options. Each is one record in a store of its own: a version, and then JSON. */
import {
  ByteArrayOutputStream,
  DataInputStream,
  DataOutputStream,
  RecordStore,
  RecordStoreException,
} from 'jamjar/midp';
import type { Saved } from '../rules/progress.ts';
import type { Language } from './texts.ts';

const VERSION = 1;
const RECORD = 1;

export interface Options {
  /** Until the player chooses one, it is the handset's. */
  language?: Language;
  music: boolean;
  sounds: boolean;
}

interface Stores {
  game: Saved;
  options: Options;
}

/** Why nothing was loaded. An unreadable record is left unchanged. */
export type LoadFailure = 'missing' | 'newer' | 'damaged';

export function load<Name extends keyof Stores>(name: Name): Stores[Name] | LoadFailure {
  try {
    return withStore(name, (store) => {
      if (store.getNumRecords() === 0) return 'missing';
      const input = new DataInputStream(store.getRecord(RECORD) ?? new Int8Array());
      return input.readUnsignedShort() > VERSION ? 'newer' : JSON.parse(input.readUTF());
    });
  } catch {
    return 'damaged';
  }
}

/** Returns false if the handset has no room. */
export function save<Name extends keyof Stores>(name: Name, value: Stores[Name]): boolean {
  const buffer = new ByteArrayOutputStream();
  const output = new DataOutputStream(buffer);
  output.writeShort(VERSION);
  output.writeUTF(JSON.stringify(value));
  const bytes = buffer.toByteArray();
  try {
    withStore(name, (store) => {
      if (store.getNumRecords() === 0) store.addRecord(bytes, 0, bytes.length);
      else store.setRecord(RECORD, bytes, 0, bytes.length);
    });
    return true;
  } catch (error) {
    if (error instanceof RecordStoreException) return false;
    throw error;
  }
}

function withStore<Result>(name: string, use: (store: RecordStore) => Result): Result {
  const store = RecordStore.openRecordStore(name, true);
  try {
    return use(store);
  } finally {
    store.closeRecordStore();
  }
}
