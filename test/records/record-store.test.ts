import { RecordStore } from '../../runtime/api/index.ts';
import { startSuite } from '../support/suite-context.ts';
import { thrown } from '../support/thrown.ts';

const add = (store, ...bytes) => store.addRecord(Int8Array.from(bytes), 0, bytes.length);

let suite = null;
let store = null;
beforeEach(async () => {
  suite = await startSuite({ device: { recordStoreKB: 1 } });
  store = RecordStore.openRecordStore('saves', true);
});

test('names have 1 to 32 characters, and their case counts', () => {
  for (const name of ['', 'x'.repeat(33)]) {
    expect(() => RecordStore.openRecordStore(name, true)).toThrow(thrown('IllegalArgumentException'));
  }
  expect(RecordStore.openRecordStore('x'.repeat(32), true).getName()).toHaveLength(32);
  expect(() => RecordStore.openRecordStore('Saves', false)).toThrow(thrown('RecordStoreNotFoundException'));
});

test('a store stays open until every open is closed, and only then can be deleted', () => {
  expect(RecordStore.openRecordStore('saves', false)).toBe(store);
  store.closeRecordStore();
  expect(() => RecordStore.deleteRecordStore('saves')).toThrow(thrown('RecordStoreException'));
  store.closeRecordStore();
  for (const method of ['getName', 'getNumRecords', 'getSize', 'getRecord', 'deleteRecord', 'closeRecordStore']) {
    expect(() => store[method](1)).toThrow(thrown('RecordStoreNotOpenException'));
  }
  RecordStore.deleteRecordStore('saves');
  expect(RecordStore.listRecordStores()).toBeNull();
  expect(() => RecordStore.deleteRecordStore('saves')).toThrow(thrown('RecordStoreNotFoundException'));
});

test('data is copied in and out, and an empty record is null', () => {
  const data = Int8Array.of(1, -2, 3, 4);
  store.addRecord(data, 1, 2);
  data.fill(0);
  store.getRecord(1).fill(0);
  expect(store.getRecord(1, data, 2)).toBe(2);
  expect([...data]).toEqual([0, 0, -2, 3]);
  expect(store.getRecord(store.addRecord(null, 0, 0))).toBeNull();
  expect(store.getRecord(2, data, 0)).toBe(0);
});

test('bad arguments change nothing', () => {
  add(store, 1, 2);
  const outside = thrown('ArrayIndexOutOfBoundsException');
  expect(() => store.getRecord(1, new Int8Array(2), 1)).toThrow(outside);
  expect(() => store.addRecord(new Int8Array(2), 1, 2)).toThrow(outside);
  expect(() => store.setRecord(1, new Int8Array(2), 0, -1)).toThrow(outside);
  expect(() => store.addRecord(null, 0, 1)).toThrow(thrown('NullPointerException'));
  expect(() => store.setRecord(2, null, 0, 0)).toThrow(thrown('InvalidRecordIDException'));
  expect(() => store.setMode(2, true)).toThrow(thrown('IllegalArgumentException'));
  expect([store.getVersion(), store.getNextRecordID()]).toEqual([1, 2]);
});

test("a change is stamped with the handset's date", () => {
  const made = store.getLastModified();
  suite.advance(5000);
  add(store, 1);
  expect(store.getLastModified() - made).toBe(5000n);
});

test("the quota is the profile's, shared by the suite's stores, and all that is offered can be used", () => {
  const other = RecordStore.openRecordStore('other', true);
  const room = store.getSizeAvailable();
  expect(() => store.addRecord(new Int8Array(room + 1), 0, room + 1)).toThrow(thrown('RecordStoreFullException'));
  expect(store.addRecord(new Int8Array(room), 0, room)).toBe(1);
  expect(store.getSize() + other.getSize()).toBe(1024);
  expect(() => add(other)).toThrow(thrown('RecordStoreFullException'));
  expect(() => RecordStore.openRecordStore('third', true)).toThrow(thrown('RecordStoreFullException'));
  store.deleteRecord(1);
  expect(other.getSizeAvailable()).toBe(room);
});

test('a save from a handset with more space can be rewritten, but cannot grow', async () => {
  const roomy = await startSuite();
  RecordStore.openRecordStore('big', true).addRecord(new Int8Array(5000), 0, 5000);
  await roomy.store();
  await startSuite({ device: { recordStoreKB: 1 }, storage: roomy.storage });
  const big = RecordStore.openRecordStore('big', false);
  big.setRecord(1, new Int8Array(5000), 0, 5000);
  expect(big.getSizeAvailable()).toBe(0);
  expect(() => add(big)).toThrow(thrown('RecordStoreFullException'));
});

test('listeners are told of each change once, after it is made, until the store closes', () => {
  const heard = [];
  const hear = (change) => (source, id) => heard.push([change, id, source.getNumRecords()]);
  const listener = { recordAdded: hear('added'), recordChanged: hear('changed'), recordDeleted: hear('deleted') };
  store.addRecordListener(listener);
  store.addRecordListener(listener);
  expect(add(store, 1)).toBe(1);
  store.setRecord(1, null, 0, 0);
  store.deleteRecord(1);
  store.removeRecordListener(listener);
  add(store);
  store.addRecordListener(listener);
  store.closeRecordStore();
  add(RecordStore.openRecordStore('saves', false));
  expect(heard).toEqual([
    ['added', 1, 1],
    ['changed', 1, 1],
    ['deleted', 1, 0],
  ]);
});

describe('sharing', () => {
  const visit = () => startSuite({ storage: suite.storage, suite: { id: 'guest', name: 'Guest', vendor: 'Other' } });
  const open = (name) => RecordStore.openRecordStore(name, 'Jamjar', 'Test');

  beforeEach(async () => {
    add(RecordStore.openRecordStore('read', true, RecordStore.AUTHMODE_ANY, false), 7);
    RecordStore.openRecordStore('write', true, RecordStore.AUTHMODE_ANY, true);
    await suite.store();
  });

  test('a suite that names itself reaches its private stores, and the mode of an existing store is kept', async () => {
    expect(open('saves')).toBe(store);
    RecordStore.openRecordStore('saves', true, RecordStore.AUTHMODE_ANY, true);
    await suite.store();
    await visit();
    expect(() => open('saves')).toThrow(thrown('SecurityException'));
  });

  test('another suite gets only what the mode allows', async () => {
    await visit();
    expect(RecordStore.listRecordStores()).toBeNull();
    expect(() => open('absent')).toThrow(thrown('RecordStoreNotFoundException'));
    expect(() => RecordStore.deleteRecordStore('write')).toThrow(thrown('RecordStoreNotFoundException'));
    const read = open('read');
    expect([...read.getRecord(1)]).toEqual([7]);
    const changes = [
      () => add(read),
      () => read.setRecord(1, null, 0, 0),
      () => read.deleteRecord(1),
      () => open('write').setMode(0, false),
    ];
    for (const change of changes) expect(change).toThrow(thrown('SecurityException'));
  });

  test("the owner sees another suite's writes, and can take access away", async () => {
    const guest = await visit();
    add(open('write'), 9);
    await guest.store();
    const owner = await startSuite({ storage: suite.storage });
    expect([...open('write').getRecord(1)]).toEqual([9]);
    open('write').setMode(RecordStore.AUTHMODE_PRIVATE, true);
    await owner.store();
    await visit();
    expect(() => open('write')).toThrow(thrown('SecurityException'));
  });
});
