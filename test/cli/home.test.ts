import { readdirSync, rmSync, truncateSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiskStorage } from '../../tools/cli/disk-storage.ts';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, start, withFileLimit, write, read, path } = workspace();
const COUNT = ['run', 'count.jar', '--home', 'h'];
const FOR_EVER = ['--property', 'Counts=10000000', '--seconds', '1000000'];
const counts = ({ stdout }) => [...stdout.matchAll(/count (\d+)\n/g)].map(([, count]) => Number(count));
const open = (waitMs = 0) => DiskStorage.open(path('h'), { waitMs });

beforeEach(() => write('count.jar', jarOf('launch-counter')));

test('saves last from run to run with --home, and not without', async () => {
  expect([...counts(await jamjar(...COUNT)), ...counts(await jamjar(...COUNT))]).toEqual([1, 2]);
  expect([...counts(await jamjar('run', 'count.jar')), ...counts(await jamjar('run', 'count.jar'))]).toEqual([1, 1]);
  await jamjar('remove', 'Hello', '--home', 'h');
  expect(counts(await jamjar(...COUNT))).toEqual([1]);
});

test('processes that share a new home take turns, and lose no write', async () => {
  const runs = await Promise.all([1, 2, 3, 4].map(() => jamjar(...COUNT, '--property', 'Counts=20')));
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
  expect(runs.flatMap(counts).sort((a, b) => a - b)).toEqual(Array.from({ length: 80 }, (_, i) => i + 1));
});

test('a killed process loses nothing that it printed, and keeps nobody out', async () => {
  let acknowledged = 0;
  for (const delayMs of [0, 3, 11, 29, 47]) {
    const run = start(...COUNT, ...FOR_EVER);
    await run.until('stdout', /count/);
    await sleep(delayMs);
    run.child.kill('SIGKILL');
    const result = await run.done;
    expect(result.stderr).toBe('');
    expect(counts(result)[0]).toBeGreaterThan(acknowledged);
    acknowledged = counts(result).at(-1);
  }
});

(process.platform === 'win32' ? test.skip : test)('a full disk gives status 1 and keeps what was stored', async () => {
  await jamjar(...COUNT);
  const full = await withFileLimit(64, ...COUNT, ...FOR_EVER);
  expect(full).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^jamjar: Cannot write to the home h: .*\n$/),
  });
  expect(counts(await jamjar(...COUNT))).toEqual([counts(full).at(-1) + 1]);
});

test('a home from a later release is refused and left alone', async () => {
  write('h/jamjar-home-version', '2\n');
  expect(await jamjar(...COUNT)).toMatchObject({ status: 2, stderr: expect.stringContaining('later release') });
  expect(String(read('h/jamjar-home-version'))).toBe('2\n');
});

test.each([
  ['its index is lost', () => rmSync(path('h/storage/CURRENT'))],
  ['a table is cut short', ([table]) => truncateSync(path(table), 100)],
])('when %s, the home says so and keeps its files', async (_, damage) => {
  await jamjar(...COUNT);
  const tables = readdirSync(path('h/storage'))
    .filter((name) => name.endsWith('.ldb'))
    .map((name) => `h/storage/${name}`);
  expect(tables).not.toEqual([]);
  damage(tables);
  const before = tables.map(read);
  expect(await jamjar(...COUNT)).toMatchObject({ stdout: '', stderr: expect.stringMatching(/Cannot \w+ the home h/) });
  expect(tables.map(read)).toEqual(before);
});

test('a home that is a file is refused', async () => {
  expect(await jamjar('list', '--home', 'count.jar')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot make the home'),
  });
});

test('any text is a key of its own, and an empty value is a value', async () => {
  const keys = [
    'a',
    'A',
    'a/',
    'a/../../b',
    'a/\0',
    'a/\ud800',
    'a/\ud801',
    'a/\uffff',
    `a/${'x'.repeat(5000)}`,
    'a0',
    'CON',
  ];
  const first = await open();
  await first.commit(new Map(keys.map((key, i) => [key, new Uint8Array(i)])));
  await first.commit(new Map([['CON', null]]));
  await first.close();

  const storage = await open();
  expect((await storage.keys('a/')).sort()).toEqual(keys.slice(2, -2).sort());
  const lengths = await Promise.all(keys.map(async (key) => (await storage.read(key))?.length));
  expect(lengths).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, undefined]);
  await storage.close();
});

test('a home that stays busy is given up on', async () => {
  const run = start(...COUNT, ...FOR_EVER);
  await run.until('stdout', /count/);
  await expect(open(100)).rejects.toThrow('Another jamjar is still using the home');
});
