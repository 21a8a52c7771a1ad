import { join } from 'node:path';
import { jarOf, testOnTerminal, workspaceWithHome } from './workspace.ts';

const { jamjar, onTerminal, read, readJson, write } = workspaceWithHome();
const sample = (name) => join(__dirname, '../samples', name);
const count = async (home) => (await jamjar('run', 'counter.jar', '--home', home)).stdout;

beforeEach(() => write('counter.jar', jarOf('launch-counter')));

describe('jamjar saves', () => {
  test('moves saves to another home, and keeps the ones that they replace', async () => {
    await jamjar('run', 'counter.jar', '--home', 'a', '--property', 'Counts=7');
    expect(await count('b')).toBe('count 1\n');
    expect((await jamjar('saves', 'export', 'Hello', 'hello.saves', '--home', 'a')).status).toBe(0);
    expect((await jamjar('saves', 'import', 'Hello', 'hello.saves', '--home', 'b')).stdout).toContain('are kept');
    expect(await count('b')).toBe('count 8\n');
    await jamjar('saves', 'kept', 'Hello', '1', '--home', 'b');
    expect(await count('b')).toBe('count 2\n');
    expect((await jamjar('saves', 'kept', 'Hello', '--home', 'b')).stdout).toMatch(/^2 /m);
  });

  test("imports another emulator's folder, and keeps the saves that it replaces", async () => {
    write('two.jar', jarOf('two-stores', { 'MIDlet-Name': 'two-stores', 'MIDlet-Vendor': 'Jamjar' }));
    await jamjar('run', 'two.jar', '--home', 'a');
    const importing = (path) => jamjar('saves', 'import', 'two-stores', path, '--home', 'a');
    expect((await importing(sample('emulators/kemulator'))).stdout).toContain('are kept');
    expect(await importing(sample('emulators'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('several sets of saves of two-stores (emulators/freej2me-plus/rms/two-stores, '),
    });
  });

  test('opens a file of format 1', async () => {
    await jamjar('install', 'counter.jar', '--home', 'a');
    await jamjar('saves', 'import', 'Hello', sample('format-1.saves'), '--home', 'a');
    expect(await count('a')).toBe('count 8\n');
  });

  test("refuses another suite's saves, and a file that is none, and changes nothing", async () => {
    write('other.jar', jarOf('launch-counter', { 'MIDlet-Name': 'Other' }));
    await jamjar('run', 'other.jar', '--home', 'a');
    const foreign = await jamjar('saves', 'import', 'Other', sample('format-1.saves'), '--home', 'a');
    expect(foreign).toMatchObject({ status: 2, stderr: expect.stringContaining('saves of Hello by Us, not of Other') });
    expect(foreign.stderr).toContain('give --any-suite');
    const jar = await jamjar('saves', 'import', 'Other', 'other.jar', '--home', 'a');
    expect(jar).toMatchObject({ status: 2, stderr: expect.stringContaining('not a Jamjar saves file') });
    expect((await jamjar('run', 'Other', '--home', 'a')).stdout).toBe('count 2\n');
  });

  testOnTerminal('asks before it imports over saves', async () => {
    await count('a');
    const { status, stdout } = await onTerminal(
      'n\n',
      'saves',
      'import',
      'Hello',
      sample('format-1.saves'),
      '--home',
      'a',
    );
    expect({ status, stdout }).toEqual({ status: 2, stdout: expect.stringContaining('Replace the saves of Hello') });
    expect(await count('a')).toBe('count 2\n');
  });
});

describe('jamjar run --record and --replay', () => {
  const PLAY = ['--seconds', '2', '--seed', '5', '--input', '500:fire 800:right 1100:fire 1300:call 1500:hangup'];
  beforeEach(() => write('game.jar', jarOf('berry-picker')));

  test('a replay shows what the recording did, and leaves the saves alone', async () => {
    await jamjar('run', 'game.jar', '--home', 'a', ...PLAY);
    const recorded = await jamjar('run', 'Hello', '--home', 'a', ...PLAY, '--record', 'run.rec', '--report', 'a.json');
    await jamjar('saves', 'export', 'Hello', 'before.saves', '--home', 'a');
    const replayed = await jamjar('run', '--home', 'a', '--replay', 'run.rec', '--report', 'b.json');
    // The recording ends before the MIDlet is destroyed.
    expect({ ...replayed, stdout: `${replayed.stdout}bye\n` }).toEqual(recorded);
    expect(readJson('b.json')).toEqual({ ...readJson('a.json'), departure: null });
    await jamjar('saves', 'export', 'Hello', 'after.saves', '--home', 'a');
    expect(read('after.saves')).toEqual(read('before.saves'));
    expect(read('run.rec').length).toBeLessThan(2000);
  });

  test('a recording of another JAR is refused', async () => {
    await jamjar('run', 'game.jar', '--seconds', '1', '--record', 'run.rec');
    const refused = await jamjar('run', 'counter.jar', '--replay', 'run.rec');
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('made with another JAR') });
  });

  test('--snapshots finds the same frames', async () => {
    expect((await jamjar('run', 'game.jar', ...PLAY, '--snapshots', '4', '--report', 'a.json')).status).toBe(0);
    expect(readJson('a.json').snapshots).toEqual({ count: 4, departsAt: null });
  });
});
