/**
 * The records of an enumeration, in order. Building one and keeping it updated are the same job: placing a record by
 * binary search. Another thread may change the store during any call to the filter or comparator.
 */
import { after, call, continuation, type Flow } from '../../../core/flow.ts';
import { hasRecord, type OpenStore, readRecord } from './open-store.ts';
import type { RecordComparator } from './RecordComparator.ts';
import type { RecordFilter } from './RecordFilter.ts';

export interface Selection {
  readonly store: OpenStore;
  readonly filter: RecordFilter | null;
  readonly comparator: RecordComparator | null;
  /** Records that are equivalent, or have no comparator, go by id. */
  readonly ids: number[];
  readonly members: Set<number>;
  /** The index of the record last given out, or halfway between two if that has gone. `null` before the first step. */
  cursor: number | null;
  /** Counts changes to `ids`, so that a search can tell that its bounds are stale. */
  revision: number;
}

/** A record that is to be put in a selection, if the filter takes it. */
export interface Candidate {
  readonly selection: Selection;
  readonly id: number;
  /** Whether the cursor was on it when it changed. */
  readonly wasCurrent?: boolean;
}

interface Search {
  /** Worked through from the end. */
  readonly candidates: Candidate[];
  readonly candidate: Candidate;
  readonly revision: number;
  low: number;
  high: number;
}

export function clear(selection: Selection): void {
  selection.ids.length = 0;
  selection.members.clear();
  selection.cursor = null;
  selection.revision++;
}

/** Takes a record out, and returns what would put it back. */
export function withdraw(selection: Selection, id: number): Candidate {
  if (!selection.members.delete(id)) return { selection, id };
  const index = selection.ids.indexOf(id);
  const wasCurrent = index === selection.cursor;
  selection.ids.splice(index, 1);
  selection.revision++;
  if (selection.cursor !== null && index <= selection.cursor) selection.cursor -= wasCurrent ? 0.5 : 1;
  return { selection, id, wasCurrent };
}

function insert({ selection, id, wasCurrent }: Candidate, index: number): void {
  selection.ids.splice(index, 0, id);
  selection.members.add(id);
  selection.revision++;
  if (selection.cursor === null) return;
  // A loop that rewrites each record it is given must not be given that record again.
  if (wasCurrent && selection.cursor === index - 0.5) selection.cursor = index;
  else if (index <= selection.cursor) selection.cursor++;
}

/** Places the candidates, last first, emptying the array. */
export function place(candidates: Candidate[]): Flow<void> {
  for (let candidate = candidates.pop(); candidate; candidate = candidates.pop()) {
    const { store, filter } = candidate.selection;
    if (!hasRecord(store, candidate.id)) continue;
    if (filter) {
      const matches = call('RecordFilter', filter, 'matches', readRecord(store, candidate.id));
      return after(matches, filtered, { candidates, candidate });
    }
    const comparison = narrow(newSearch(candidates, candidate));
    if (comparison) return comparison;
  }
}

function newSearch(candidates: Candidate[], candidate: Candidate): Search {
  const { revision, ids } = candidate.selection;
  return { candidates, candidate, revision, low: 0, high: ids.length };
}

/** Returns the next comparison to be made, or nothing once the search is over. */
function narrow(search: Search): Flow<void> | undefined {
  const { selection, id } = search.candidate;
  const { store, comparator, ids } = selection;
  if (!hasRecord(store, id) || selection.members.has(id)) return;
  while (search.low < search.high) {
    const other = ids[middleOf(search)];
    if (!comparator || !hasRecord(store, other)) halve(search, 0);
    else {
      const order = call('RecordComparator', comparator, 'compare', readRecord(store, id), readRecord(store, other));
      return after(order, compared, search);
    }
  }
  insert(search.candidate, search.low);
}

function middleOf({ low, high }: Search): number {
  return (low + high) >> 1;
}

function halve(search: Search, order: number): void {
  const { selection, id } = search.candidate;
  const middle = middleOf(search);
  if ((order || id - selection.ids[middle]) < 0) search.high = middle;
  else search.low = middle + 1;
}

const filtered = continuation(
  'rms.filtered',
  ({ candidates, candidate }: Pick<Search, 'candidates' | 'candidate'>, matches: boolean): Flow<void> =>
    (matches ? narrow(newSearch(candidates, candidate)) : undefined) ?? place(candidates),
);

const compared = continuation('rms.compared', (search: Search, order: number): Flow<void> => {
  const { candidates, candidate } = search;
  const isStale = search.revision !== candidate.selection.revision;
  if (!isStale) halve(search, order);
  return narrow(isStale ? newSearch(candidates, candidate) : search) ?? place(candidates);
});
