/**
 * The entries of a `Hashtable`. Games draw and update in enumeration order, so the layout is the same as on handsets:
 * chains with the newest entry first, in a table that grows to twice its size plus one.
 */
import { after, continuation, type Flow, Pending } from '../../../api/core/flow.ts';
import { isString, newReferenceArray, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject, Reference, ReferenceArray } from '../../../jvm/objects.ts';
import { equalsOf, hashOf } from './equality.ts';

export interface Entry extends JavaObject {
  hash: number;
  key: Reference;
  element: Reference;
  next: Entry | null;
}

export type Buckets = ReferenceArray<Entry>;

export interface JavaHashtable extends JavaObject {
  buckets: Buckets;
  count: number;
}

/** A search for a key. It ends with `entry` at the key's entry, or null. */
export interface Lookup {
  table: JavaHashtable;
  key: Reference;
  hash: number;
  entry: Entry | null;
}

export function newBuckets(count: number): Buckets {
  return newReferenceArray('Object', count) as Buckets;
}

function indexIn(buckets: Buckets, hash: number): number {
  return (hash & 0x7fffffff) % buckets.length;
}

export function link(buckets: Buckets, entry: Entry): void {
  const index = indexIn(buckets, entry.hash);
  entry.next = buckets[index];
  buckets[index] = entry;
}

/** Takes an entry out, unless a key's `equals` or another thread has done so since it was found. */
export function unlink(table: JavaHashtable, entry: Entry): void {
  const index = indexIn(table.buckets, entry.hash);
  let previous: Entry | null = null;
  for (let current = table.buckets[index]; current !== entry; current = current.next) {
    if (!current) return;
    previous = current;
  }
  if (previous) previous.next = entry.next;
  else table.buckets[index] = entry.next;
  table.count--;
}

/** In the order of an enumeration. */
export function entriesOf({ buckets, count }: JavaHashtable): Entry[] {
  spendOnElements(buckets.length + count);
  const entries: Entry[] = [];
  for (let index = buckets.length - 1; index >= 0; index--) {
    for (let entry = buckets[index]; entry; entry = entry.next) entries.push(entry);
  }
  return entries;
}

export function isFull({ buckets, count }: JavaHashtable): boolean {
  return count >= Math.floor(buckets.length * 0.75);
}

export function rehash(table: JavaHashtable): void {
  const buckets = newBuckets(2 * table.buckets.length + 1);
  for (const entry of entriesOf(table)) link(buckets, entry);
  table.buckets = buckets;
}

function walk(lookup: Lookup, first: Entry | null): Flow<Lookup> {
  for (lookup.entry = first; lookup.entry; lookup.entry = lookup.entry.next) {
    const { hash, key } = lookup.entry;
    spendOnElements(1);
    const found = hash === lookup.hash && equalsOf(key)(key, lookup.key);
    if (found instanceof Pending) return after(found, continueWalking, lookup);
    if (found) break;
  }
  return lookup;
}

const continueWalking = continuation(
  'Hashtable.continueWalking',
  (lookup: Lookup, found: boolean): Flow<Lookup> => (found ? lookup : walk(lookup, lookup.entry?.next ?? null)),
);

const walkBucket = continuation('Hashtable.walkBucket', (lookup: Lookup, hash: number) => {
  const { buckets } = lookup.table;
  lookup.hash = hash;
  return walk(lookup, buckets[indexIn(buckets, hash)]);
});

export function lookUp(table: JavaHashtable, key: Reference): Flow<Lookup> {
  return after(hashOf(key), walkBucket, { table, key, hash: 0, entry: null });
}

/**
 * A fast path for the usual key, a string that is itself in the table. It takes the handset as long as `lookUp`. For
 * any other key it takes no time, and gives `null`.
 */
export function entryOfSameString({ buckets }: JavaHashtable, key: Reference): Entry | null {
  if (!isString(key)) return null;
  const { hash, value } = key;
  let entry = buckets[indexIn(buckets, hash)];
  let visited = 1;
  for (; entry !== null && entry.hash !== hash; entry = entry.next) visited++;
  if (entry === null || entry.key !== key) return null;
  // Hashing, walking and comparing.
  spendOnElements(value.length);
  for (; visited > 0; visited--) spendOnElements(1);
  spendOnElements(value.length);
  return entry;
}
