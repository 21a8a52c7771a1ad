import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MemoryStorage } from '../../../runtime/kernel/storage.ts';
import { bytesOf, classOf, jadOf, jarOf } from '../../support/suite-files.ts';
import { openHome } from './home.ts';

const JAR = jarOf();
const version = (number) => jarOf({ 'MIDlet-Version': number });
const SAME_NAME = jarOf({ 'MIDlet-1': 'Other,,Other' }, { 'Other.class': classOf('Other') });
const put = (home, key, text) => home.storage.commit(new Map([[key, text === null ? null : bytesOf(text)]]));

/** A home with Marbles 1.2 and a save of its. */
async function homeWithSave(files = JAR) {
  const home = await openHome();
  const { id } = (await home.install(files)).suite;
  const saveKey = `records/${id}/stores/scores/1`;
  await put(home, saveKey, 'high score');
  return { ...home, id, hasSave: async () => (await home.storage.read(saveKey)) !== undefined };
}

test('suites are listed by name, and are the same when the home is opened again', async () => {
  const home = await openHome();
  for (const name of ['b', 'C', 'A']) await home.install(jarOf({ 'MIDlet-Name': name }));
  expect(home.names()).toEqual(['A', 'b', 'C']);
  expect((await openHome(home.storage)).library.list()).toEqual(home.library.list());
});

describe('a suite with the name and vendor of an installed one', () => {
  test.each([
    ['1.10', 'newer'],
    ['1.2.1', 'newer'],
    ['v2 beta', 'newer'],
    ['1.1.99', 'older'],
    ['alpha', 'older'],
    ['1.02.0', 'same'],
  ])('at version %s is %s, and changes nothing unasked', async (number, relation) => {
    const home = await homeWithSave();
    const before = await home.contents();
    expect(await home.install(version(number))).toMatchObject({
      kind: 'clash',
      relation,
      installed: { id: home.id, version: '1.2' },
      incoming: { name: 'Marbles', vendor: 'Jamjar', version: number },
    });
    expect(await home.contents()).toEqual(before);
  });

  test('updates it in one commit, and keeps its saves', async () => {
    const home = await homeWithSave();
    const commit = jest.spyOn(home.storage, 'commit');
    const result = await home.install(jarOf({ 'MIDlet-Version': '2' }, { 'new.txt': 'new' }), { onClash: 'update' });
    expect(result).toMatchObject({ kind: 'updated', suite: { id: home.id, version: '2' } });
    expect(commit).toHaveBeenCalledTimes(1);
    expect(home.library.list()).toEqual([result.suite]);
    expect((await home.library.readFiles(home.id)).get('new.txt')).toEqual(bytesOf('new'));
    expect(await home.hasSave()).toBe(true);
  });

  test('can be kept beside it, under a name and an id of its own', async () => {
    const home = await homeWithSave();
    await home.install(jarOf({ 'MIDlet-Name': 'Marbles (2)', 'MIDlet-Vendor': 'Sequels' }));
    const { suite } = await home.install(SAME_NAME, { onClash: 'keep-both' });
    expect(suite).toMatchObject({ name: 'Marbles (3)', id: `${home.id}-3` });
    expect(suite.attributes.get('MIDlet-Name')).toBe('Marbles');
    expect((await openHome(home.storage)).names().sort()).toEqual(['Marbles', 'Marbles (2)', 'Marbles (3)']);
  });

  test('updates the copy that starts from the same class', async () => {
    const home = await homeWithSave(SAME_NAME);
    await home.install(JAR, { onClash: 'keep-both' });
    expect(await home.install(version('2'))).toMatchObject({ kind: 'clash', installed: { name: 'Marbles (2)' } });
    await home.install(version('2'), { onClash: 'update' });
    expect(home.library.list()).toMatchObject([{ version: '1.2' }, { name: 'Marbles (2)', version: '2' }]);
  });

  test.each([
    ['another version', version('2'), false],
    [
      'a version with a new first MIDlet',
      jarOf({ 'MIDlet-1': 'Other,,Other', 'MIDlet-2': 'M,,game.Marbles' }, { 'Other.class': classOf('Other') }),
      false,
    ],
    ['one that starts different MIDlets', SAME_NAME, true],
  ])('is told for %s', async (_, jar, isDifferentSuite) => {
    expect(await (await homeWithSave()).install(jar)).toMatchObject({ kind: 'clash', isDifferentSuite });
  });

  test('clashes even if another process installed the first', async () => {
    const home = await openHome();
    await (await openHome(home.storage)).install(JAR);
    expect(await home.install(version('2'))).toMatchObject({ kind: 'clash' });
  });

  test('is compared with what another process has since put in its place', async () => {
    const home = await homeWithSave();
    await (await openHome(home.storage)).install(version('3'), { onClash: 'update' });
    expect(await home.install(version('2'))).toMatchObject({ kind: 'clash', relation: 'older' });
  });

  test('is installed and changed without a reading of every other build', async () => {
    const home = await homeWithSave();
    const read = jest.spyOn(home.storage, 'read');
    for (let build = 2; build < 20; build++) await home.install(version(`${build}`), { onClash: 'keep-both' });
    await home.library.setUsage(home.id, { isFavourite: true });
    expect(read.mock.calls).toEqual([[`suite/${home.id}`]]);
  });
});

test('a suite of the same name from another vendor is another suite', async () => {
  const home = await homeWithSave();
  expect(await home.install(jarOf({ 'MIDlet-Vendor': 'Other' }))).toMatchObject({ kind: 'installed' });
  expect(home.names()).toEqual(['Marbles', 'Marbles']);
});

describe('the identical JAR', () => {
  const JAD = jadOf(JAR, { Level: '1' });

  test.each([
    ['alone again', JAR, JAR],
    ['with the same JAD', [JAR, JAD], [JAR, JAD]],
    ['without its JAD', [JAR, JAD], JAR],
    ['with a JAD that adds nothing', JAR, [JAR, jadOf(JAR)]],
  ])('%s changes nothing, whatever the answer', async (_, first, second) => {
    const home = await homeWithSave(first);
    const commit = jest.spyOn(home.storage, 'commit');
    for (const onClash of [undefined, 'update', 'keep-both']) {
      expect(await home.install(second, { onClash })).toMatchObject({ kind: 'unchanged', suite: { id: home.id } });
    }
    expect(commit).not.toHaveBeenCalled();
  });

  test('with other attributes is asked about', async () => {
    const home = await homeWithSave([JAR, JAD]);
    expect(await home.install([JAR, jadOf(JAR, { Level: '2' })])).toMatchObject({ kind: 'clash', relation: 'same' });
  });

  test('keeps its saves when its JAD arrives and gives it a name', async () => {
    const nameless = jarOf({ 'MIDlet-Name': null });
    const home = await homeWithSave({ ...nameless, name: 'download.jar' });
    const { suite } = await home.install([nameless, jadOf(nameless)], { onClash: 'update' });
    expect(suite).toMatchObject({ id: home.id, name: 'Marbles' });
    const reopened = await openHome(home.storage);
    expect(await reopened.install(version('2'))).toMatchObject({ kind: 'clash', installed: { id: home.id } });
  });
});

test('a purge takes all of one suite, and nothing of its copy, in one commit', async () => {
  const home = await homeWithSave();
  const { id: copy } = (await home.install(SAME_NAME, { onClash: 'keep-both' })).suite;
  for (const key of [`shared-records/${home.id}/directory`, `records/${copy}/a`]) await put(home, key, 'data');
  const commit = jest.spyOn(home.storage, 'commit');
  await home.library.remove(home.id, { purge: true });
  expect(commit).toHaveBeenCalledTimes(1);
  expect((await home.storage.keys('')).sort()).toEqual([`archive/${copy}`, `records/${copy}/a`, `suite/${copy}`]);
  expect(home.names()).toEqual(['Marbles (2)']);
});

describe('damage', () => {
  test.each(['', '{"format":1,"na', 'null', '{"format":1,"name":"Marbles"}'])(
    'to a record (%j) hides only its suite, until that is installed again with its saves',
    async (record) => {
      const first = await homeWithSave();
      await first.install(jarOf({ 'MIDlet-Name': 'Skittles' }));
      await put(first, `suite/${first.id}`, record);
      const home = await openHome(first.storage);
      expect([home.names(), home.library.unreadableCount]).toEqual([['Skittles'], 1]);
      expect(await home.install(JAR)).toMatchObject({ kind: 'installed', suite: { id: first.id } });
      expect([await first.hasSave(), home.library.unreadableCount]).toEqual([true, 0]);
    },
  );

  test.each([
    ['garbage', /stored JAR of Marbles is not a JAR/],
    [null, /stored JAR of Marbles is missing or damaged/],
  ])('to a stored JAR (%j) is named, and repaired by the same file', async (bytes, message) => {
    const home = await homeWithSave();
    await put(home, `archive/${home.id}`, bytes);
    await expect(home.library.readFiles(home.id)).rejects.toThrow(message);
    await home.install(JAR);
    expect((await home.library.readFiles(home.id)).has('icon.png')).toBe(true);
  });
});

describe('the stored format', () => {
  test('of a later release is never written over', async () => {
    const home = await homeWithSave();
    await put(home, `suite/${home.id}`, '{"format":2}');
    expect(await home.install(JAR)).toMatchObject({ suite: { id: `${home.id}-2` } });
    expect(await home.storage.read(`suite/${home.id}`)).toEqual(bytesOf('{"format":2}'));
  });

  // The sample stands for what users have stored, so it must never be made again.
  test('1 opens', async () => {
    const sample = join(__dirname, 'format-1');
    const storage = new MemoryStorage();
    for (const folder of ['suite', 'archive']) {
      for (const name of readdirSync(join(sample, folder))) {
        const key = `${folder}/${name.replace(/\.\w+$/, '')}`;
        await storage.commit(new Map([[key, readFileSync(join(sample, folder, name))]]));
      }
    }
    const { library } = await openHome(storage);
    const [suite] = library.list();
    const icon = (await library.readFiles(suite.id)).get('icon.png');
    expect(icon.subarray(1, 4)).toEqual(bytesOf('PNG'));
    expect(suite).toMatchObject({ name: 'Marbles', vendor: 'Jamjar', version: '1.2', icon });
    expect(suite.midlets).toEqual([{ name: 'Marbles', className: 'game.Marbles', icon }]);
    expect(suite.attributes.get('Greeting')).toBe('Grüß dich');
  });
});
