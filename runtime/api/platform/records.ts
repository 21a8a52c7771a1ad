/** Why a store cannot be opened. These are negative, and the number of a store is positive. */
export const STORE_ERROR = { missing: -1, forbidden: -2, full: -3, laterFormat: -4 } as const;

/** Whose a store is, and what this suite may do with it. */
export type StoreAccess = 'own' | 'write' | 'read';

/** The record stores that a suite can reach. It knows each by a number that lasts until the store is removed. */
export interface RecordsPort {
  /** How many stores are the suite's own. */
  storeCount(): number;
  storeName(index: number): string;
  /** One of the suite's own stores, or a `STORE_ERROR`. */
  find(name: string): number;
  /** A store of the suite that has this vendor and name, which may be this one, or a `STORE_ERROR`. */
  findOf(name: string, vendor: string, suite: string): number;
  /** Makes a store that `find` says is missing. Returns its number, or `STORE_ERROR.full`. */
  create(name: string, shared: boolean, writable: boolean): number;
  remove(store: number): void;
  access(store: number): StoreAccess;
  setMode(store: number, shared: boolean, writable: boolean): void;

  version(store: number): number;
  /** In milliseconds since 1970. */
  lastModified(store: number): number;
  /** The room that the store takes, overhead included. */
  size(store: number): number;
  /** The most data that one more record could hold. */
  sizeAvailable(store: number): number;
  recordCount(store: number): number;
  nextRecordId(store: number): number;
  /** In the order in which the records were added. */
  recordIds(store: number): Int32Array;

  /** -1 if there is no such record. */
  recordSize(store: number, id: number): number;
  /** A copy of a record that exists. */
  read(store: number, id: number): Int8Array;
  /** Stores a copy as a record that exists, or as a new one if `id` is the next id. False means that there is no room. */
  write(store: number, id: number, data: Uint8Array): boolean;
  deleteRecord(store: number, id: number): void;
}
