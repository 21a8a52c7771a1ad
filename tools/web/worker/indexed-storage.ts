import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Changes, ChecksummedStorage } from '../../../runtime/index.ts';

const VERSION = 1;
const NO_ROOM = 'The browser has no room left for this site. Free some space on the disk.';

interface Schema extends DBSchema {
  values: { key: string; value: Uint8Array };
  /** `turn` counts the times that the database has been claimed. */
  claims: { key: 'turn'; value: number };
}

/** The browser did not store a commit. What was stored before it is intact. */
export class WriteRefused extends Error {
  override name = 'WriteRefused';
}

/**
 * The handset's storage, in IndexedDB. Only the last tab to claim it may write, so a tab that was asleep when another
 * took the phone over cannot wake up and store older saves.
 */
export class IndexedStorage extends ChecksummedStorage {
  private connection: Promise<IDBPDatabase<Schema>> | null = null;
  private turn = 0;

  constructor(private readonly databaseName = 'jamjar') {
    super();
  }

  async claim(): Promise<void> {
    const { store, done } = (await this.database()).transaction('claims', 'readwrite');
    const turn = ((await store.get('turn')) ?? 0) + 1;
    await Promise.all([store.put(turn, 'turn'), done]);
    this.turn = turn;
  }

  async keys(prefix: string): Promise<string[]> {
    return (await this.database()).getAllKeys('values', rangeOf(prefix));
  }

  async readAll(prefix: string): Promise<Map<string, Uint8Array | undefined>> {
    const { store } = (await this.database()).transaction('values');
    const [keys, values] = await Promise.all([store.getAllKeys(rangeOf(prefix)), store.getAll(rangeOf(prefix))]);
    return new Map(keys.map((key, index) => [key, this.check(key, values[index])]));
  }

  protected async readRaw(key: string): Promise<Uint8Array | undefined> {
    return (await this.database()).get('values', key);
  }

  protected async commitRaw(changes: Changes): Promise<void> {
    try {
      await this.write(changes);
    } catch (cause) {
      const { name, message } = cause as Error;
      throw new WriteRefused(name === 'QuotaExceededError' ? NO_ROOM : message);
    }
  }

  private async write(changes: Changes): Promise<void> {
    // By default a transaction may complete before its data is on the disk.
    const transaction = (await this.database()).transaction(['values', 'claims'], 'readwrite', {
      durability: 'strict',
    });
    const values = transaction.objectStore('values');
    const request = async () => {
      const turn = await transaction.objectStore('claims').get('turn');
      // There is no turn once the user has cleared the site's data.
      if (turn !== undefined && turn !== this.turn)
        throw new Error('The phone has moved to another tab. Reload to bring it back.');
      for (const [key, value] of changes) await (value ? values.put(value, key) : values.delete(key));
    };
    await Promise.all([
      transaction.done,
      request().catch((error: unknown) => {
        // A request that fails aborts its transaction, but one that throws before it is made does not.
        if (!transaction.error) transaction.abort();
        throw error;
      }),
    ]);
  }

  private database(): Promise<IDBPDatabase<Schema>> {
    this.connection ??= openDB<Schema>(this.databaseName, VERSION, {
      upgrade(database) {
        database.createObjectStore('values');
        database.createObjectStore('claims');
      },
      terminated: () => {
        this.connection = null;
      },
    });
    return this.connection;
  }
}

function rangeOf(prefix: string): IDBKeyRange | null {
  // Every prefix is empty or ends in ASCII, so raising its last character gives the first key that is past it.
  const past = prefix.slice(0, -1) + String.fromCharCode(prefix.charCodeAt(prefix.length - 1) + 1);
  return prefix === '' ? null : IDBKeyRange.bound(prefix, past, false, true);
}
