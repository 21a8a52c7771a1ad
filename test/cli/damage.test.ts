import { cpSync, readdirSync, renameSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { DiskStorage } from '../../tools/cli/disk-storage.ts';
import { Checksums } from '../../tools/cli/home/checksums.ts';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, start, write, read, path, exists } = workspace();
const COUNT = ['run', 'count.jar', '--home', 'h'];
const tables = () => readdirSync(path('h/storage')).filter((name) => name.endsWith('.ldb'));

const newest = (pattern) =>
  `h/storage/${readdirSync(path('h/storage'))
    .filter((name) => pattern.test(name))
    .sort()
    .at(-1)}`;
const cutByte = (file) => truncateSync(path(file), statSync(path(file)).size - 1);
const TOLD = /^The home h is damaged: .*\n.*as they were found are in h.damaged-1\.\n/;

beforeEach(() => write('count.jar', jarOf('launch-counter')));

/** Counts to 2, and alters one byte of the newest table: the one that follows some text of a key. */
async function countAndSpoil(keyText, offset) {
  await jamjar(...COUNT);
  await jamjar(...COUNT);
  const name = tables().sort().at(-1);
  const table = read(`h/storage/${name}`);
  const at = table.indexOf(Buffer.from(keyText, 'utf16le'));
  expect(at).toBeGreaterThan(0);
  table[at + 2 * keyText.length + offset] ^= 1;
  write(`h/storage/${name}`, table);
  return { table, copy: `h/damaged-1/${name}` };
}

test('an altered record is not read: its store is set aside, and the user is told', async () => {
  // LevelDB puts eight bytes of its own between a key and its value.
  const { table, copy } = await countAndSpoil('count/1', 8);
  const { stdout, stderr } = await jamjar(...COUNT);
  expect(stdout).toBe('count 1\n');
  expect(stderr).toMatch(
    /\.ldb changed after[\s\S]*holds a damaged value[\s\S]*"\.\.\/count" is damaged, and was set aside/,
  );
  expect(read(copy)).toEqual(table);
  expect(await jamjar(...COUNT)).toMatchObject({ stdout: 'count 2\n', stderr: '' });
});

test('an incomplete export says what it lacks, and replaces no earlier one', async () => {
  await countAndSpoil('count/1', 8);
  write('old.saves', 'sound');
  const exportTo = (file) => jamjar('saves', 'export', 'Hello', file, '--home', 'h');
  expect(await exportTo('old.saves')).toMatchObject({ status: 2, stderr: expect.stringContaining('not replaced') });
  expect(read('old.saves').toString()).toBe('sound');
  const { status, stdout, stderr } = await exportTo('new.saves');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/Left out, because it is damaged in the home: the save "..\/count"\n.*holds only part/);
  expect((await jamjar('saves', 'import', 'Hello', 'new.saves', '--home', 'h')).status).toBe(0);
});

test('an altered key, which brings back an older save, is noticed', async () => {
  const { table, copy } = await countAndSpoil('records', -4);
  expect((await jamjar(...COUNT)).stderr).toMatch(/\.ldb changed after[\s\S]*saves may be missing or out of date/);
  expect(read(copy)).toEqual(table);
});

test('a manifest that is cut short loses nothing', async () => {
  await jamjar(...COUNT);
  await jamjar(...COUNT);
  cutByte(newest(/^MANIFEST/));
  expect(await jamjar(...COUNT)).toMatchObject({ status: 0, stdout: 'count 3\n', stderr: expect.stringMatching(TOLD) });
  expect(await jamjar(...COUNT)).toMatchObject({ stdout: 'count 4\n', stderr: '' });
});

test('a log that is cut short after a kill is noticed, and kept', async () => {
  const run = start(...COUNT, '--property', 'Counts=10000000', '--seconds', '1000000');
  await run.until('stdout', /count/);
  run.child.kill('SIGKILL');
  await run.done;
  const log = newest(/\.log$/);
  truncateSync(path(log), 100);
  const found = read(log);
  expect((await jamjar('list', '--home', 'h')).stderr).toMatch(TOLD);
  expect(read(log.replace('storage', 'damaged-1'))).toEqual(found);
});

test('with a table cut short, the rest is listed and exported, from the home and from what was set aside', async () => {
  await jamjar(...COUNT);
  await jamjar('saves', 'export', 'Hello', 'before.saves', '--home', 'h');
  write('other.jar', jarOf('launch-counter', { 'MIDlet-Name': 'Other' }));
  await jamjar('run', 'other.jar', '--home', 'h');
  cutByte(newest(/\.ldb$/));
  expect(await jamjar('list', '--home', 'h')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Hello'),
    stderr: expect.stringMatching(TOLD),
  });
  const aside = readdirSync(path('h/damaged-1'));
  for (const home of ['h', 'h/damaged-1']) {
    expect((await jamjar('saves', 'export', 'Hello', `${home}.saves`, '--home', home)).status).toBe(0);
    expect(read(`${home}.saves`)).toEqual(read('before.saves'));
  }
  expect(readdirSync(path('h/damaged-1'))).toEqual(aside);
});

test('saves that damage has made older do not replace an export', async () => {
  // This installs the bundled suites, which leaves the last run's saves in the newest table.
  await jamjar('list', '--home', 'h');
  await jamjar(...COUNT);
  await jamjar(...COUNT);
  await jamjar('saves', 'export', 'Hello', 'backup.saves', '--home', 'h');
  const backup = read('backup.saves');
  cutByte(newest(/\.ldb$/));
  expect(await jamjar('saves', 'export', 'Hello', 'backup.saves', '--home', 'h')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('may be out of date, so backup.saves was not replaced'),
  });
  expect(read('backup.saves')).toEqual(backup);
});

test('a store that was set aside for its header is recovered, and the newer saves are kept', async () => {
  await jamjar(...COUNT, '--property', 'Counts=5');
  const table = read(newest(/\.ldb$/));
  table[table.indexOf('"nextId"')] ^= 1;
  write(newest(/\.ldb$/), table);
  expect(await jamjar(...COUNT)).toMatchObject({
    stdout: 'count 1\n',
    stderr: expect.stringContaining('saves recover'),
  });
  const recover = (...args) => jamjar('saves', 'recover', 'Hello', ...args, '--home', 'h');
  expect((await recover()).stdout).toMatch(/\n1 +\.\.\/count +1 of an unknown number\n$/);
  expect(await recover('2')).toMatchObject({ status: 2, stderr: expect.stringContaining('as number 2') });
  expect((await recover('1')).stdout).toMatch(/^Recovered the save "..\/count".*\nThe saves that it had are kept/);
  expect(await jamjar(...COUNT)).toMatchObject({ stdout: 'count 6\n', stderr: '' });
});

test('a rebuild that was killed between its two renames is finished', async () => {
  await jamjar(...COUNT);
  cpSync(path('h/storage'), path('h/jamjar-work/storage'), { recursive: true });
  renameSync(path('h/storage'), path('h/damaged-1'));
  expect(await jamjar(...COUNT)).toMatchObject({ stdout: 'count 2\n', stderr: '' });
  expect(exists('h/jamjar-work/storage')).toBe(false);
});

test('a large home is hashed a part at a time, and all of it in turn', async () => {
  const storage = await DiskStorage.open(path('h'), { waitMs: 0 });
  for (let index = 0; index < 9; index++) await storage.commit(new Map([[`${index}`, new Uint8Array(5 * 2 ** 20)]]));
  await storage.close();
  const checksums = Checksums.load(path('h/storage'));
  const names = tables().filter((name) => checksums.has(name));
  const hashOf = jest.spyOn(checksums, 'hashOf');
  checksums.findChanged(names);
  expect(hashOf.mock.calls.length).toBeLessThan(names.length * 0.7);
  checksums.findChanged(names);
  checksums.findChanged(names);
  expect(new Set(hashOf.mock.calls.flat())).toEqual(new Set(names));
});

// The sample stands for what users have stored, so it must never be made again.
test('a home of layout 1 opens, with its suite, settings, saves, kept saves and a removed bundled suite', async () => {
  cpSync(join(__dirname, 'home-1'), path('h'), { recursive: true });
  expect(await jamjar('run', 'Hello', '--home', 'h', '--report', 'r.json')).toMatchObject({
    stdout: 'count 2\n',
    stderr: '',
  });
  expect(JSON.parse(read('r.json')).device).toBe('nokia-7210');
  expect((await jamjar('list', '--home', 'h')).stdout).not.toMatch(/MicroTank/);
  await jamjar('saves', 'kept', 'Hello', '1', '--home', 'h');
  expect((await jamjar('run', 'Hello', '--home', 'h')).stdout).toBe('count 4\n');
});

// This sample must never be made again either.
test('a home of layout 1 with checksums and counted commits opens', async () => {
  cpSync(join(__dirname, 'home-1-checksums'), path('h'), { recursive: true });
  expect(Checksums.load(path('h/storage')).wereFound).toBe(true);
  expect(await jamjar('run', 'Hello', '--home', 'h')).toMatchObject({ stdout: 'count 2\n', stderr: '' });
});
