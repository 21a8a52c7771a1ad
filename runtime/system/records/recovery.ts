/** Makes a store again from what is sound of one that was set aside. docs/reference/storage-format.md describes it. */
import type { Storage } from '../../kernel/storage.ts';
import { damagedPrefix, decodeHeader, encode, HEADER_PART, type Header, unescapeName } from './stored-format.ts';

export interface SetAsideStore {
  /** The N of `records/ID/damaged/N/`. */
  readonly number: number;
  readonly name: string;
  readonly soundRecords: number;
  /** How many records it had, or `null` if its header was lost. */
  readonly records: number | null;
}

export interface RecoveredStore extends SetAsideStore {
  /** The sound records under their old ids, and a header that fits them, by what follows the store's prefix in a key. */
  readonly parts: ReadonlyMap<string, Uint8Array>;
}

const NEW_HEADER: Header = {
  nextId: 1,
  version: 0,
  lastModified: 0,
  shared: false,
  writable: false,
  records: 0,
  dataBytes: 0,
};

/** Oldest first. */
export async function readSetAside(storage: Storage, suiteId: string): Promise<RecoveredStore[]> {
  const prefix = damagedPrefix(suiteId);
  const found = new Map<number, { name: string; values: Map<string, Uint8Array> }>();
  for (const key of await storage.keys(prefix)) {
    const [serial, escaped, part] = key.slice(prefix.length).split('/');
    const value = await storage.read(key);
    if (!value || !isId(serial) || !part) continue;
    const store = found.get(Number(serial)) ?? { name: unescapeName(escaped), values: new Map() };
    found.set(Number(serial), store);
    store.values.set(part, value);
  }
  return [...found].sort(([a], [b]) => a - b).map(([number, { name, values }]) => ({ number, name, ...mend(values) }));
}

function mend(values: ReadonlyMap<string, Uint8Array>): Omit<RecoveredStore, 'number' | 'name'> {
  const stored = decodeHeader(values.get(HEADER_PART));
  const old = typeof stored === 'string' ? null : stored;
  const parts = new Map([...values].filter(([part]) => isId(part)));
  const soundRecords = parts.size;
  const header = { ...(old ?? NEW_HEADER), records: soundRecords, dataBytes: 0 };
  for (const [id, data] of parts) {
    header.nextId = Math.max(header.nextId, Number(id) + 1);
    header.dataBytes += data.length;
  }
  return { soundRecords, records: old?.records ?? null, parts: parts.set(HEADER_PART, encode(header)) };
}

const isId = (text: string): boolean => /^[1-9]\d{0,9}$/.test(text) && Number(text) < 2 ** 31 - 1;
