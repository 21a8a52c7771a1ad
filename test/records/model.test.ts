import fc from 'fast-check';
import { RecordStore } from '../../runtime/api/index.ts';
import { startSuite } from '../support/suite-context.ts';

const NAMES = ['a', 'a/1', '存档\ud800%0041'];
const device = { recordStoreKB: 1 };
const filter = { matches: (data) => data !== null };
const comparator = { compare: (a, b) => Math.sign((a[0] >> 6) - (b[0] >> 6)) };

const step = fc.record({
  kind: fc.constantFrom('add', 'add', 'add', 'set', 'set', 'delete', 'drop', 'commit', 'restart'),
  name: fc.constantFrom(...NAMES),
  id: fc.nat(5),
  data: fc.int8Array({ maxLength: 250, size: 'max' }),
});

/** Record stores as docs/reference/apis.md describes them. `apply` gives the result, or the name of the exception. */
class Model {
  stores = new Map(NAMES.map((name) => [name, { nextId: 1, records: new Map() }]));

  get room() {
    const records = [...this.stores.values()].flatMap((store) => [...store.records.values()]);
    return records.reduce((room, data) => room - 16 - data.length, 1024 - 48 * NAMES.length);
  }

  apply({ kind, name, id, data }) {
    const store = this.stores.get(name);
    const old = store.records.get(id);
    if (kind === 'add') {
      if (data.length + 16 > this.room) return 'RecordStoreFullException';
      store.records.set(store.nextId, data);
      return store.nextId++;
    }
    if (!old) return 'InvalidRecordIDException';
    if (kind === 'delete') store.records.delete(id);
    else if (data.length - old.length > this.room) return 'RecordStoreFullException';
    else store.records.set(id, data);
  }
}

function apply(store, { kind, id, data }) {
  try {
    if (kind === 'add') return store.addRecord(data, 0, data.length);
    return kind === 'set' ? store.setRecord(id, data, 0, data.length) : store.deleteRecord(id);
  } catch (error) {
    return error.name.split('.').at(-1);
  }
}

function idsOf(enumeration) {
  enumeration.reset();
  return Array.from({ length: enumeration.numRecords() }, () => enumeration.nextRecordId());
}

function open(name) {
  const store = RecordStore.openRecordStore(name, true);
  return { store, sorted: store.enumerateRecords(filter, comparator, true) };
}

function expectSame({ store, sorted }, { nextId, records }) {
  const stored = idsOf(store.enumerateRecords(null, null, false)).map((id) => [id, `${store.getRecord(id) ?? ''}`]);
  expect(stored).toEqual([...records].map(([id, data]) => [id, `${data}`]));
  expect(store.getNextRecordID()).toBe(nextId);
  const chosen = [...records].filter(([, data]) => data.length > 0);
  expect(idsOf(sorted)).toEqual(chosen.sort(([, a], [, b]) => comparator.compare(a, b)).map(([id]) => id));
}

test('any run of operations, commits and restarts agrees with the model', async () => {
  const agrees = async (steps) => {
    let suite = await startSuite({ device });
    const model = new Model();
    const openAll = () => new Map(NAMES.map((name) => [name, open(name)]));
    let stores = openAll();
    for (const operation of steps) {
      const { kind, name } = operation;
      if (kind === 'commit') await suite.store();
      else if (kind === 'restart') {
        await suite.store();
        suite = await startSuite({ device, storage: suite.storage });
        expect([RecordStore.listRecordStores().sort(), suite.trace]).toEqual([NAMES, []]);
        stores = openAll();
      } else if (kind === 'drop') {
        stores.get(name).store.closeRecordStore();
        RecordStore.deleteRecordStore(name);
        stores.set(name, open(name));
        model.stores.set(name, { nextId: 1, records: new Map() });
      } else expect(apply(stores.get(name).store, operation)).toBe(model.apply(operation));
      for (const each of NAMES) expectSame(stores.get(each), model.stores.get(each));
      expect(stores.get(name).store.getSizeAvailable()).toBe(Math.max(0, model.room - 16));
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 50, size: 'max' }), agrees), { numRuns: 60 });
});
