import { RecordStore } from '../../runtime/api/index.ts';
import { withRecovered } from '../../runtime/jam/saves/recovered-saves.ts';
import { MemoryStorage } from '../../runtime/kernel/storage.ts';
import { changesBetween, readSaves } from '../../runtime/saves/saves.ts';
import { readSetAside } from '../../runtime/system/records/recovery.ts';
import { startSuite } from '../support/suite-context.ts';
import format1 from './format-1.json';

const SCORES = 'records/test/stores/High%0020scores/';

/** Damages the sample, lets the suite make a new store of that name, and then recovers the old one. */
async function recoverAfterLosing(part) {
  const storage = new MemoryStorage();
  const entries = Object.entries(format1).filter(([key]) => key !== SCORES + part);
  await storage.commit(new Map(entries.map(([key, text]) => [key, Buffer.from(text, 'latin1')])));
  const first = await startSuite({ storage });
  const fresh = RecordStore.openRecordStore('High scores', true);
  for (const byte of [7, 8]) fresh.addRecord(Int8Array.of(byte), 0, 1);
  await first.store();

  const [found, ...others] = await readSetAside(storage, 'test');
  expect(others).toEqual([]);
  const present = await readSaves(storage, 'test');
  await storage.commit(changesBetween('test', present, withRecovered('test', present, found)));
  const second = await startSuite({ storage });
  expect(second.trace).toEqual([]);
  expect(RecordStore.listRecordStores().sort()).toEqual(['High scores', '存/1']);
  return { found, storage, second, store: RecordStore.openRecordStore('High scores', false) };
}

test('a store that lost a record comes back with the others, under their ids, and is shared again', async () => {
  const { found, store, storage, second } = await recoverAfterLosing('3');
  expect(found).toMatchObject({ number: 1, name: 'High scores', soundRecords: 1, records: 2 });
  expect([store.getNumRecords(), store.getNextRecordID(), [...store.getRecord(1)]]).toEqual([1, 4, [0, -128, -1]]);
  await second.store();
  await startSuite({ storage, suite: { id: 'guest', name: 'Guest', vendor: 'Other' } });
  expect(RecordStore.openRecordStore('High scores', 'Jamjar', 'Test').getNumRecords()).toBe(1);
});

test('a store that lost its header comes back with all of its records', async () => {
  const { found, store } = await recoverAfterLosing('header');
  expect(found).toMatchObject({ soundRecords: 2, records: null });
  expect([store.getNumRecords(), store.getNextRecordID(), [...store.getRecord(1)]]).toEqual([2, 4, [0, -128, -1]]);
});
