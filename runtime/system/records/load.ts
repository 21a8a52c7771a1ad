import { STORE_ERROR } from '../../api/platform/records.ts';
import { STORAGE_PREFIX, type Storage } from '../../kernel/storage.ts';
import { addStore, emptyRecords, type Owner, type RecordsState, type Store, type SuiteIdentity } from './state.ts';
import {
  damagedPrefix,
  decodeDirectory,
  decodeHeader,
  directoryKey,
  HEADER_PART,
  storeNameOf,
  storePrefix,
  storesPrefix,
  suiteOfDirectory,
  type Unreadable,
} from './stored-format.ts';

/** Reads all that a suite can reach: its own stores, and those that other suites share. */
export async function loadRecords(storage: Storage, suite: SuiteIdentity): Promise<RecordsState> {
  const state = emptyRecords(suite);
  await loadOwnStores(storage, state);
  for (const key of (await storage.keys(STORAGE_PREFIX.sharedRecords)).sort()) {
    if (suiteOfDirectory(key) !== suite.id) await loadSharedStores(storage, state, suiteOfDirectory(key));
  }
  return state;
}

async function loadOwnStores(storage: Storage, state: RecordsState): Promise<void> {
  const [suite] = state.owners;
  const keysByName = new Map<string, string[]>();
  for (const key of (await storage.keys(storesPrefix(suite.id))).sort()) {
    const name = storeNameOf(suite.id, key);
    if (!keysByName.get(name)?.push(key)) keysByName.set(name, [key]);
  }
  for (const [name, keys] of keysByName) {
    const store = await readStore(storage, suite.id, name, keys);
    if (store === 'damaged') state.setAside.push({ store: name, keptAt: await setAside(storage, suite.id, keys) });
    else if (store === 'laterFormat') suite.stores.set(name, STORE_ERROR.laterFormat);
    else addStore(state, suite, store);
  }
  const directoryIsLost = decodeDirectory(await storage.read(directoryKey(suite.id))) === 'damaged';
  state.directoryChanged = state.setAside.length > 0 || (directoryIsLost && suite.stores.size > 0);
}

async function loadSharedStores(storage: Storage, state: RecordsState, id: string): Promise<void> {
  const directory = decodeDirectory(await storage.read(directoryKey(id)));
  if (typeof directory === 'string') return;
  const owner: Owner = { id, name: directory.name, vendor: directory.vendor, stores: new Map(), used: 0 };
  state.owners.push(owner);
  for (const name of directory.private) owner.stores.set(name, STORE_ERROR.forbidden);
  for (const name of directory.shared) {
    const store = await readStore(storage, id, name, await storage.keys(storePrefix(id, name)));
    // A damaged store is left for its owner to set aside, and is missing until then.
    if (store === 'damaged') continue;
    if (store === 'laterFormat') owner.stores.set(name, STORE_ERROR.laterFormat);
    else if (store.header.shared) addStore(state, owner, store);
    else owner.stores.set(name, STORE_ERROR.forbidden);
  }
}

async function readStore(storage: Storage, owner: string, name: string, keys: string[]): Promise<Store | Unreadable> {
  const prefix = storePrefix(owner, name);
  const header = decodeHeader(await storage.read(prefix + HEADER_PART));
  if (typeof header === 'string') return header;

  const ids = keys.filter((key) => key !== prefix + HEADER_PART).map((key) => Number(key.slice(prefix.length)));
  const records = new Map<number, Uint8Array>();
  let dataBytes = 0;
  for (const id of ids.sort((a, b) => a - b)) {
    const data = id >= 1 && id < header.nextId ? await storage.read(prefix + id) : undefined;
    if (!data) return 'damaged';
    records.set(id, new Uint8Array(data));
    dataBytes += data.length;
  }
  if (records.size !== header.records || dataBytes !== header.dataBytes) return 'damaged';
  return { owner, name, header, records };
}

/** Moves the keys of a store to a place that nothing else has used, and returns the prefix of that place. */
async function setAside(storage: Storage, suiteId: string, keys: string[]): Promise<string> {
  let serial = 1;
  while ((await storage.keys(`${damagedPrefix(suiteId)}${serial}/`)).length > 0) serial++;
  const place = `${damagedPrefix(suiteId)}${serial}/`;
  const changes = new Map<string, Uint8Array | null>();
  for (const key of keys) {
    changes.set(place + key.slice(storesPrefix(suiteId).length), (await storage.read(key)) ?? null);
    changes.set(key, null);
  }
  await storage.commit(changes);
  return place;
}
