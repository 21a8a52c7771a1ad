import { RecordStore } from '../../runtime/api/index.ts';
import { startSuite } from '../support/suite-context.ts';
import { thrown } from '../support/thrown.ts';

const ascending = { compare: (a, b) => Math.sign(a[0] - b[0]) };
const odd = { matches: (data) => data[0] % 2 === 1 };

let store = null;
const add = (value) => store.addRecord(Int8Array.of(value), 0, 1);
function rest(enumeration) {
  const values = [];
  while (enumeration.hasNextElement()) values.push(enumeration.nextRecord()[0]);
  return values;
}

beforeEach(async () => {
  await startSuite();
  store = RecordStore.openRecordStore('scores', true);
  for (const value of [5, 2, 9, 1]) add(value);
});

test('a new enumeration walks either way, and stops at each end', () => {
  const all = store.enumerateRecords(null, null, false);
  expect([all.hasNextElement(), all.hasPreviousElement()]).toEqual([true, true]);
  expect([all.previousRecordId(), all.previousRecord()[0], all.nextRecordId()]).toEqual([4, 9, 4]);
  expect(() => all.nextRecordId()).toThrow(thrown('InvalidRecordIDException'));
  all.reset();
  expect([all.nextRecordId(), all.hasPreviousElement()]).toEqual([1, false]);
  expect(() => all.previousRecord()).toThrow(thrown('InvalidRecordIDException'));
});

test('one that is not kept updated has stale ids and current data, until it is rebuilt', () => {
  const sorted = store.enumerateRecords(odd, ascending, false);
  store.setRecord(4, Int8Array.of(7), 0, 1);
  store.deleteRecord(1);
  expect(sorted.nextRecord()[0]).toBe(7);
  expect(() => sorted.nextRecord()).toThrow(thrown('InvalidRecordIDException'));
  sorted.keepUpdated(true);
  add(3);
  sorted.keepUpdated(false);
  add(11);
  expect([sorted.isKeptUpdated(), rest(sorted)]).toEqual([false, [3, 7, 9]]);
  sorted.rebuild();
  expect(rest(sorted)).toEqual([3, 7, 9, 11]);
});

test.each([
  ['deletes', (id) => store.deleteRecord(id)],
  ['rewrites', (id) => store.setRecord(id, store.getRecord(id), 0, 1)],
])('a loop that %s each record of a kept-updated enumeration sees each once', (_, change) => {
  const sorted = store.enumerateRecords(null, ascending, true);
  const seen = [];
  while (sorted.hasNextElement() && seen.length < 10) {
    seen.push(sorted.nextRecordId());
    change(seen.at(-1));
  }
  expect(seen).toEqual([4, 2, 1, 3]);
});

test('a record added behind the cursor is not met, and one ahead is', () => {
  const sorted = store.enumerateRecords(null, ascending, true);
  sorted.nextRecordId();
  sorted.nextRecordId();
  add(0);
  add(3);
  expect(rest(sorted)).toEqual([3, 5, 9]);
});

test('it stays in order when the store changes during a comparison, as another thread may make it', () => {
  const interruptions = [() => add(4), () => store.deleteRecord(1), () => store.setRecord(4, Int8Array.of(8), 0, 1)];
  const compare = (a, b) => {
    interruptions.pop()?.();
    return ascending.compare(a, b);
  };
  expect(rest(store.enumerateRecords(null, { compare }, true))).toEqual([2, 4, 8, 9]);
});

test('thousands of records sort without deep recursion, in n log n comparisons', () => {
  for (let count = 0; count < 20_000; count++) add((count * 37) % 101);
  let comparisons = 0;
  const compare = (a, b) => ++comparisons && ascending.compare(a, b);
  const values = rest(store.enumerateRecords({ matches: () => true }, { compare }, false));
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(comparisons).toBeLessThan(20_004 * 15);
});

test('closing the store ends it, even if the store is opened again', () => {
  const all = store.enumerateRecords(null, null, true);
  store.closeRecordStore();
  RecordStore.openRecordStore('scores', false);
  expect([all.hasNextElement(), all.hasPreviousElement()]).toEqual([false, false]);
  expect(() => all.nextRecord()).toThrow(thrown('RecordStoreNotOpenException'));
});

test('once destroyed it refuses every call, and its filter is no longer called', () => {
  const matches = jest.fn();
  const all = store.enumerateRecords({ matches }, null, true);
  all.destroy();
  add(1);
  expect(matches).toHaveBeenCalledTimes(4);
  for (const method of ['numRecords', 'hasNextElement', 'nextRecordId', 'reset', 'rebuild', 'destroy']) {
    expect(() => all[method]()).toThrow(thrown('IllegalStateException'));
  }
});
