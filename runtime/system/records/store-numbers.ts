/**
 * A running suite knows its open stores by number. A state keeps the name that each number stood for, and its stores
 * are loaded from storage, so that it can reach only what a new launch could.
 */
import * as v from 'valibot';
import type { Owner, RecordsState, Store } from './state.ts';

const number = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 30));

export const storeNumbersSchema = v.object({
  lastStore: number,
  /** `owner` is `null` for the suite's own stores. */
  stores: v.map(
    number,
    v.object({ name: v.string(), owner: v.nullable(v.object({ name: v.string(), vendor: v.string() })) }),
  ),
});

export type StoreNumbers = v.InferOutput<typeof storeNumbersSchema>;

/** The id of the owner of stores that have been deleted since the state was stored. */
const NOBODY = '';

export function storeNumbersOf({ owners, stores, lastStore }: RecordsState): StoreNumbers {
  const ownerOf = (store: Store): { name: string; vendor: string } | null => {
    const { name, vendor } = owners.find(({ id }) => id === store.owner) as Owner;
    return store.owner === owners[0].id ? null : { name, vendor };
  };
  const named = Array.from(stores, ([each, store]) => [each, { name: store.name, owner: ownerOf(store) }] as const);
  return { lastStore, stores: new Map(named) };
}

/** Gives freshly loaded stores the numbers that they had. One that is gone reads as empty, and cannot be written. */
export function renumberStores(state: RecordsState, numbers: StoreNumbers): void {
  const { owners, stores } = state;
  const [self, ...others] = owners;
  const unnumbered = new Map(stores);
  const numbered = new Map<number, Store>();
  for (const [former, { name, owner }] of numbers.stores) {
    const candidates = owner
      ? others.filter((each) => each.name === owner.name && each.vendor === owner.vendor)
      : [self];
    const loaded = candidates.map((each) => each.stores.get(name) ?? 0).find((each) => unnumbered.has(each)) ?? 0;
    numbered.set(former, unnumbered.get(loaded) ?? deletedStore(name));
    unnumbered.delete(loaded);
  }
  state.lastStore = [...numbered.keys()].reduce((a, b) => Math.max(a, b), numbers.lastStore);
  for (const store of unnumbered.values()) numbered.set(++state.lastStore, store);
  stores.clear();
  for (const [each, store] of numbered) {
    stores.set(each, store);
    owners.find(({ id }) => id === store.owner)?.stores.set(store.name, each);
  }
  owners.push({ id: NOBODY, name: '', vendor: '', stores: new Map(), used: 0 });
}

function deletedStore(name: string): Store {
  const header = { nextId: 1, version: 0, lastModified: 0, shared: false, writable: false, records: 0, dataBytes: 0 };
  return { owner: NOBODY, name, header, records: new Map() };
}
