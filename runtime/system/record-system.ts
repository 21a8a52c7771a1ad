import { type RecordsPort, STORE_ERROR, type StoreAccess } from '../api/platform/records.ts';
import { COSTS } from '../kernel/costs.ts';
import type { Changes } from '../kernel/storage.ts';
import { addStore, OVERHEAD, type Owner, type RecordsState, type Store, sizeOf } from './records/state.ts';
import { directoryKey, encode, HEADER_PART, type Header, storePrefix } from './records/stored-format.ts';
import type { Services } from './services.ts';

export { loadRecords } from './records/load.ts';
export { emptyRecords, type RecordsState } from './records/state.ts';

const NO_CHANGES: Changes = new Map();

/** Works on record stores in memory, because MIDP's calls are synchronous, and records the changes to store. */
export class RecordSystem implements RecordsPort {
  constructor(
    private readonly services: Services,
    public state: RecordsState,
  ) {
    for (const damage of state.setAside.splice(0)) services.trace.record({ kind: 'damagedStore', ...damage });
  }

  /** What has changed since the last call. Commit it whole, and before any later changes. */
  takeChanges(): Changes {
    const { state } = this;
    if (state.unsaved.size === 0 && !state.directoryChanged) return NO_CHANGES;
    const changes = new Map<string, Uint8Array | null>();
    for (const [key, value] of state.unsaved) changes.set(key, value && 'nextId' in value ? encode(value) : value);
    if (state.directoryChanged) changes.set(directoryKey(this.suite.id), this.directory());
    state.unsaved = new Map();
    state.directoryChanged = false;
    return changes;
  }

  storeCount(): number {
    return this.suite.stores.size;
  }

  storeName(index: number): string {
    return [...this.suite.stores.keys()][index];
  }

  find(name: string): number {
    return this.suite.stores.get(name) ?? STORE_ERROR.missing;
  }

  findOf(name: string, vendor: string, suite: string): number {
    // Unrelated suites can share a name and vendor, so a suite that gives its own always gets its own store.
    const isNamed = (owner: Owner) => owner.vendor === vendor && owner.name === suite;
    if (isNamed(this.suite)) return this.find(name);
    const answers = this.state.owners.filter(isNamed).flatMap((owner) => owner.stores.get(name) ?? []);
    return answers.find((answer) => answer > 0) ?? answers[0] ?? STORE_ERROR.missing;
  }

  create(name: string, shared: boolean, writable: boolean): number {
    if (this.freeBytesOf(this.suite) < OVERHEAD.store) return STORE_ERROR.full;
    const lastModified = this.services.clock.date;
    const header: Header = { nextId: 1, version: 0, lastModified, shared, writable, records: 0, dataBytes: 0 };
    const store: Store = { owner: this.suite.id, name, header, records: new Map() };
    this.saveListing(store, header);
    return addStore(this.state, this.suite, store);
  }

  remove(number: number): void {
    const store = this.ownStore(number);
    for (const id of store.records.keys()) this.save(store, id, null);
    this.saveListing(store, null);
    this.suite.used -= sizeOf(store);
    this.suite.stores.delete(store.name);
    this.state.stores.delete(number);
  }

  access(number: number): StoreAccess {
    const { owner, header } = this.store(number);
    if (owner === this.suite.id) return 'own';
    return header.writable ? 'write' : 'read';
  }

  setMode(number: number, shared: boolean, writable: boolean): void {
    const store = this.ownStore(number);
    this.saveListing(store, Object.assign(store.header, { shared, writable }));
  }

  version(number: number): number {
    return this.store(number).header.version;
  }

  lastModified(number: number): number {
    return this.store(number).header.lastModified;
  }

  size(number: number): number {
    return sizeOf(this.store(number));
  }

  sizeAvailable(number: number): number {
    return Math.max(0, this.freeBytesOf(this.ownerOf(this.store(number))) - OVERHEAD.record);
  }

  recordCount(number: number): number {
    return this.store(number).records.size;
  }

  nextRecordId(number: number): number {
    return this.store(number).header.nextId;
  }

  recordIds(number: number): Int32Array {
    const { records } = this.store(number);
    this.services.clock.spend(records.size);
    return Int32Array.from(records.keys());
  }

  recordSize(number: number, id: number): number {
    return this.store(number).records.get(id)?.length ?? -1;
  }

  read(number: number, id: number): Int8Array {
    const data = this.store(number).records.get(id);
    if (!data) throw new Error(`Store ${number} has no record ${id}`);
    this.services.clock.spend(data.length * COSTS.element);
    return new Int8Array(data);
  }

  write(number: number, id: number, data: Uint8Array): boolean {
    const store = this.writableStore(number);
    const old = store.records.get(id);
    if (!old && id !== store.header.nextId) throw new Error(`Store ${number} has no record ${id}`);
    // A store from a handset with more space may be over the limit. Writes that do not grow it still succeed.
    const growth = data.length - (old ? old.length : -OVERHEAD.record);
    if (growth > Math.max(0, this.freeBytesOf(this.ownerOf(store)))) return false;
    if (!old) store.header.nextId++;
    this.services.clock.spend(data.length * COSTS.element);
    this.change(store, id, new Uint8Array(data));
    return true;
  }

  deleteRecord(number: number, id: number): void {
    this.change(this.writableStore(number), id, null);
  }

  private change(store: Store, id: number, data: Uint8Array | null): void {
    const { header, records } = store;
    const sizeBefore = sizeOf(store);
    header.dataBytes += (data?.length ?? 0) - (records.get(id)?.length ?? 0);
    if (data) records.set(id, data);
    else records.delete(id);
    header.records = records.size;
    header.version++;
    header.lastModified = this.services.clock.date;
    this.ownerOf(store).used += sizeOf(store) - sizeBefore;
    this.save(store, id, data);
    this.save(store, HEADER_PART, header);
    this.services.clock.spend(COSTS.recordWrite);
  }

  private save(store: Store, part: number | string, value: Uint8Array | Header | null): void {
    this.state.unsaved.set(storePrefix(store.owner, store.name) + part, value);
  }

  /** Saves a change to whether a store exists or is shared. */
  private saveListing(store: Store, header: Header | null): void {
    this.save(store, HEADER_PART, header);
    this.state.directoryChanged = true;
    this.services.clock.spend(COSTS.recordWrite);
  }

  private directory(): Uint8Array | null {
    const { name, vendor, stores } = this.suite;
    if (stores.size === 0) return null;
    const names = (shared: boolean) =>
      [...stores.keys()].filter(
        (store) => (this.state.stores.get(this.find(store))?.header.shared ?? false) === shared,
      );
    return encode({ name, vendor, shared: names(true), private: names(false) });
  }

  private get suite(): Owner {
    return this.state.owners[0];
  }

  private ownerOf(store: Store): Owner {
    return this.state.owners.find(({ id }) => id === store.owner) as Owner;
  }

  private freeBytesOf(owner: Owner): number {
    return this.services.profile.recordStoreKB * 1024 - owner.used;
  }

  // The class library checks access first. These checks are for a sandboxed suite that calls the port itself.
  private store(number: number): Store {
    const store = this.state.stores.get(number);
    if (!store) throw new Error(`There is no store ${number}`);
    return store;
  }

  private writableStore(number: number): Store {
    if (this.access(number) === 'read') throw new Error(`Store ${number} is read-only`);
    return this.store(number);
  }

  private ownStore(number: number): Store {
    if (this.access(number) !== 'own') throw new Error(`Store ${number} belongs to another suite`);
    return this.store(number);
  }
}
