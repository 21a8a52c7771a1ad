import { newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../jvm/objects.ts';
import { hashOf } from '../cldc/util/equality.ts';
import { type Entry, type JavaHashtable, link, newBuckets } from '../cldc/util/hash-buckets.ts';

/** Makes a `Hashtable`. The keys are distinct strings or integers, so none of a suite's code runs. */
export function newHashtable(entries: readonly (readonly [key: Reference, element: Reference])[]): JavaObject {
  const buckets = newBuckets(2 * entries.length + 1);
  for (const [key, element] of entries) {
    link(buckets, newObject<Entry>('HashtableEntry', { hash: hashOf(key) as number, key, element }));
  }
  return newObject<JavaHashtable>('Hashtable', { buckets, count: entries.length });
}

export function boxed(value: number | boolean): JavaObject {
  return newObject<JavaObject & { value: unknown }>(typeof value === 'number' ? 'Integer' : 'Boolean', { value });
}
