import { lowerBound } from './sorted.ts';

/** New values by key; `null` deletes a key. */
export type Changes = ReadonlyMap<string, Uint8Array | null>;

/** The handset's persistent storage. Keys are arbitrary text, never paths. */
export interface Storage {
  /** Every key that starts with the prefix, in no particular order. */
  keys(prefix: string): Promise<string[]>;
  read(key: string): Promise<Uint8Array | undefined>;
  /** What `read` would give for each of a prefix's keys. A storage has this if it is quicker than a read for each. */
  readAll?(prefix: string): Promise<Map<string, Uint8Array | undefined>>;
  /** Stores all of the changes or none of them. Once it resolves, they survive the host's exit. */
  commit(changes: Changes): Promise<void>;
}

export async function readAll(storage: Storage, prefix: string): Promise<Map<string, Uint8Array | undefined>> {
  if (storage.readAll) return storage.readAll(prefix);
  const values = new Map<string, Uint8Array | undefined>();
  for (const key of await storage.keys(prefix)) values.set(key, await storage.read(key));
  return values;
}

/** The key prefix of each kind of data. A suite's key is a prefix and its id, and for stores also `/` and more. */
export const STORAGE_PREFIX = {
  suite: 'suite/',
  /** The record of a suite that was removed, for as long as it has kept saves or save states. */
  removedSuite: 'removed-suite/',
  archive: 'archive/',
  /** A frame of the suite, which a host shows in place of its icon. */
  picture: 'picture/',
  records: 'records/',
  /** Lists the stores that other suites may open, so that a launch need not read the stores of every suite. */
  sharedRecords: 'shared-records/',
  card: 'card/',
  /** A suite's push registrations, alarms and unread messages. */
  push: 'push/',
  /** What optional APIs keep for a suite, such as its contacts and landmarks. */
  apiData: 'api-data/',
  /** Copies of saves from before an import, a restore, an update or a removal. */
  keptSaves: 'kept-saves/',
  /** Save states: slots, and that of a game which was left running. */
  state: 'state/',
  /** The JARs that save states need, after their suite was updated or removed. */
  stateJar: 'state-jar/',
  /** Which bundled suites the handset has been given. The key ends in the suite's name. */
  bundled: 'bundled/',
  /** Values that failed their checksum, and whose keys were then used again. */
  damaged: 'damaged/',
} as const;

/** The entry of API data which says that the suite has been given a location, and so may have saved it. */
export const LOCATED_ENTRY = 'was-located';

export class MemoryStorage implements Storage {
  private readonly values = new Map<string, Uint8Array>();
  private readonly sortedKeys: string[] = [];

  async keys(prefix: string): Promise<string[]> {
    const start = lowerBound(this.sortedKeys, (key) => key < prefix);
    const end = lowerBound(this.sortedKeys, (key) => key < prefix || key.startsWith(prefix));
    return this.sortedKeys.slice(start, end);
  }

  async read(key: string): Promise<Uint8Array | undefined> {
    return this.values.get(key)?.slice();
  }

  async commit(changes: Changes): Promise<void> {
    for (const [key, value] of changes) {
      const place = lowerBound(this.sortedKeys, (other) => other < key);
      this.sortedKeys.splice(place, Number(this.values.has(key)), ...(value ? [key] : []));
      if (value === null) this.values.delete(key);
      else this.values.set(key, new Uint8Array(value));
    }
  }
}
