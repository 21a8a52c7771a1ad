import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { GifReader } from 'omggif';
import { useWebServer } from '../support/web-server.ts';
import { attributeText, jarOf, suiteAttributes, workspace } from './workspace.ts';

const { jamjar, start, startWith, write, read, readJson, path } = workspace();
const site = useWebServer();
const AT_HOME = ['run', 'saver.jar', '--home', 'h'];
const FOREVER = ['--seconds', '1000000', '--property', 'Busy=yes'];
const run = (...args) => jamjar(...AT_HOME, '--seconds', '2', ...args);

beforeEach(() => write('saver.jar', jarOf('saves-at-end')));

describe('when the time is up', () => {
  test('a home keeps what destroyApp saves, and the report is that of a run with no home', async () => {
    expect(await run('--report', 'home.json')).toEqual({ status: 0, stdout: 'loaded 0\nsaved 1\n', stderr: '' });
    expect((await run('--property', 'Wait=3000')).stdout).toBe('loaded 1\nsaved 2\n');
    expect((await jamjar('run', 'saver.jar', '--seconds', '2', '--report', 'r.json')).stdout).toBe('loaded 0\n');
    expect(readJson('home.json')).toEqual(readJson('r.json'));
  });

  test('a MIDlet that only the JAD lists is checked with snapshots, saves, and replays from the home', async () => {
    write('saver.jad', attributeText(suiteAttributes({ 'MIDlet-2': 'Again, , Main', 'MIDlet-Jar-URL': 'saver.jar' })));
    const args = ['--midlet', '2', '--seconds', '0.2', '--snapshots', '1', '--record', 'r.rec'];
    const ran = await jamjar('run', 'saver.jad', '--home', 'h', ...args);
    expect(ran).toMatchObject({ status: 0, stdout: 'loaded 0\nsaved 1\n' });
    expect(await jamjar('run', '--replay', 'r.rec', '--home', 'h')).toMatchObject({ status: 0, stdout: 'loaded 0\n' });
  });

  test('destroyApp can use the network', async () => {
    expect((await run('--allow-network', '--property', `Goodbye=${site.url}/score`)).stdout).toContain('saved 1');
  });

  test('a destroyApp that is cut off is a failure', async () => {
    const { status, stderr } = await run('--property', 'Wait=6000');
    expect({ status, stderr }).toEqual({
      status: 1,
      stderr: expect.stringContaining('destroyApp(true) did not return'),
    });
  });

  test('a closed standard output costs no saves', async () => {
    const first = start(...AT_HOME);
    first.child.stdout.destroy();
    expect((await first.done).status).toBe(0);
    expect((await run()).stdout).toContain('loaded 1');
  });
});

describe('events', () => {
  test('the red key at the last moment has all the time that destroyApp needs', async () => {
    const args = ['--seconds', '2', '--input', '2000:end', '--property', 'Wait=1000', '--report', 'r.json'];
    expect(await jamjar('run', 'saver.jar', ...args)).toEqual({ status: 0, stdout: 'loaded 0\nsaved 1\n', stderr: '' });
    expect(readJson('r.json').outcome).toBe('exited');
  });

  test('a key at the last moment is pressed, and later ones are named', async () => {
    write('hello.jar', jarOf('hello'));
    expect(await jamjar('run', 'hello.jar', '--seconds', '2', '--input', '2001:2 2000:1 9000:end')).toEqual({
      status: 0,
      stdout: 'Hello\nkey 49\n',
      stderr: 'Warning: --input: 2001:2 9000:end did not happen, because the run ended at 2000 ms\n',
    });
  });

  test('so are those after the MIDlet has ended', async () => {
    expect((await run('--input', '500:end 900:fire')).stderr).toMatch(/--input: 900:fire did not happen.* 50\d ms/);
  });
});

describe('an interruption', () => {
  test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
    'by %s ends a busy suite in order, though it comes twice',
    async (signal) => {
      const outputs = ['--report', 'r.json', '--record', 'r.rec', '--gif', 'r.gif', '--snapshots', '2'];
      const { child, until, done } = start(...AT_HOME, ...FOREVER, ...outputs);
      await until('stdout', /loaded/);
      child.kill(signal);
      child.kill(signal);
      expect(await done).toMatchObject({ stdout: 'loaded 0\nsaved 1\n', stderr: '' });
      expect(child.signalCode).toBe(signal);
      expect(readJson('r.json').outcome).toBe('running');
      expect(new GifReader(read('r.gif')).numFrames()).toBeGreaterThan(0);
      expect(await jamjar(...AT_HOME, '--replay', 'r.rec')).toMatchObject({ status: 0, stdout: 'loaded 0\n' });
      expect((await run()).stdout).toContain('loaded 1');
    },
  );

  const waitingOnServer = async (...args) => {
    const running = start(...AT_HOME, '--allow-network', '--property', `Hello=${site.url}/silent`, ...args);
    while (site.requests.length === 0 && running.child.exitCode === null) await sleep(20);
    running.child.kill('SIGINT');
    return running;
  };

  test('does not wait for a silent server', async () => {
    const { stdout, stderr } = await (await waitingOnServer()).done;
    expect(stdout).toContain('saved 1');
    expect(stderr).toContain('/silent: The connection is closed');
  });

  test('gives way to a second Ctrl+C', async () => {
    const { child, until, done } = await waitingOnServer('--trace', '--property', `Goodbye=${site.url}/silent`);
    await until('stdout', /loaded/);
    while (site.requests.length < 2 && child.signalCode === null) await sleep(20);
    child.kill('SIGINT');
    expect((await done).stderr).not.toContain('Destroyed');
    expect(child.signalCode).toBe('SIGINT');
  });

  test('of a survey keeps the results so far, and leaves nothing behind', async () => {
    write('in/a.jar', jarOf('launch-counter'));
    write('in/b.jar', jarOf('launch-counter'));
    write('in/c.jar', jarOf('saves-at-end', { Busy: 'yes' }));
    write('tmp/.keep', '');
    const args = ['survey', 'in', '--seconds', '1000000', '--jobs', '1'];
    const { child, done, until } = startWith({ TMPDIR: path('tmp') }, ...args);
    await until('stderr', /a.jar: blank/);
    child.kill('SIGTERM');
    expect((await done).stdout).toMatch(/interrupted with [12] more to run/);
    const { total, notRun, suites } = readJson('survey.json');
    expect([total + notRun, suites[0].file, suites[0].verdict]).toEqual([3, 'a.jar', 'blank']);
    expect(readdirSync(path('tmp'))).toEqual(['.keep']);
  });
});

describe('the monkey', () => {
  test('plays on a copy of the saves', async () => {
    write('count.jar', jarOf('launch-counter'));
    await jamjar('run', 'count.jar', '--home', 'h');
    for (const target of ['Hello', 'count.jar']) {
      const { stdout } = await jamjar('run', target, '--home', 'h', '--monkey', '--seconds', '0.3');
      expect(stdout).toMatch(/^count 2\ncount 3\n/);
    }
    expect((await jamjar('run', 'Hello', '--home', 'h')).stdout).toBe('count 2\n');
  });

  test('plays a bundled suite that has never run', async () => {
    expect(await jamjar('run', 'Tank Assault', '--monkey', '--seconds', '0.1')).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  test('records the first launch that went wrong, and says so', async () => {
    write('hello.jar', jarOf('hello'));
    const { stderr } = await jamjar('run', 'hello.jar', '--monkey', '--seconds', '60', '--record', 'r.rec');
    expect(stderr).toMatch(/r\.rec has launch \d+ of \d+, the first with an uncaught exception/);
    const replayed = await jamjar('run', 'hello.jar', '--replay', 'r.rec', '--report', 'r.json');
    expect(replayed.stderr).toContain('IllegalStateException: nine');
    expect(readJson('r.json').departure).toBeNull();
  });
});
