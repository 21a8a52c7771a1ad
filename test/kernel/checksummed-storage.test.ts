import { ChecksummedStorage, Handset, MemoryStorage } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';

class ChecksummedMemory extends ChecksummedStorage {
  disk = new MemoryStorage();
  keys = (prefix) => this.disk.keys(prefix);
  readRaw = (key) => this.disk.read(key);
  commitRaw = (changes) => this.disk.commit(changes);

  /** Alters a byte of the first value whose key fits, and returns what is then stored. */
  async damage(pattern) {
    const key = (await this.keys('')).find((each) => pattern.test(each));
    const bytes = await this.disk.read(key);
    bytes[bytes.length >> 3] ^= 1;
    await this.disk.commit(new Map([[key, bytes]]));
    return bytes;
  }

  async rescued() {
    return Promise.all((await this.keys('damaged/')).map((key) => this.read(key)));
  }
}

async function phoneWith(fixture) {
  const storage = new ChecksummedMemory();
  const handset = await handsetWith(fixtureNamed(`suites/${fixture}`), { storage });
  const [{ id }] = handset.suites;
  const run = async () => {
    const heard = [];
    const stop = handset.subscribe(
      ({ kind, text, store }) => (text ?? store) && heard.push(text ?? `${kind} ${store}`),
    );
    await handset.launch(id);
    await handset.advance(5000, { stopAtEnd: true });
    stop();
    return heard;
  };
  await run();
  return { storage, handset, id, run };
}

test('a value ends in the CRC-32C of its key and itself', async () => {
  const storage = new ChecksummedMemory();
  await storage.commit(new Map([['1234', Buffer.from('56789')]]));
  // The check value that the algorithm's definition gives for "123456789" is e3069283.
  expect(Buffer.from(await storage.disk.read('1234')).toString('hex')).toBe('3536373839839206e3');
});

test('any altered bit, a cut or another key makes a value read as missing, and is reported once', async () => {
  const reported = [];
  const storage = new ChecksummedMemory((key) => reported.push(key));
  await storage.commit(new Map([['a', Uint8Array.of(1, 2)]]));
  const sound = await storage.disk.read('a');
  const altered = Array.from({ length: 48 }, (_, bit) =>
    sound.map((byte, i) => byte ^ (i === bit >> 3 && 1 << (bit & 7))),
  );
  const cut = Array.from(sound, (_, length) => sound.slice(0, length));
  for (const [key, bytes] of [...[...altered, ...cut].map((each) => ['a', each]), ['b', sound]]) {
    await storage.disk.commit(new Map([[key, bytes]]));
    expect(await storage.read(key)).toBeUndefined();
  }
  expect(reported).toEqual(['a', 'b']);
});

test.each([/count\/1$/, /count\/header$/])('damage to %s sets its store aside, and its bytes are kept', async (key) => {
  const { storage, run } = await phoneWith('launch-counter');
  const bytes = await storage.damage(key);
  expect(await run()).toEqual(['damagedStore ../count', 'count 1\n']);
  expect(await storage.rescued()).toEqual([bytes]);
  expect(await run()).toEqual(['count 2\n']);
});

test('a damaged file of the memory card is reported and hidden', async () => {
  const { storage, run } = await phoneWith('memory-card');
  await storage.damage(/secret\.txt$/);
  expect(await run()).toEqual(['damagedStore E:/saves/secret.txt', '存 A.dat level two!?\n']);
});

test('a damaged JAR is not run, and a damaged record hides its suite until it is installed again', async () => {
  const { storage, handset, id } = await phoneWith('launch-counter');
  const jar = await handset.readJar(id);
  await storage.damage(/^archive/);
  await expect(handset.launch(id)).rejects.toThrow('missing or damaged');
  await storage.damage(/^suite/);
  const later = await Handset.open({ assets, storage });
  expect([later.suites, later.library.unreadableCount]).toEqual([[], 1]);
  await later.install([{ name: 'a.jar', bytes: jar }]);
  expect(await later.saves.has(id)).toBe(true);
  expect(await storage.rescued()).toHaveLength(2);
});

test('saves that are imported over a damaged record are whole', async () => {
  const { storage, handset, id, run } = await phoneWith('ledger');
  const { file: two } = await handset.saves.export(id);
  await run();
  await storage.damage(/ledger\/4$/);
  await handset.saves.import(id, two);
  expect((await run())[0]).toBe('found 2\n');
});

describe('an export', () => {
  test.each([
    ['launch-counter', /count\/1$/, { kind: 'store', name: '../count' }],
    ['memory-card', /secret\.txt$/, { kind: 'cardFile', name: 'E:/saves/secret.txt' }],
    ['organizer', /pim\/contacts\/\d+$/, { kind: 'apiData', name: '' }],
  ])('of %s names what damage to %s cost it', async (fixture, key, omission) => {
    const { storage, handset, id } = await phoneWith(fixture);
    const leftOut = async () => [(await handset.saves.export(id)).leftOut, (await handset.backup.export()).leftOut];
    expect(await leftOut()).toEqual([[], []]);
    await storage.damage(key);
    expect(await leftOut()).toEqual(Array(2).fill([{ suite: handset.suites[0].name, ...omission }]));
  });

  test('names a store once, and saves that are all damaged are still saves', async () => {
    const { storage, handset, id } = await phoneWith('launch-counter');
    for (const key of [/count\/1$/, /count\/header$/, /directory$/]) await storage.damage(key);
    expect((await handset.saves.export(id)).leftOut).toMatchObject([{ name: '../count' }]);
    expect(await handset.saves.has(id)).toBe(true);
  });

  test('that lacks a record is not accepted as an intact store when it is imported', async () => {
    const [source, target] = [await phoneWith('ledger'), await phoneWith('ledger')];
    await source.storage.damage(/ledger\/2$/);
    await target.handset.saves.import(target.id, (await source.handset.saves.export(source.id)).file);
    expect((await target.run())[0]).toBe('damagedStore ledger');
  });

  test('of a handset names a JAR, kept saves and a suite that can no longer be listed', async () => {
    const { storage, handset, id, run } = await phoneWith('launch-counter');
    const { file } = await handset.saves.export(id);
    await run();
    await handset.saves.import(id, file);
    for (const key of [/^archive/, /^kept-saves/, /^suite/]) await storage.damage(key);
    const { leftOut } = await (await Handset.open({ assets, storage })).backup.export();
    expect(leftOut).toEqual(['jar', 'keptSaves', 'listing'].map((kind) => ({ suite: id, kind, name: '' })));
  });
});
