import { Handset, MemoryStorage } from '../../runtime/index.ts';
import { jarOf as runnableJarOf } from '../cli/workspace.ts';
import { assets } from '../support/assets.ts';
import { classOf, jarOf } from '../support/suite-files.ts';
import { markIn, markOf, markSaves } from './marked-saves.ts';

const SAME_NAME = jarOf({ 'MIDlet-1': 'Other,,Other' }, { 'Other.class': classOf('Other') });

async function phoneWithSaves(options = {}) {
  const storage = new MemoryStorage();
  const handset = await Handset.open({ assets, storage, ...options });
  const { id } = (await handset.install([jarOf()])).suite;
  await markSaves(handset, id, 'mine');
  const keptMarks = async (suiteId = id) => {
    const kept = await handset.saves.listKept(suiteId);
    return Promise.all(
      kept.map(async (each) => `${each.reason} ${markIn(await handset.saves.exportKept(suiteId, each.id))}`),
    );
  };
  return { handset, storage, id, keptMarks };
}

describe('a removal', () => {
  test.each([
    ['by the host', (handset, id) => handset.remove(id)],
    [
      'in the menu',
      (handset) => {
        for (const [step, key] of ['soft2', 'up', 'fire', 'soft1'].entries())
          handset.press(key, { delayMs: 200 * step });
        return handset.advance(1000);
      },
    ],
  ])('%s keeps the saves, and another version can return to them', async (_, remove) => {
    const { handset, storage, id, keptMarks } = await phoneWithSaves();
    await remove(handset, id);
    expect([handset.suites, await keptMarks()]).toEqual([[], ['removal mine']]);

    const later = await Handset.open({ assets, storage });
    expect(later.saves.removedSuites).toMatchObject([{ id, name: 'Marbles' }]);
    await later.install([jarOf({ 'MIDlet-Version': '2' })]);
    expect([later.saves.removedSuites, await later.saves.has(id)]).toEqual([[], false]);
    await later.saves.returnTo(id, (await later.saves.listKept(id))[0].id);
    expect(await markOf(later, id)).toBe('mine');
  });

  test('changes nothing if storage refuses it', async () => {
    const { handset, storage, id } = await phoneWithSaves();
    jest.spyOn(storage, 'commit').mockRejectedValueOnce(new Error('full'));
    await expect(handset.remove(id)).rejects.toThrow('full');
    expect([handset.suites.length, await markOf(handset, id)]).toEqual([1, 'mine']);
  });

  test('leaves the kept saves out of reach of another suite of the same name', async () => {
    const { handset, id, keptMarks } = await phoneWithSaves();
    await handset.remove(id);
    const { suite } = await handset.install([SAME_NAME]);
    expect([suite.name, await keptMarks(suite.id)]).toEqual(['Marbles', []]);
    await handset.remove(suite.id, { purge: true });
    expect(await keptMarks()).toEqual(['removal mine']);
  });

  test.each([
    ['under another file name', { ...jarOf({ Build: 'small' }), name: 'small.jar' }, {}],
    ['of an earlier version', jarOf({ 'MIDlet-Version': '1.0' }), {}],
    ['in a batch', jarOf({ 'MIDlet-Version': '2' }), { onClash: 'keep-both' }],
  ])('keeps the saves for its own build, and not for one %s', async (_, build, options) => {
    const { handset, id, keptMarks } = await phoneWithSaves();
    await handset.remove(id);
    expect(await keptMarks((await handset.install([build], options)).suite.id)).toEqual([]);
    const { suite } = await handset.install([jarOf()], { onClash: 'keep-both' });
    expect(await keptMarks(suite.id)).toEqual(['removal mine']);
  });

  test('passes the saves to a rebuild of the same file, unless several builds were removed', async () => {
    const { handset, id } = await phoneWithSaves();
    await handset.remove(id);
    expect((await handset.install([jarOf({ Build: '2' })])).suite.id).toBe(id);
    const other = (await handset.install([jarOf({ Build: '3' })], { onClash: 'keep-both' })).suite;
    await markSaves(handset, other.id, 'theirs');
    for (const each of [id, other.id]) await handset.remove(each);
    await handset.install([jarOf({ Build: '4' })]);
    expect(handset.saves.removedSuites).toHaveLength(2);
  });

  test('of a second copy keeps its saves for it, though it comes back as the only one', async () => {
    const { handset, id, keptMarks } = await phoneWithSaves();
    const copy = (await handset.install([SAME_NAME], { onClash: 'keep-both' })).suite;
    await markSaves(handset, copy.id, 'theirs');
    for (const each of [id, copy.id]) await handset.remove(each);
    const { suite } = await handset.install([SAME_NAME]);
    expect([suite.name, await keptMarks(suite.id)]).toEqual(['Marbles', ['removal theirs']]);
  });

  test.each([
    ['a purge', (handset, id) => handset.remove(id, { purge: true })],
    ['discarding its kept saves', async ({ saves }, id) => saves.discardKept(id, (await saves.listKept(id))[0].id)],
  ])('leaves nothing after %s', async (_, forget) => {
    const { handset, storage, id } = await phoneWithSaves();
    await handset.remove(id);
    await forget(handset, id);
    expect([handset.saves.removedSuites, await storage.keys('')]).toEqual([[], []]);
  });
});

describe('an update', () => {
  test('keeps a copy of the saves, and many rebuilds push out only the copies between their first and latest', async () => {
    const { handset, id, keptMarks } = await phoneWithSaves();
    await handset.install([SAME_NAME], { onClash: 'update' });
    expect(await markOf(handset, id)).toBe('mine');
    await markSaves(handset, id, 'theirs');
    for (let build = 0; build <= 9; build++) {
      await handset.install([jarOf({}, { 'build.txt': `${build}` })], { onClash: 'update' });
      await markSaves(handset, id, `${build}`);
    }
    const rebuilds = [8, 7, 6, 5, 0].map((build) => `rebuild ${build}`);
    expect(await keptMarks()).toEqual([...rebuilds, 'update theirs', 'update mine']);
  });

  test('keeps the same saves once, and as a copy that lasts', async () => {
    const { handset, keptMarks } = await phoneWithSaves();
    for (const version of ['2', '3'])
      await handset.install([jarOf({ 'MIDlet-Version': version })], { onClash: 'update' });
    await handset.install([jarOf({ 'MIDlet-Version': '3' }, { 'build.txt': '' })], { onClash: 'update' });
    expect(await keptMarks()).toEqual(['update mine']);
  });

  test('ends the suite first, so that the copy has all that it saved', async () => {
    const handset = await Handset.open({ assets });
    const jar = (version) => [{ name: 'a.jar', bytes: runnableJarOf('launch-counter', { 'MIDlet-Version': version }) }];
    const { id } = (await handset.install(jar('1'))).suite;
    await handset.launch(id, { attributes: new Map([['Counts', '100']]) });
    await handset.advance(200);
    await handset.install(jar('2'), { onClash: 'update' });
    expect(handset.running).toBeNull();
    const [kept] = await handset.saves.listKept(id);
    expect(await handset.saves.returnTo(id, kept.id)).toBe(false);
  });
});

test.each([
  [{ realTime: () => 1_900_000_000_000 }],
  [{ wallClock: () => ({ date: 1_900_000_000_000, utcOffsetMinutes: 60 }) }],
])("kept saves have the host's date, not the handset's", async (options) => {
  const { handset, id } = await phoneWithSaves(options);
  await handset.remove(id);
  expect(await handset.saves.listKept(id)).toMatchObject([{ keptAt: 1_900_000_000_000 }]);
});
