import { after, continuation, type Flow, Pending } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, newObject, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { synchronize } from '../../../jvm/binding/synchronized.ts';
import type { JavaObject, Reference } from '../../../jvm/objects.ts';
import { equalsOf } from './equality.ts';
import {
  type Buckets,
  type Entry,
  entriesOf,
  entryOfSameString,
  isFull,
  type JavaHashtable,
  type Lookup,
  link,
  lookUp,
  newBuckets,
  rehash,
  unlink,
} from './hash-buckets.ts';
import { list } from './listing.ts';

const DEFAULT_CAPACITY = 11;

/** A place in a walk from the last bucket to the first. */
interface Cursor {
  buckets: Buckets;
  index: number;
  entry: Entry | null;
}

interface HashtableEnumeration extends JavaObject, Cursor {
  part: 'key' | 'element';
}

function startOf({ buckets }: JavaHashtable): Cursor {
  return { buckets, index: buckets.length, entry: null };
}

function peek(cursor: Cursor): Entry | null {
  const from = cursor.index;
  while (!cursor.entry && cursor.index > 0) cursor.entry = cursor.buckets[--cursor.index];
  spendOnElements(1 + from - cursor.index);
  return cursor.entry;
}

function construct(self: JavaHashtable, capacity: number): void {
  if (capacity < 0) throw exception('IllegalArgumentException', `Negative capacity: ${capacity}`);
  self.buckets = newBuckets(Math.max(1, capacity));
}

const isFound = continuation('Hashtable.isFound', (_: null, { entry }: Lookup) => entry !== null);
const elementFound = continuation('Hashtable.get', (_: null, { entry }: Lookup) => entry?.element ?? null);

const removeFound = continuation('Hashtable.remove', (_: null, { table, entry }: Lookup) => {
  if (entry) unlink(table, entry);
  return entry?.element ?? null;
});

const add = continuation('Hashtable.add', ({ table, entry }: { table: JavaHashtable; entry: Entry }) => {
  link(table.buckets, entry);
  table.count++;
  return null;
});

function replaceElement(entry: Entry, element: Reference): Reference {
  const old = entry.element;
  entry.element = element;
  return old;
}

const store = continuation('Hashtable.put', (element: Reference, lookup: Lookup): Flow<Reference | null> => {
  const { table, key, hash, entry } = lookup;
  if (entry) return replaceElement(entry, element);
  const addition = { table, entry: newObject<Entry>('HashtableEntry', { hash, key, element }) };
  return after(isFull(table) ? invoke('Hashtable', table, 'void rehash()') : undefined, add, addition);
});

const continueContains = continuation(
  'Hashtable.contains',
  (state: { cursor: Cursor; wanted: Reference }, wasFound: boolean): Flow<boolean> => {
    if (wasFound) return true;
    for (let entry = peek(state.cursor); entry; entry = peek(state.cursor)) {
      state.cursor.entry = entry.next;
      const found = equalsOf(entry.element)(entry.element, state.wanted);
      if (found) return found instanceof Pending ? after(found, continueContains, state) : true;
    }
    return false;
  },
);

function enumerate(self: JavaHashtable, part: HashtableEnumeration['part']): JavaObject {
  return newObject<HashtableEnumeration>('HashtableEnumeration', { ...startOf(self), part });
}

export const hashtableClass = javaClass<JavaHashtable>('java/util/Hashtable')
  .state({ buckets: null, count: 0 })
  .methods({
    'new()': (self) => construct(self, DEFAULT_CAPACITY),
    'new(int initialCapacity)': construct,
    'int size()': (self) => self.count,
    'boolean isEmpty()': (self) => self.count === 0,
    'Enumeration keys()': (self) => enumerate(self, 'key'),
    'Enumeration elements()': (self) => enumerate(self, 'element'),
    'boolean contains(Object value)': (self, wanted) => continueContains.run({ cursor: startOf(self), wanted }, false),
    'boolean containsKey(Object key)': (self, key) =>
      entryOfSameString(self, key) !== null || after(lookUp(self, key), isFound, null),
    'Object? get(Object key)': (self, key) =>
      entryOfSameString(self, key)?.element ?? after(lookUp(self, key), elementFound, null),
    'Object? put(Object key, Object value)': (self, key, element) => {
      const entry = entryOfSameString(self, key);
      return entry ? replaceElement(entry, element) : after(lookUp(self, key), store, element);
    },
    'Object? remove(Object key)': (self, key) => after(lookUp(self, key), removeFound, null),
    'protected void rehash()': rehash,
    'void clear()': (self) => {
      spendOnElements(self.buckets.length);
      self.buckets.fill(null);
      self.count = 0;
    },
    'String toString()': (self) => {
      const items: Reference[] = [];
      for (const { key, element } of entriesOf(self)) items.push(key, element);
      return list(items, '{}', ['=', ', ']);
    },
  });

synchronize(hashtableClass, ['int size()', 'boolean isEmpty()', 'void rehash()']);

export const hashtableEntryClass = javaClass<Entry>('jamjar/HashtableEntry').state({
  hash: 0,
  key: null,
  element: null,
  next: null,
});

export const hashtableEnumerationClass = javaClass<HashtableEnumeration>('jamjar/HashtableEnumeration', {
  implements: ['Enumeration'],
})
  .state({ buckets: null, index: 0, entry: null, part: 'key' })
  .methods({
    'boolean hasMoreElements()': (self) => peek(self) !== null,
    'Object? nextElement()': (self) => {
      const entry = peek(self);
      if (!entry) throw exception('NoSuchElementException');
      self.entry = entry.next;
      return entry[self.part];
    },
  });
