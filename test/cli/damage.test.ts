import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DiskStorage } from '../../tools/cli/disk-storage.ts';
import { isTableSound } from '../../tools/cli/table-check.ts';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, write, read, path } = workspace();
const COUNT = ['run', 'count.jar', '--home', 'h'];
const tables = () => readdirSync(path('h/storage')).filter((name) => name.endsWith('.ldb'));

/** Counts to 2, and alters one byte of the newest table: the one that follows some text of a key. */
async function countAndSpoil(keyText, offset) {
  write('count.jar', jarOf('launch-counter'));
  await jamjar(...COUNT);
  await jamjar(...COUNT);
  const name = tables().sort().at(-1);
  const table = read(`h/storage/${name}`);
  const at = table.indexOf(Buffer.from(keyText, 'utf16le'));
  expect(at).toBeGreaterThan(0);
  table[at + 2 * keyText.length + offset] ^= 1;
  write(`h/storage/${name}`, table);
  return { table, copy: `h/damaged-${name.replace('.ldb', '')}/${name}` };
}

test('an altered record is not read: its store is set aside, and the user is told', async () => {
  // LevelDB puts eight bytes of its own between a key and its value.
  const { table, copy } = await countAndSpoil('count/1', 8);
  const { stdout, stderr } = await jamjar(...COUNT);
  expect(stdout).toBe('count 1\n');
  expect(stderr).toMatch(
    /\.ldb is damaged[\s\S]*holds a damaged value[\s\S]*"\.\.\/count" is damaged, and was set aside/,
  );
  expect(read(copy)).toEqual(table);
  expect(await jamjar(...COUNT)).toMatchObject({ stdout: 'count 2\n', stderr: '' });
});

test('an export that is not whole says what it lacks, and replaces no earlier one', async () => {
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
  expect((await jamjar(...COUNT)).stderr).toMatch(/\.ldb is damaged, so some suites or saves may be missing/);
  expect(read(copy)).toEqual(table);
});

test('every byte of a table that LevelDB reads is checked', async () => {
  const storage = await DiskStorage.open(path('h'), { waitMs: 0 });
  await storage.commit(new Map(Array.from({ length: 30 }, (_, i) => [`key ${i}`, new Uint8Array(200).fill(i)])));
  await storage.close();
  const table = read(`h/storage/${tables()[0]}`);
  expect(isTableSound(table)).toBe(true);
  const passes = (at) => isTableSound(Buffer.from(table).fill(table[at] ^ 4, at, at + 1));
  // The footer ends in padding, and then a signature that LevelDB checks itself.
  expect(Array.from({ length: table.length - 42 }, (_, at) => at).filter(passes)).toEqual([]);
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
