import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { DEFAULT_PROFILE, Handset, Replay } from '../../runtime/index.ts';
import { readFile, writeFile } from '../../runtime/kernel/jamjar-file.ts';
import { writeSavesFile } from '../../runtime/saves/saves-file.ts';
import { assets } from '../support/assets.ts';
import { jarOf } from '../support/suite-files.ts';

const MB = 2 ** 20;
const SUITE = { name: 'Marbles', vendor: 'Jamjar', version: '1.2' };
const RECORD = 'records/stores/a/1';

/** The start and the end of a file with one large part. Any reader that went on to the part would call it damaged. */
function announcing(jamjar, header, megabytes) {
  const line = `${JSON.stringify({ jamjar, version: 1, sizes: [megabytes * MB], header })}\n`;
  const file = gzipSync(line);
  file.writeUInt32LE((line.length + megabytes * MB + 32) % 2 ** 32, file.length - 4);
  return file;
}

async function phone() {
  const handset = await Handset.open({ assets });
  return { handset, id: (await handset.install([jarOf()])).suite.id };
}

test.each([
  [RECORD, 600, 'The file holds 600.1 MB, which is over the limit of 512 MB'],
  [RECORD, 5000, 'The file holds 5000.1 MB'],
  [RECORD, 500, 'The record stores take 500.1 MB, which is over the limit of 4 MB'],
  [RECORD, 5, /over the limit of 4 MB.*recordStoreKB/],
  ['card/a', 9, 'memory card take 9 MB, which is over the limit of 8 MB'],
  ['records/damaged/1/a/1', 500, 'set-aside stores take 500 MB'],
  [RECORD, 1, 'damaged or cut short'],
])('saves with %s of %d MB are refused from their first line', async (key, megabytes, message) => {
  const { handset, id } = await phone();
  await expect(handset.saves.import(id, announcing('saves', { suite: SUITE, keys: [key] }, megabytes))).rejects.toThrow(
    message,
  );
  expect(await handset.saves.has(id)).toBe(false);
});

test.each([
  ['records/x/stores/a/1', 600, 'over the limit of 512 MB'],
  ['records/x/stores/a/1', 500, 'The record stores take 500.1 MB, which is over the limit of 64 MB'],
  ['archive/x', 500, 'A JAR in the file takes 500 MB'],
])('so is a handset with %s of %d MB', async (key, megabytes, message) => {
  const { handset } = await phone();
  await expect(handset.backup.import(announcing('handset', { keys: [key] }, megabytes))).rejects.toThrow(message);
});

test.each([
  [600, 'over the limit of 512 MB'],
  [500, 'The record stores take 500.1 MB'],
])('so is a recording with saves of %d MB', (megabytes, message) => {
  const [line] = gunzipSync(readFileSync(join(__dirname, '../samples/format-1.rec')))
    .toString()
    .split('\n');
  const header = { ...JSON.parse(line).header, saveKeys: [RECORD] };
  expect(() => Replay.suiteOf(announcing('recording', header, megabytes))).toThrow(message);
});

test.each([
  ['from a built-in handset fit a suite with less room', 19, 0.1],
  ['fit a suite whose own profile has the room', 8192, 4.1],
])('saves %s', async (_, recordStoreKB, megabytes) => {
  const { handset, id } = await phone();
  await handset.setSettings(id, { device: { ...DEFAULT_PROFILE, recordStoreKB } });
  const saves = new Map([[RECORD, new Uint8Array(Math.floor(megabytes * MB))]]);
  await handset.saves.import(id, writeSavesFile({ suite: SUITE, saves }));
  expect(await handset.saves.has(id)).toBe(true);
});

test('a file that is inflated in many steps comes back whole', () => {
  const kind = { name: 'saves', version: 1, header: v.string() };
  const noise = createHash('shake256', { outputLength: 300_000 }).digest();
  const contents = { header: noise.toString('hex', 0, 50_000), parts: [noise, Buffer.alloc(MB), noise] };
  const { header, parts } = readFile(kind, writeFile(kind, contents));
  expect(header).toBe(contents.header);
  expect(Buffer.concat(parts).equals(Buffer.concat(contents.parts))).toBe(true);
});

test('a file that could not be read again is not written', () => {
  const parts = Array(513).fill(new Uint8Array(MB));
  expect(() => writeFile({ name: 'handset', version: 1 }, { header: {}, parts })).toThrow('over the limit of 512 MB');
});
