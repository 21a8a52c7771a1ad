import type { Header } from './stored-format.ts';

export interface SuiteIdentity {
  readonly id: string;
  readonly name: string;
  readonly vendor: string;
}

export interface Store {
  /** The id of the suite that made it. */
  readonly owner: string;
  readonly name: string;
  readonly header: Header;
  /** By id, lowest first. A value is replaced, never written to. */
  readonly records: Map<number, Uint8Array>;
}

/** A suite that has stores. */
export interface Owner extends SuiteIdentity {
  /** By name: the number of each store, or the `STORE_ERROR` that opening it gives. */
  readonly stores: Map<string, number>;
  /** The bytes that its loaded stores take. */
  used: number;
}

export interface RecordsState {
  /** The running suite first, and then the others by id. */
  readonly owners: Owner[];
  readonly stores: Map<number, Store>;
  lastStore: number;
  /** Damaged stores that were set aside during loading. They stay here until they are recorded in the trace. */
  readonly setAside: { store: string; keptAt: string }[];
  /** Changes that have not been passed to storage yet. A header is encoded only when they are taken. */
  unsaved: Map<string, Uint8Array | Header | null>;
  directoryChanged: boolean;
}

/** The bytes that a store and a record take beyond their data. Without this, empty ones would be unlimited. */
export const OVERHEAD = { store: 48, record: 16 } as const;

export function sizeOf({ header }: Store): number {
  return OVERHEAD.store + header.records * OVERHEAD.record + header.dataBytes;
}

/** The state of a suite that has no stores, on a handset where no other suite has. */
export function emptyRecords({ id, name, vendor }: SuiteIdentity): RecordsState {
  return {
    owners: [{ id, name, vendor, stores: new Map(), used: 0 }],
    stores: new Map(),
    lastStore: 0,
    setAside: [],
    unsaved: new Map(),
    directoryChanged: false,
  };
}

/** Gives a store its number, and counts it against its owner's quota. */
export function addStore(state: RecordsState, owner: Owner, store: Store): number {
  const number = ++state.lastStore;
  state.stores.set(number, store);
  owner.stores.set(store.name, number);
  owner.used += sizeOf(store);
  return number;
}
