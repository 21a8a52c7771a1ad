import { areEqualBytes } from '../kernel/bytes.ts';
import { type Changes, LOCATED_ENTRY, STORAGE_PREFIX, type Storage } from '../kernel/storage.ts';

/** All that a suite has stored: its record stores, memory card and API data, by their keys with the suite's id left out. */
export type Saves = ReadonlyMap<string, Uint8Array>;

export const SAVE_PREFIXES = [
  STORAGE_PREFIX.records,
  STORAGE_PREFIX.sharedRecords,
  STORAGE_PREFIX.card,
  STORAGE_PREFIX.apiData,
];
const STORE_HEADER_KEY = /^records\/stores\/.*\/header$/;
export const LOCATED_KEY = STORAGE_PREFIX.apiData + LOCATED_ENTRY;

export function mayHoldLocation(saves: Saves): boolean {
  return saves.has(LOCATED_KEY);
}

export function isSaveKey(key: string): boolean {
  return SAVE_PREFIXES.some((prefix) => key.startsWith(prefix));
}

/**
 * Whether saves with these keys hold a record or a file. Many games create an empty record store as they start,
 * and that must never count as progress that could take the place of real saves.
 */
export function holdsData(saveKeys: Iterable<string>): boolean {
  return [...saveKeys].some(
    (key) => key !== LOCATED_KEY && !STORE_HEADER_KEY.test(key) && !key.startsWith(STORAGE_PREFIX.sharedRecords),
  );
}

/** Converts a storage key to a key of `Saves`; `null` if it does not belong to this suite. */
export function saveKeyOf(suiteId: string, storedKey: string): string | null {
  const prefix = SAVE_PREFIXES.find((each) => storedKey.startsWith(`${each}${suiteId}/`));
  return prefix ? prefix + storedKey.slice(prefix.length + suiteId.length + 1) : null;
}

function storedKeyOf(suiteId: string, saveKey: string): string {
  const afterPrefix = saveKey.indexOf('/') + 1;
  return `${saveKey.slice(0, afterPrefix)}${suiteId}/${saveKey.slice(afterPrefix)}`;
}

export async function storedKeysOf(storage: Storage, suiteId: string): Promise<string[]> {
  return (await Promise.all(SAVE_PREFIXES.map((prefix) => storage.keys(`${prefix}${suiteId}/`)))).flat().sort();
}

/** A damaged value is left out. */
export async function readSaves(storage: Storage, suiteId: string): Promise<Map<string, Uint8Array>> {
  const keys = await storedKeysOf(storage, suiteId);
  const values = await Promise.all(keys.map((key) => storage.read(key)));
  return new Map(keys.flatMap((key, i) => (values[i] ? [[saveKeyOf(suiteId, key) as string, values[i]]] : [])));
}

/** The storage changes that turn a suite's `present` saves into the `wanted` ones. */
export function changesBetween(suiteId: string, present: Saves, wanted: Saves): Changes {
  const changes = new Map<string, Uint8Array | null>();
  for (const key of present.keys()) if (!wanted.has(key)) changes.set(storedKeyOf(suiteId, key), null);
  for (const [key, value] of wanted) {
    const old = present.get(key);
    if (!old || !areEqualBytes(old, value)) changes.set(storedKeyOf(suiteId, key), value);
  }
  return changes;
}
