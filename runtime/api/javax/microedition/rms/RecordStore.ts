import { type Bytes, isWithin, unsigned } from '../../../core/arrays.ts';
import { platform } from '../../../core/context.ts';
import { after, complete, continuation, type Flow } from '../../../core/flow.ts';
import { ArrayIndexOutOfBoundsException } from '../../../java/lang/ArrayIndexOutOfBoundsException.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { NullPointerException } from '../../../java/lang/NullPointerException.ts';
import { SecurityException } from '../../../java/lang/SecurityException.ts';
import { STORE_ERROR } from '../../../platform/records.ts';
import { announce } from './changes.ts';
import { type OpenStore, openStores, orThrow, readable, readRecord, recordSize, writable } from './open-store.ts';
import type { RecordComparator } from './RecordComparator.ts';
import type { RecordEnumeration } from './RecordEnumeration.ts';
import type { RecordFilter } from './RecordFilter.ts';
import type { RecordListener } from './RecordListener.ts';
import { RecordStoreException } from './RecordStoreException.ts';
import { RecordStoreFullException } from './RecordStoreFullException.ts';
import { StoreEnumeration } from './StoreEnumeration.ts';

const MAX_NAME_LENGTH = 32;

/** A named, persistent set of byte arrays. Ids start at 1, and are never reused. */
export class RecordStore {
  static readonly AUTHMODE_PRIVATE = 0;
  static readonly AUTHMODE_ANY = 1;

  /** @internal */
  readonly $record: OpenStore;

  private constructor(number: number, name: string) {
    this.$record = { number, name, opens: 0, listeners: new Set(), keptUpdated: new Set() };
  }

  /** Opens one of the suite's stores, whose name has 1 to 32 characters. Each open needs a close of its own. */
  static openRecordStore(name: string, createIfNecessary: boolean): RecordStore;
  /** The last two arguments say what other suites may do, and count only if the store is made now. */
  static openRecordStore(name: string, createIfNecessary: boolean, authmode: number, writable: boolean): RecordStore;
  /** Opens a store that another suite shares. */
  static openRecordStore(name: string, vendorName: string, suiteName: string): RecordStore;
  static openRecordStore(
    name: string,
    createOrVendor: boolean | string,
    authmodeOrSuite: number | string = RecordStore.AUTHMODE_PRIVATE,
    othersMayWrite = false,
  ): RecordStore {
    if (name.length === 0 || name.length > MAX_NAME_LENGTH) {
      throw new IllegalArgumentException(`The name of a record store has 1 to ${MAX_NAME_LENGTH} characters`);
    }
    const { records } = platform();
    let answer =
      typeof createOrVendor === 'string'
        ? records.findOf(name, createOrVendor, authmodeOrSuite as string)
        : records.find(name);
    if (answer === STORE_ERROR.missing && createOrVendor === true) {
      answer = records.create(name, isShared(authmodeOrSuite as number), othersMayWrite);
    }
    const number = orThrow(answer, name);
    const store = openStores().get(number) ?? new RecordStore(number, name);
    openStores().set(number, store);
    store.$record.opens++;
    return store;
  }

  /** Deletes one of the suite's stores, which must not be open. */
  static deleteRecordStore(name: string): void {
    const number = orThrow(platform().records.find(name), name);
    if (openStores().has(number)) throw new RecordStoreException(`The record store ${name} is open`);
    platform().records.remove(number);
  }

  /** The names of the suite's stores, or `null` if it has none. */
  static listRecordStores(): string[] | null {
    const { records } = platform();
    const length = records.storeCount();
    return length === 0 ? null : Array.from({ length }, (_, index) => records.storeName(index));
  }

  /** The last close drops the listeners and ends the enumerations. */
  closeRecordStore(): void {
    const number = readable(this.$record);
    if (--this.$record.opens > 0) return;
    this.$record.listeners.clear();
    openStores().delete(number);
  }

  /** Says whether other suites may open the store, and whether they may change it. */
  setMode(authmode: number, writable: boolean): void {
    const { records } = platform();
    const number = readable(this.$record);
    if (records.access(number) !== 'own') throw new SecurityException("Only a store's own suite may set its mode");
    records.setMode(number, isShared(authmode), writable);
  }

  getName(): string {
    readable(this.$record);
    return this.$record.name;
  }

  /** A number that rises with every change to the records. */
  getVersion(): number {
    return platform().records.version(readable(this.$record));
  }

  getLastModified(): bigint {
    return BigInt(platform().records.lastModified(readable(this.$record)));
  }

  getNumRecords(): number {
    return platform().records.recordCount(readable(this.$record));
  }

  /** The bytes that the store takes, overhead included. */
  getSize(): number {
    return platform().records.size(readable(this.$record));
  }

  /** The most bytes that one more record could hold. */
  getSizeAvailable(): number {
    return platform().records.sizeAvailable(readable(this.$record));
  }

  getNextRecordID(): number {
    return platform().records.nextRecordId(readable(this.$record));
  }

  getRecordSize(recordId: number): number {
    return recordSize(this.$record, recordId);
  }

  /** A copy of the record, or `null` if it is empty. */
  getRecord(recordId: number): Int8Array | null;
  /** Copies the record into a buffer, and returns its size. */
  getRecord(recordId: number, buffer: Bytes, offset: number): number;
  getRecord(recordId: number, buffer?: Bytes, offset = 0): Int8Array | null | number {
    const data = readRecord(this.$record, recordId);
    if (!buffer) return data;
    if (data) span(buffer, offset, data.length).set(data);
    return data?.length ?? 0;
  }

  /** Returns the id of the new record. `data` may be `null` if `numBytes` is 0. */
  addRecord(data: Bytes | null, offset: number, numBytes: number): number {
    return complete(this.$addRecord(data, offset, numBytes));
  }

  /** @internal */
  $addRecord(data: Bytes | null, offset: number, numBytes: number): Flow<number> {
    const recordId = platform().records.nextRecordId(writable(this.$record));
    write(this.$record, recordId, span(data, offset, numBytes));
    return announce(this, 'recordAdded', recordId);
  }

  /** Replaces a record with data of any size. */
  setRecord(recordId: number, data: Bytes | null, offset: number, numBytes: number): void {
    complete(this.$setRecord(recordId, data, offset, numBytes));
  }

  /** @internal */
  $setRecord(recordId: number, data: Bytes | null, offset: number, numBytes: number): Flow<unknown> {
    checkChange(this.$record, recordId);
    write(this.$record, recordId, span(data, offset, numBytes));
    return announce(this, 'recordChanged', recordId);
  }

  deleteRecord(recordId: number): void {
    complete(this.$deleteRecord(recordId));
  }

  /** @internal */
  $deleteRecord(recordId: number): Flow<unknown> {
    checkChange(this.$record, recordId);
    platform().records.deleteRecord(this.$record.number, recordId);
    return announce(this, 'recordDeleted', recordId);
  }

  addRecordListener(listener: RecordListener | null): void {
    if (listener) this.$record.listeners.add(listener);
  }

  removeRecordListener(listener: RecordListener | null): void {
    if (listener) this.$record.listeners.delete(listener);
  }

  /** With no filter it has every record, and with no comparator they come oldest first. */
  enumerateRecords(
    filter: RecordFilter | null,
    comparator: RecordComparator | null,
    keepUpdated: boolean,
  ): RecordEnumeration {
    return complete(this.$enumerateRecords(filter, comparator, keepUpdated));
  }

  /** @internal */
  $enumerateRecords(
    filter: RecordFilter | null,
    comparator: RecordComparator | null,
    keepUpdated: boolean,
  ): Flow<RecordEnumeration> {
    readable(this.$record);
    const enumeration = new StoreEnumeration(this.$record, filter, comparator, keepUpdated);
    return after(enumeration.$rebuild(), built, enumeration);
  }
}

const built = continuation('rms.built', (enumeration: RecordEnumeration) => enumeration);

function isShared(authmode: number): boolean {
  if (authmode !== RecordStore.AUTHMODE_PRIVATE && authmode !== RecordStore.AUTHMODE_ANY) {
    throw new IllegalArgumentException(`${authmode} is not an authorization mode`);
  }
  return authmode === RecordStore.AUTHMODE_ANY;
}

function checkChange(store: OpenStore, recordId: number): void {
  writable(store);
  recordSize(store, recordId);
}

function span(bytes: Bytes | null, offset: number, length: number): Uint8Array {
  if (length === 0) return new Uint8Array(0);
  if (!bytes) throw new NullPointerException('Only an empty record may be null');
  if (isWithin(bytes.length, offset, length)) return unsigned(bytes, offset, length);
  throw new ArrayIndexOutOfBoundsException(`${length} bytes from ${offset} do not lie within ${bytes.length}`);
}

function write(store: OpenStore, recordId: number, data: Uint8Array): void {
  if (platform().records.write(store.number, recordId, data)) return;
  throw new RecordStoreFullException(`The record store ${store.name} has no room for ${data.length} bytes`);
}
