import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Handset, MemoryStorage } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';

const FIXTURE = fixtureNamed('suites/berry-picker');
const NAME = 'Berry Picker';

/** Picks so many berries. The high score is stored as it rises. */
async function score(handset, points) {
  await handset.launch(handset.suites[0].id);
  for (let point = 0; point < points; point++) {
    handset.press('fire', { delayMs: 200 });
    handset.press('right', { delayMs: 400 });
    await handset.advance(600);
  }
}

async function played(points, options = {}) {
  const handset = await handsetWith(FIXTURE, options);
  await score(handset, points);
  return handset;
}

async function bestOn(handset) {
  let output = '';
  const stop = handset.subscribe(({ kind, text }) => {
    if (kind === 'output') output += text;
  });
  await handset.launch(handset.suites[0].id);
  await handset.advance(300);
  stop();
  return /best .*/.exec(output)[0];
}

test('a file of format 1 gives an empty handset the suite, its settings and its saves', async () => {
  const handset = await Handset.open({ assets });
  const contents = await handset.backup.import(readFileSync(join(__dirname, '../samples/format-1.jamjar')));
  expect(contents).toEqual({ added: [NAME], conflicts: [], otherJars: [], total: 1, skipped: 0 });
  expect(await bestOn(handset)).toBe('best 2 on 176');
});

test('saves that differ are replaced only on request, and are then kept', async () => {
  const file = (await (await played(2)).backup.export()).file;
  const handset = await played(1);
  expect(await handset.backup.compare(file)).toMatchObject({ added: [], conflicts: [NAME] });
  await handset.backup.import(file);
  expect(await bestOn(handset)).toBe('best 1 on 240');

  await handset.backup.import(file, { replaceSaves: true });
  expect(await bestOn(handset)).toBe('best 2 on 240');
  const [{ id }] = handset.suites;
  await handset.saves.returnTo(id, (await handset.saves.listKept(id))[0].id);
  expect(await bestOn(handset)).toBe('best 1 on 240');
});

test("a suite takes the file's settings only if it has none", async () => {
  const source = await played(1);
  const [{ id }] = source.suites;
  await source.setSettings(id, { locale: 'ru' });
  const file = (await source.backup.export()).file;
  const handset = await handsetWith(FIXTURE);
  await handset.backup.import(file);
  expect(handset.suites[0].settings).toEqual({ locale: 'ru' });
  await handset.setSettings(id, { heapKB: 900 });
  await handset.backup.import(file);
  expect(handset.suites[0].settings).toEqual({ heapKB: 900 });
});

test('a record that this release cannot read is left alone', async () => {
  const source = await played(1);
  const key = `suite/${source.suites[0].id}`;
  const later = new Uint8Array(Buffer.from('{"format":99}'));
  const storage = new MemoryStorage();
  await storage.commit(new Map([[key, later]]));
  const handset = await Handset.open({ assets, storage });
  expect(await handset.backup.import((await source.backup.export()).file)).toMatchObject({ total: 0, skipped: 1 });
  expect([await storage.keys(''), await storage.read(key)]).toEqual([[key], later]);
});

test('an export holds the write that storage refused', async () => {
  const storage = new MemoryStorage();
  const handset = await played(1, { storage });
  storage.commit = () => Promise.reject(new Error('full'));
  handset.press('fire');
  await expect(handset.advance(300)).rejects.toThrow('full');
  const other = await Handset.open({ assets });
  await other.backup.import((await handset.backup.export()).file);
  expect(await bestOn(other)).toBe('best 2 on 240');
});

test('another kind of file is refused by name, and the game runs on', async () => {
  const handset = await played(1);
  const saves = (await handset.saves.export(handset.suites[0].id)).file;
  await expect(handset.backup.import(saves)).rejects.toThrow('This is a Jamjar saves file, not a Jamjar handset file');
  expect(handset.running.state).toBe('Active');
});
