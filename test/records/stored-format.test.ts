import { RecordStore } from '../../runtime/api/index.ts';
import { MemoryStorage } from '../../runtime/kernel/storage.ts';
import { startSuite } from '../support/suite-context.ts';
import { thrown } from '../support/thrown.ts';
// Storage as format 1 leaves it, a character to a byte. Users have such data: never change this file.
import format1 from './format-1.json';

const SCORES = 'records/test/stores/High%0020scores/';
const guest = { id: 'guest', name: 'Guest', vendor: 'Other' };

async function storageOf(changes = {}) {
  const storage = new MemoryStorage();
  const entries = Object.entries({ ...format1, ...changes });
  await storage.commit(
    new Map(entries.map(([key, text]) => [key, text === null ? null : Buffer.from(text, 'latin1')])),
  );
  return storage;
}

async function contents(storage, prefix) {
  const entry = async (key) => [key.slice(prefix.length), Buffer.from(await storage.read(key)).toString('latin1')];
  return Object.fromEntries(await Promise.all((await storage.keys(prefix)).map(entry)));
}

test('format 1 opens, for its owner and for others', async () => {
  const { system, storage } = await startSuite({ storage: await storageOf() });
  expect(RecordStore.listRecordStores().sort()).toEqual(['High scores', '存/1']);
  const store = RecordStore.openRecordStore('High scores', false);
  expect([[...store.getRecord(1)], store.getRecord(3)]).toEqual([[0, -128, -1], null]);
  expect([store.getNextRecordID(), store.getVersion(), store.getLastModified()]).toEqual([4, 5, 1180699200123n]);
  expect(system.records.takeChanges().size).toBe(0);

  await startSuite({ storage, suite: guest });
  expect(RecordStore.openRecordStore('High scores', 'Jamjar', 'Test').getNumRecords()).toBe(2);
});

test('a change writes one record and a header, however large the store', async () => {
  const { system } = await startSuite();
  const store = RecordStore.openRecordStore('log', true);
  for (let count = 0; count < 1000; count++) store.addRecord(null, 0, 0);
  system.records.takeChanges();
  store.setRecord(500, Int8Array.of(1), 0, 1);
  expect([...system.records.takeChanges().keys()]).toEqual([
    'records/test/stores/log/500',
    'records/test/stores/log/header',
  ]);
});

test('deleting every store leaves nothing behind', async () => {
  const { storage, store } = await startSuite({ storage: await storageOf() });
  for (const name of RecordStore.listRecordStores()) RecordStore.deleteRecordStore(name);
  await store();
  expect(await storage.keys('')).toEqual([]);
});

test.each([
  ['a header that is cut short', { [`${SCORES}header`]: '{"format":1,"nex' }],
  ['a header that lacks fields', { [`${SCORES}header`]: '{"format":1}' }],
  ['no header', { [`${SCORES}header`]: null }],
  ['a record missing', { [`${SCORES}3`]: null }],
  ['a record cut short', { [`${SCORES}1`]: 'x' }],
  ['a record that was never added', { [`${SCORES}3`]: null, [`${SCORES}9`]: '' }],
])('a store with %s is set aside whole and reported, and the suite starts without it', async (_, damage) => {
  const storage = await storageOf(damage);
  const before = await contents(storage, SCORES);
  const { trace, store } = await startSuite({ storage });
  expect(trace).toEqual([{ kind: 'damagedStore', store: 'High scores', keptAt: 'records/test/damaged/1/' }]);
  expect(RecordStore.listRecordStores()).toEqual(['存/1']);
  RecordStore.openRecordStore('High scores', true).addRecord(null, 0, 0);
  await store();
  expect((await startSuite({ storage })).trace).toEqual([]);

  await storage.commit(new Map([[`${SCORES}header`, null]]));
  expect((await startSuite({ storage })).trace).toMatchObject([{ keptAt: 'records/test/damaged/2/' }]);
  expect(await contents(storage, 'records/test/damaged/1/High%0020scores/')).toEqual(before);
});

test("a later release's store is refused by name and left as it is", async () => {
  const storage = await storageOf({ [`${SCORES}header`]: '{"format":2}' });
  const before = await contents(storage, '');
  const { store } = await startSuite({ storage });
  expect(() => RecordStore.openRecordStore('High scores', true)).toThrow('High scores was saved by a later release');
  expect(() => RecordStore.deleteRecordStore('High scores')).toThrow(thrown('RecordStoreException'));
  await store();
  expect(await contents(storage, '')).toEqual(before);
});

test('a lost directory is written again when its suite next runs', async () => {
  const storage = await storageOf({ 'shared-records/test/directory': '?' });
  await startSuite({ storage, suite: guest });
  const open = () => RecordStore.openRecordStore('High scores', 'Jamjar', 'Test');
  expect(open).toThrow(thrown('RecordStoreNotFoundException'));
  await (await startSuite({ storage })).store();
  await startSuite({ storage, suite: guest });
  expect(open().getNumRecords()).toBe(2);
});
