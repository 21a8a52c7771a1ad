import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readSavesFile, writeSavesFile } from '../../runtime/saves/saves-file.ts';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, redirectedTo, withFileLimit, write, read, readJson, exists, path } = workspace();
const GAME = Buffer.from(jarOf('hello'));
const SUITE_DIR = join(__dirname, '../../midlets/tank-assault');
const run = (...args) => jamjar('run', 'game.jar', '--seconds', '0.2', ...args);

beforeEach(() => write('game.jar', GAME));

test.each([
  [['run', '--screenshot', 'game.jar'], 'a PNG image'],
  [['run', 'game.jar', '--input', '5:shot=game.jar'], 'a PNG image'],
  [['run', 'game.jar', '--gif', 'game.jar'], 'a GIF image'],
  [['run', 'game.jar', '--wav', 'game.jar'], 'a WAV file'],
  [['run', '--record', 'game.jar'], 'a Jamjar recording file'],
  [['run', 'game.jar', '--report', 'game.jar'], "a run's report"],
  [['saves', 'export', 'Hello', 'game.jar'], 'a Jamjar saves file'],
  [['survey', '.', '--out', 'game.jar'], "a survey's contact sheet"],
])('%j is refused before anything runs', async (args, kind) => {
  expect(await jamjar(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(`is not ${kind}`) });
  expect(read('game.jar')).toEqual(GAME);
  expect(exists('user')).toBe(false);
});

test.each([
  [['run', 'game.jar', '--report', 'package.json'], /is not a run's report/],
  [['survey', '.', '--out', 'package.html'], /package.json: it is not a survey's results/],
  [['run', 'game.jar', '--gif', 'a', '--wav', './a'], /named for both a GIF image and a WAV file/],
  [['run', 'game.jar', '--screenshot', '.'], /it is a folder/],
  [['run', 'game.jar', '--screenshot', 'game.jar/a.png'], /not a directory/],
])('so is %j', async (args, message) => {
  write('package.json', '{"name": "mine"}');
  expect(await jamjar(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(readdirSync(path('.')).sort()).toEqual(['game.jar', 'package.json']);
});

test("pack writes neither file if the JAD's name is taken", async () => {
  write('game.jad', 'My notes');
  expect((await jamjar('pack', SUITE_DIR, '-o', 'game.jar')).stderr).toContain('game.jad: it is not a JAD');
  expect(read('game.jar')).toEqual(GAME);
});

test('each output replaces an empty file and one of its own kind', async () => {
  const options = ['screenshot', 'gif', 'wav', 'record', 'report'];
  for (const name of options) write(name, '');
  const outputs = options.flatMap((name) => [`--${name}`, name]);
  expect((await run(...outputs)).status).toBe(0);
  const first = options.map(read);
  expect((await run(...outputs, '--seconds', '0.4', '--input', '100:1')).status).toBe(0);
  expect(options.filter((name, index) => read(name).equals(first[index]))).toEqual([]);
  expect((await jamjar('saves', 'export', 'Hello', 'record')).stderr).toContain('is not a Jamjar saves file');
});

test('a link and the permissions stay, and a device is written to', async () => {
  write('private.json', '');
  chmodSync(path('private.json'), 0o600);
  symlinkSync('private.json', path('link.json'));
  expect((await run('--report', 'link.json', '--gif', '/dev/null', '--wav', '/dev/null')).status).toBe(0);
  expect(readJson('private.json').outcome).toBe('running');
  expect(lstatSync(path('link.json')).isSymbolicLink()).toBe(true);
  expect(statSync(path('private.json')).mode & 0o777).toBe(0o600);
});

test('a link to a file that is not there yet stays too', async () => {
  symlinkSync('reports/first.json', path('link.json'));
  await run('--report', 'link.json');
  expect(readJson('reports/first.json').outcome).toBe('running');
  expect(lstatSync(path('link.json')).isSymbolicLink()).toBe(true);
});

test('/dev/stdout gets an output in its place among the lines, be it a file or a socket', async () => {
  write('ends.jar', jarOf('lifecycle', { 'MIDlet-Name': 'Ends' }));
  const args = ['run', 'ends.jar', '--home', 'h', '--seconds', '0.2', '--report', '/dev/stdout'];
  await redirectedTo('out.txt', ...args);
  for (const text of [read('out.txt').toString(), (await jamjar(...args)).stdout]) {
    const [, report] = /^constructor\nstartApp\n(\{.*\})\ndestroyApp\(true\)\n$/s.exec(text);
    expect(JSON.parse(report).outcome).toBe('running');
  }
});

test('saves that are exported to /dev/stdout have no message after them', async () => {
  await jamjar('install', 'game.jar');
  await jamjar('saves', 'export', 'Hello', 'plain.saves');
  const { stderr } = await redirectedTo('piped.saves', 'saves', 'export', 'Hello', '/dev/stdout');
  expect(read('piped.saves')).toEqual(read('plain.saves'));
  expect(stderr).toContain('Wrote the saves');
});

test('an output that does not fit leaves the earlier one whole, and costs no other', async () => {
  await run('--wav', 'a.wav');
  const earlier = read('a.wav');
  const { status, stderr } = await withFileLimit(16, 'run', 'game.jar', '--wav', 'a.wav', '--report', 'r.json');
  expect({ status, stderr }).toEqual({ status: 2, stderr: 'jamjar: Cannot write a.wav: file too large\n' });
  expect(read('a.wav').equals(earlier)).toBe(true);
  expect(readdirSync(path('.')).sort()).toEqual(['a.wav', 'game.jar', 'r.json']);
});

test('an empty export replaces only another empty one', async () => {
  const backup = join(__dirname, '../samples/format-1.saves');
  write('backup.saves', readFileSync(backup));
  const before = read('backup.saves');
  await jamjar('install', 'game.jar');
  const exportTo = (name) => jamjar('saves', 'export', 'Hello', name);
  expect(await exportTo('backup.saves')).toMatchObject({ status: 2, stderr: expect.stringContaining('has no saves') });
  expect(read('backup.saves')).toEqual(before);
  expect([(await exportTo('new.saves')).status, (await exportTo('new.saves')).status]).toEqual([0, 0]);
});

test('record stores with no records do not replace a backup, before a removal or after it', async () => {
  const backup = readFileSync(join(__dirname, '../samples/format-1.saves'));
  const { suite, saves } = readSavesFile(backup);
  const headers = new Map([...saves].filter(([key]) => key.endsWith('/header')));
  expect(headers.size).toBeGreaterThan(0);
  write('backup.saves', backup);
  write('empty.saves', writeSavesFile({ suite, saves: headers }));
  await jamjar('install', 'game.jar');
  expect((await jamjar('saves', 'import', 'Hello', 'empty.saves', '--any-suite')).status).toBe(0);
  expect((await jamjar('saves', 'export', 'Hello', 'backup.saves')).stderr).toContain('has no saves');
  await jamjar('remove', 'Hello');
  expect((await jamjar('saves', 'export', 'Hello', 'backup.saves')).stderr).toContain('hold no records');
  expect(read('backup.saves')).toEqual(backup);
});
