import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { DiskStorage } from '../../tools/cli/disk-storage.ts';
import { COMMAND_PATH } from '../../tools/cli/package-files.ts';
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

test('a copy of a home, with new times, is not damaged', async () => {
  await jamjar(...COUNT);
  cpSync(path('h'), path('copy'), { recursive: true });
  expect(await jamjar('run', 'Hello', '--home', 'copy')).toMatchObject({ stdout: 'count 2\n', stderr: '' });
});

test('a backup that is copied over the home is not damage, and brings its saves back', async () => {
  await jamjar(...COUNT);
  cpSync(path('h'), path('backup'), { recursive: true });
  await jamjar(...COUNT);
  cpSync(path('backup'), path('h'), { recursive: true });
  expect(await jamjar(...COUNT)).toMatchObject({ stdout: 'count 2\n', stderr: '' });
});

/** Each is a shell script that makes the folder `disk` hard to use, after the home has been copied into it. */
describe.each([
  ['full', 'cat /dev/zero >disk/rest 2>/dev/null; export TMPDIR=$PWD/disk', 'no space left on device'],
  ['read-only', 'mount -o remount,ro disk', 'read-only file system'],
])('on a disk that is %s', (_, corrupt, reason) => {
  const UNSHARE = ['--user', '--map-root-user', '--mount'];
  const canMount = spawnSync('unshare', [...UNSHARE, 'mount', '-t', 'tmpfs', 'none', tmpdir()]).status === 0;

  (canMount ? test : test.skip)('a home that was killed can be listed and exported, and says why no more', async () => {
    const run = start(...COUNT, ...FOR_EVER);
    await run.until('stdout', /count/);
    run.child.kill('SIGKILL');
    await run.done;
    const script = `mkdir disk && mount -t tmpfs -o size=16m none disk && cp -r h disk && { ${corrupt}; }
      jamjar() { "$NODE" "$COMMAND" "$@" --home disk/h; echo "status $?"; }
      jamjar list; jamjar saves export Hello there.saves; jamjar remove Hello`;
    const env = { ...process.env, NODE: process.execPath, COMMAND: COMMAND_PATH };
    const { stdout, stderr } = spawnSync('unshare', [...UNSHARE, 'sh', '-c', script], { cwd: path('.'), env });
    expect(String(stdout)).toMatch(/Hello.*\nstatus 0\nWrote the saves.*\nstatus 0\nstatus 1\n$/);
    expect(String(stderr).split('\n')).toEqual([
      ...Array(3).fill(`The home disk/h can be listed and exported, but not changed: ${reason}`),
      `jamjar: Cannot write to the home disk/h: ${reason}`,
      '',
    ]);
    await jamjar('saves', 'export', 'Hello', 'here.saves', '--home', 'h');
    expect(read('there.saves')).toEqual(read('here.saves'));
  });
});

test('a home that cannot be locked is read, and left as it is', async () => {
  await jamjar(...COUNT);
  rmSync(path('h/jamjar-lock'), { recursive: true });
  mkdirSync(path('h/jamjar-lock/LOCK'), { recursive: true });
  const before = readdirSync(path('h/storage'));
  expect(await jamjar('list', '--home', 'h')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Hello'),
    stderr: expect.stringContaining('can be listed and exported, but not changed'),
  });
  expect(readdirSync(path('h/storage'))).toEqual(before);
});

test("a folder that holds the user's own files can be a home", async () => {
  const files = ['h/work/notes.txt', 'h/lock/1.log', 'h/2.log'];
  for (const file of files) write(file, 'mine');
  expect(await jamjar(...COUNT)).toMatchObject({ stdout: 'count 1\n', stderr: '' });
  expect(files.map((file) => String(read(file)))).toEqual(['mine', 'mine', 'mine']);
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
