import { platform, slot } from '../../../core/context.ts';
import { SecurityException } from '../../../java/lang/SecurityException.ts';
import { STORE_ERROR } from '../../../platform/records.ts';
import { InvalidRecordIDException } from './InvalidRecordIDException.ts';
import type { RecordListener } from './RecordListener.ts';
import type { RecordStore } from './RecordStore.ts';
import { RecordStoreException } from './RecordStoreException.ts';
import { RecordStoreFullException } from './RecordStoreFullException.ts';
import { RecordStoreNotFoundException } from './RecordStoreNotFoundException.ts';
import { RecordStoreNotOpenException } from './RecordStoreNotOpenException.ts';
import type { Selection } from './selection.ts';

/** The state of a store from its first open to its last close. Opening it again creates a new one. */
export interface OpenStore {
  /** The platform's number for the store. */
  readonly number: number;
  readonly name: string;
  /** How many opens have yet to be closed. */
  opens: number;
  readonly listeners: Set<RecordListener>;
  readonly keptUpdated: Set<Selection>;
}

export const openStores = slot('rms', () => new Map<number, RecordStore>());

/** Passes on the number of a store, and turns a `STORE_ERROR` into its exception. */
export function orThrow(answer: number, name: string): number {
  switch (answer) {
    case STORE_ERROR.missing:
      throw new RecordStoreNotFoundException(`There is no record store named ${name}`);
    case STORE_ERROR.forbidden:
      throw new SecurityException(`The record store ${name} is private to its suite`);
    case STORE_ERROR.full:
      throw new RecordStoreFullException(`There is no room for the record store ${name}`);
    case STORE_ERROR.laterFormat:
      throw new RecordStoreException(`The record store ${name} was saved by a later release`);
    default:
      return answer;
  }
}

export function readable(store: OpenStore): number {
  if (store.opens === 0) throw new RecordStoreNotOpenException(`The record store ${store.name} is closed`);
  return store.number;
}

export function writable(store: OpenStore): number {
  if (platform().records.access(readable(store)) !== 'read') return store.number;
  throw new SecurityException(`The record store ${store.name} is read-only`);
}

export function hasRecord(store: OpenStore, id: number): boolean {
  return store.opens > 0 && platform().records.recordSize(store.number, id) >= 0;
}

export function recordSize(store: OpenStore, id: number): number {
  const size = platform().records.recordSize(readable(store), id);
  if (size < 0) throw new InvalidRecordIDException(`The record store ${store.name} has no record ${id}`);
  return size;
}

export function readRecord(store: OpenStore, id: number): Int8Array | null {
  return recordSize(store, id) === 0 ? null : platform().records.read(store.number, id);
}
