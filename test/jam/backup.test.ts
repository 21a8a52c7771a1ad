import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Handset, MemoryStorage } from '../../runtime/index.ts';
import { encode, HEADER_PART, storePrefix } from '../../runtime/system/records/stored-format.ts';
import { assets } from '../support/assets.ts';
import { fixtureNamed, handsetWith } from '../support/handset.ts';
import { classOf, jarOf } from '../support/suite-files.ts';
import { markOf, markSaves } from './marked-saves.ts';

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

test('a game that was only opened has no saves to conflict with real ones, here or in the file', async () => {
  const opened = await handsetWith(FIXTURE);
  const header = { nextId: 1, version: 0, lastModified: 0, shared: false, writable: false, records: 0, dataBytes: 0 };
  await opened.storage.commit(new Map([[storePrefix(opened.suites[0].id, 'scores') + HEADER_PART, encode(header)]]));
  const handset = await played(2);
  const [emptyFile, fullFile] = [(await opened.backup.export()).file, (await handset.backup.export()).file];
  expect((await handset.backup.import(emptyFile, { replaceSaves: true })).conflicts).toEqual([]);
  expect((await opened.backup.import(fullFile)).conflicts).toEqual([]);
  expect([await bestOn(handset), await bestOn(opened)]).toEqual(['best 2 on 240', 'best 2 on 240']);
});

test.each([
  [{}, { locale: 'ru' }, { locale: 'ru' }, undefined],
  [{ heapKB: 900 }, { locale: 'ru' }, { heapKB: 900, locale: 'ru' }, undefined],
  [{ locale: 'de' }, { locale: 'ru', heapKB: 900 }, { locale: 'de', heapKB: 900 }, ['locale']],
  [{ attributes: { a: '1' } }, { attributes: { a: '2', b: '2' } }, { attributes: { a: '1', b: '2' } }, ['attributes']],
  [{ device: 'nokia-6300' }, { device: 'nokia-6300', heapKB: 900 }, { device: 'nokia-6300', heapKB: 900 }, undefined],
  [{ device: 'nokia-6300' }, { device: 'se-k800i', heapKB: 900 }, { device: 'nokia-6300' }, ['device', 'heapKB']],
])("settings %j and the file's %j give %j, and the import names %j", async (ours, theirs, merged, leftOut) => {
  const [source, handset] = [await handsetWith(FIXTURE), await handsetWith(FIXTURE)];
  await source.setSettings(source.suites[0].id, theirs);
  await handset.setSettings(handset.suites[0].id, ours);
  const { settingsLeftOut } = await handset.backup.import((await source.backup.export()).file);
  expect(handset.suites[0].settings).toEqual(merged);
  expect(settingsLeftOut).toEqual(leftOut && [{ suite: NAME, settings: leftOut }]);
});

describe('suites of one name and vendor', () => {
  const GAMES = {
    first: jarOf(),
    later: jarOf({ 'MIDlet-Version': '2' }),
    other: jarOf({ 'MIDlet-1': 'Other,,Other' }, { 'Other.class': classOf('Other') }),
  };

  async function holding(names, { withSaves = false } = {}) {
    const handset = await Handset.open({ assets });
    for (const name of names) {
      const { suite } = await handset.install([GAMES[name]], { onClash: 'keep-both' });
      if (withSaves) await markSaves(handset, suite.id, name);
    }
    return handset;
  }

  const gameOf = ({ version, midlets }) =>
    version === '2' ? 'later' : midlets[0].name === 'Other' ? 'other' : 'first';

  test.each([
    ['first other', 'other', 'other:other first:first'],
    ['first other', 'other first', 'other:other first:first'],
    ['first later', 'later', 'later:later first:first'],
    ['other first', 'later', 'later:first other:other'],
    ['other', 'first', 'first: other:other'],
  ])('in a file (%s) are matched with those here (%s) by what they are', async (inFile, here, expected) => {
    const { file } = await (await holding(inFile.split(' '), { withSaves: true })).backup.export();
    const handset = await holding(here.split(' '));
    await handset.backup.import(file);
    expect(await handset.backup.import(file)).toMatchObject({ added: [], conflicts: [] });
    const games = handset.suites.map(async (suite) => `${gameOf(suite)}:${await markOf(handset, suite.id)}`);
    expect((await Promise.all(games)).join(' ')).toBe(expected);
  });

  test("come with the host's preferences, and the ids that they have here", async () => {
    const source = await holding(['first', 'other']);
    const handset = await holding(['other']);
    const { preferences } = await handset.backup.import((await source.backup.export({ preferences: { a: 1 } })).file);
    const [first, second] = source.suites.map(({ id }) => id);
    expect(preferences).toEqual({
      value: { a: 1 },
      suiteIds: new Map([
        [first, second],
        [second, first],
      ]),
    });
  });

  test("bring a removed one's kept saves, which another suite of the same name does not get", async () => {
    const source = await holding(['first'], { withSaves: true });
    await source.remove(source.suites[0].id);
    const handset = await holding(['other']);
    const { file } = await source.backup.export();
    for (const _ of [1, 2])
      expect(await handset.backup.import(file)).toMatchObject({ added: [], total: 0, skipped: 0 });
    expect(handset.saves.removedSuites).toHaveLength(1);
    expect(await handset.saves.listKept(handset.suites[0].id)).toEqual([]);
    const { id } = (await handset.install([GAMES.first], { onClash: 'keep-both' })).suite;
    await handset.saves.returnTo(id, (await handset.saves.listKept(id))[0].id);
    expect(await markOf(handset, id)).toBe('first');
  });
});

describe('builds of one game', () => {
  const buildOf = (build) => jarOf({ Build: build });

  /** A build in upper case is then removed. */
  async function holding(builds, place) {
    const handset = await Handset.open({ assets });
    for (const build of builds) {
      const { suite } = await handset.install([buildOf(build.toLowerCase())], { onClash: 'keep-both' });
      await markSaves(handset, suite.id, place + build);
    }
    for (const [index, { id }] of handset.suites.entries()) if (/[A-Z]/.test(builds[index])) await handset.remove(id);
    return handset;
  }

  test.each([
    ['abcdefghijkl', 'z', `${'abcdefghijkl'.replace(/./g, '$&:file-$& ')}z:here-z`, 0],
    ['ab', 'az', 'a:file-a b:file-b z:here-z', 0],
    ['a', 'yz', 'a:file-a y:here-y z:here-z', 0],
    ['a', 'Z', 'a:file-a', 1],
    ['A', 'z', 'z:here-z', 1],
    ['a', 'A', 'a:file-a', 0],
    ['a', 'z', 'z:file-a', 0],
    ['aB', 'Yz', 'z:file-a', 2],
  ])('in a file (%s) and here (%s) end with their own JARs and saves', async (inFile, here, expected, removed) => {
    const { file } = await (await holding(inFile, 'file-')).backup.export();
    const handset = await holding(here, 'here-');
    await handset.backup.import(file, { replaceSaves: true });
    expect(await handset.backup.import(file)).toMatchObject({ added: [], conflicts: [] });
    const builds = handset.suites.map(async ({ id, attributes }) => {
      const build = attributes.get('Build');
      expect(await handset.storage.read(`archive/${id}`)).toEqual(buildOf(build).bytes);
      return `${build}:${await markOf(handset, id)}`;
    });
    expect((await Promise.all(builds)).sort().join(' ')).toBe(expected);
    expect(handset.saves.removedSuites).toHaveLength(removed);
  });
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
