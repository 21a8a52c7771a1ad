import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { Handset, MemoryStorage } from '../../runtime/index.ts';
import { sourceOf } from '../../runtime/jam/install/byte-source.ts';
import { decodeDirectory, directoryKey } from '../../runtime/system/records/stored-format.ts';
import { assets } from '../support/assets.ts';

const JAR = { name: 'two.jar', bytes: readFileSync(join(__dirname, '../fixtures/suites/two-stores/suite.jar')) };
/** What the fixture prints if it finds all that it saved. */
const LOADED = ['Levels next 4, 102 105 114 115 116, 0 -1 10', 'top/scores?.1 next 2, 57 48 48 48'];

/** The files that an emulator wrote when it ran the fixture. */
function written(emulator) {
  const root = join(__dirname, '../samples/emulators', emulator);
  const names = readdirSync(root, { recursive: true }).filter((name) => statSync(join(root, name)).isFile());
  return Object.fromEntries(names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(root, name))]));
}

/** A number is written in four bytes. */
function data(...parts) {
  return Buffer.concat(parts.map((part) => Buffer.from(typeof part === 'number' ? [0, 0, 0, part] : part)));
}

const SECOND = [0, 255, 10];
const rsh = (name, count, last) => data('MIDRMS', [3, 0, 0, 0, name.length], name, 0, 99, 5, 0, [0], count, last);
const loaderFolder = (game) => ({
  [`${game}/Levels.rsh`]: rsh('Levels', 2, 3),
  [`${game}/Levels.1.rsr`]: data(1, 0, 5, 'first'),
  [`${game}/Levels.2.rsr`]: data(2, 0, 3, SECOND),
  [`${game}/topscores.1.rsh`]: rsh('topscores.1', 1, 1),
  [`${game}/topscores.1.1.rsr`]: data(1, 0, 4, '9000'),
});
const LOADER = loaderFolder('data/two-stores');
const json = (recordName, ids, compatibleLastId) => data(JSON.stringify({ recordName, ids, compatibleLastId }));
const without = (files, ending) => Object.fromEntries(Object.entries(files).filter(([name]) => !name.endsWith(ending)));

const FOLDERS = {
  KEmulator: written('kemulator'),
  'FreeJ2ME-Plus': written('freej2me-plus'),
  'J2ME-Loader, among other games': {
    ...LOADER,
    ...loaderFolder('data/Chess'),
    'data/two-stores/._Levels.rsh': data(),
  },
  'FreeJ2ME, and a later binary store': {
    'two-stores/Levels': data([0, 5, 0, 4, 0, 2, 0, 3], SECOND, [0, 5], 'first', 0, 99, 2, 1),
    'two-stores/topscores.1': data([0, 2, 0, 1, 0, 1, 0, 4], '9000'),
  },
  'FreeJ2ME-Plus with JSON, beside an outdated binary store': {
    'rms/two-stores/Levels': data([0, 1, 0, 2, 0, 1, 0, 3], 'old'),
    'rms/two-stores/0123abcd06tgv2zwxz.rms': json('Levels', [1, 2], 4),
    'rms/two-stores/0123abcd06tgv2zwxz.1': data('first'),
    'rms/two-stores/0123abcd06tgv2zwxz.2': data(SECOND),
    'rms/two-stores/0123abcd13dg9wl3njb3jlcz8umq__.rms': json('top/scores?.1', [1], 2),
    'rms/two-stores/0123abcd13dg9wl3njb3jlcz8umq__.1': data('9000'),
  },
};

async function openHandset() {
  const storage = new MemoryStorage();
  const handset = await Handset.open({ assets, storage, trials: false });
  const { id } = (await handset.install([JAR])).suite;
  const convert = (files) =>
    handset.saves.convert(
      id,
      Object.entries(files).map(([name, bytes]) => sourceOf({ name, bytes })),
    );
  const run = async () => {
    const lines = [];
    handset.subscribe((event) => event.kind === 'output' && lines.push(event.text.trimEnd()));
    await handset.launch(id);
    await handset.advance(1000);
    return lines;
  };
  return { storage, id, saves: handset.saves, convert, run };
}

describe.each(Object.entries(FOLDERS))('the game finds its stores from %s', (_, files) => {
  test.each([
    ['in a folder', files],
    ['in a zip', { 'saves.zip': zipSync(files) }],
  ])('%s', async (_, sources) => {
    const { id, saves, convert, run } = await openHandset();
    await saves.import(id, await convert(sources));
    expect(await run()).toEqual(LOADED);
  });
});

test('the games beside the saves are not read', async () => {
  const { id, saves, convert, run } = await openHandset();
  const zip = zipSync({ 'games/a.jar': JAR.bytes, ...LOADER });
  await saves.import(id, await convert({ 'all.zip': zip.with(0, 0) }));
  expect(await run()).toEqual(LOADED);
});

test('early KEmulator, whose folder names no game', async () => {
  const { id, saves, convert, run } = await openHandset();
  const files = { idx: data(4, 2, 1, 2), '1.rms': data('first'), '2.rms': data(SECOND) };
  const paths = Object.entries(files).map(([end, bytes]) => [
    `rms/.Levels/Levels${end === 'idx' ? '.' : '_'}${end}`,
    bytes,
  ]);
  await saves.import(id, await convert(Object.fromEntries(paths)));
  expect(await run()).toEqual([LOADED[0], 'top/scores?.1 next 1']);
});

test("another game's stores are imported only if that is asked for", async () => {
  const { id, saves, convert, run } = await openHandset();
  const file = await convert(loaderFolder('Chapter 1'));
  await expect(saves.import(id, file)).rejects.toThrow('These are the saves of Chapter 1, not of two-stores');
  await saves.import(id, file, { anySuite: true });
  expect(await run()).toEqual(LOADED);
});

test("stores that come from another suite's file take their new owner's name", async () => {
  const { storage, id, saves } = await openHandset();
  await saves.import(id, readFileSync(join(__dirname, '../samples/format-1.saves')), { anySuite: true });
  expect(decodeDirectory(await storage.read(directoryKey(id)))).toMatchObject({ name: 'two-stores', vendor: 'Jamjar' });
});

test.each([
  ['holds no saves of J2ME-Loader', { 'photos/a.png': data('picture') }],
  ['has saved no records', { 'two-stores/Levels.rsh': rsh('Levels', 0, 0) }],
  ['only others (A, B)', { ...loaderFolder('A'), ...loaderFolder('B') }],
  ['several sets of saves of two-stores', { ...LOADER, ...loaderFolder('data/two-stores_1') }],
  ['two-stores/Levels.*.rsr is missing', without(LOADER, 'Levels.2.rsr')],
  ['TGV2ZWxz/2.rms is missing', without(FOLDERS.KEmulator, '2.rms')],
  ['Levels.1.rsr is damaged', { ...LOADER, 'data/two-stores/Levels.1.rsr': data(1, 0, 5, 'fir') }],
  ['Levels.1.rsr is damaged', { ...LOADER, 'data/two-stores/Levels.1.rsr': data(1, 0, [255, 255, 255, 255]) }],
  ['Levels is damaged', { ...FOLDERS['FreeJ2ME-Plus'], 'rms/two-stores/Levels': data([0, 5, 0, 4, 0, 2, 0, 5], 'f') }],
  ['saves.zip is cut off', { 'saves.zip': zipSync(LOADER).subarray(0, 200) }],
])('a refusal says: %s', async (message, files) => {
  await expect((await openHandset()).convert(files)).rejects.toThrow(message);
});
