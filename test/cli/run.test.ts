import { createHash } from 'node:crypto';
import { decode } from 'fast-png';
import { GifReader } from 'omggif';
import { jarOf, testOnTerminal, workspace } from './workspace.ts';

const { jamjar, start, onTerminal, write, read, readJson, exists } = workspace();
const hello = (...args) => jamjar('run', 'hello.jar', '--report', 'r.json', ...args);

beforeEach(() => write('hello.jar', jarOf('hello')));

/** As `screenHash` is defined: the pixels as little-endian ARGB words. */
function hashOf(png) {
  return createHash('sha256')
    .update(Buffer.from(decode(png).data.map((_, i, rgba) => rgba[i % 2 ? i : i ^ 2])))
    .digest('hex');
}

test("prints only the MIDlet's output, and reports the run", async () => {
  const result = await hello('--seconds', '1.5', '--input', '200:1 500:left+300', '--screenshot', 'out/last.png');
  expect(result).toEqual({ status: 0, stdout: 'Hello\nkey 49\nkey -3\n', stderr: '' });
  expect(readJson('r.json')).toMatchObject({
    suite: { name: 'Hello', vendor: 'Us', version: '1.0' },
    device: 'generic-240x320',
    outcome: 'running',
    emulatedMs: 1500,
    frames: 3,
    distinctFrames: 3,
    screenHash: hashOf(read('out/last.png')),
    transitions: [
      { from: null, to: 'Paused', cause: 'constructor' },
      { from: 'Paused', to: 'Active', cause: 'startApp' },
    ],
    uncaught: [],
    missing: [],
    heap: { budget: 16 * 2 ** 20 },
  });
  expect(exists('user')).toBe(false);
});

test('the same call gives the same report, shots and a GIF or not', async () => {
  await hello('--input', '200:1', '--seed', '7');
  const first = readJson('r.json');
  await hello('--input', '200:1 33:shot=a.png', '--seed', '7', '--gif', 'a.gif');
  expect(readJson('r.json')).toEqual(first);
  expect(first.emulatedMs).toBe(10_000);
});

test('--trace shows a call and the red key on standard error, and the run ends with the MIDlet', async () => {
  const { status, stdout, stderr } = await hello('--trace', '--input', '300:call 600:hangup 900:end');
  expect([status, stdout]).toEqual([0, 'Hello\npauseApp\nHello\ndestroyApp true\n']);
  expect(stderr.replace(/\[\d+ ms\] /g, '').split('\n')).toEqual([
    '(new) -> Paused: constructor',
    'Paused -> Active: startApp',
    'Active -> Paused: pauseApp',
    'Paused -> Active: startApp',
    'Active -> Destroyed: destroyApp(true)',
    '',
  ]);
  expect(readJson('r.json').outcome).toBe('exited');
  expect(readJson('r.json').emulatedMs).toBeLessThan(1000);
});

test('an uncaught exception gives status 1, its stack and a report', async () => {
  const { status, stderr } = await hello('--input', '200:9');
  expect(status).toBe(1);
  expect(stderr).toMatch(/IllegalStateException: nine\n {4}at Main\$Screen\.keyPressed/);
  expect(readJson('r.json')).toMatchObject({
    outcome: 'running',
    uncaught: [{ exception: 'java.lang.IllegalStateException' }],
  });
});

test('a MIDlet that cannot be constructed has crashed', async () => {
  write('hello.jar', jarOf('hello', { 'MIDlet-2': 'Broken, , Absent' }));
  const { status, stderr } = await hello('--midlet', '2');
  expect(status).toBe(1);
  expect(stderr).toMatch(/Uncaught in main: .*Absent.*\n.* The MIDlet crashed in its constructor\n$/);
  expect(readJson('r.json').outcome).toBe('crashed');
});

test('a shot shows its moment, or the last screen if the MIDlet has gone', async () => {
  await hello('--input', '900:shot=late.png 100:shot=before.png 200:1 400:shot=after.png 500:0');
  expect(hashOf(read('before.png'))).not.toBe(hashOf(read('after.png')));
  expect(hashOf(read('late.png'))).toBe(readJson('r.json').screenHash);
});

test('the GIF lasts as long as the run, with a frame for each screen, in its exact colours', async () => {
  await hello('--seconds', '2', '--input', '400:1 1200:1', '--gif', 'run.gif', '--screenshot', 'last.png');
  const gif = new GifReader(read('run.gif'));
  expect(Array.from({ length: gif.numFrames() }, (_, i) => gif.frameInfo(i).delay)).toEqual([40, 80, 80]);
  const last = new Uint8Array(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(2, last);
  expect(Buffer.from(last).equals(decode(read('last.png')).data)).toBe(true);
});

test('--property, --heap and --device take effect', async () => {
  const { stdout } = await hello(
    '--property',
    'Greeting=a=б',
    '--property',
    'X=',
    '--heap',
    '512',
    '--device',
    'nokia-6230i',
    '--screenshot',
    's.png',
  );
  expect(stdout).toBe('a=б\n');
  expect(readJson('r.json')).toMatchObject({ device: 'nokia-6230i', heap: { budget: 512 * 1024 } });
  expect(decode(read('s.png'))).toMatchObject({ width: 208, height: 208 });
});

test('--locale takes effect, and what the handset lacks is named', async () => {
  write('a.jar', jarOf('absent-api'));
  const { status, stdout, stderr } = await jamjar('run', 'a.jar', '--locale', 'zh-CN');
  expect([status, stdout.split('\n')[0]]).toEqual([0, 'zh-CN']);
  expect(stderr).toContain('lacks java/lang/Math.cbrt(D)D');
});

test('a profile from `devices --json`, edited and saved on Windows, is a device', async () => {
  const [profile] = JSON.parse((await jamjar('devices', '--json')).stdout);
  write('mine.JSON', `\ufeff${JSON.stringify({ ...profile, id: 'mine' }, null, 2).replaceAll('\n', '\r\n')}`);
  expect((await hello('--device', 'mine.JSON')).status).toBe(0);
  expect(readJson('r.json').device).toBe('mine');
});

test('with no argument it shows the menu for its whole time', async () => {
  expect((await jamjar('run', '--seconds', '2', '--report', 'r.json')).status).toBe(0);
  expect(readJson('r.json')).toMatchObject({ suite: null, outcome: 'running', emulatedMs: 2000, frames: 0 });
});

test('the keypad launches from the menu, and again after an exit', async () => {
  write('count.jar', jarOf('launch-counter'));
  await jamjar('install', 'count.jar');
  expect(await jamjar('run', '--input', '100:fire 1000:fire')).toMatchObject({
    status: 0,
    stdout: 'count 1\ncount 2\n',
  });
});

test('a reader that leaves early does not cost the report', async () => {
  write('count.jar', jarOf('launch-counter', { Counts: 5000 }));
  const run = start('run', 'count.jar', '--seconds', '1000', '--report', 'r.json');
  run.child.stdout.destroy();
  expect(await run.done).toMatchObject({ status: 0, stderr: '' });
  expect(readJson('r.json').outcome).toBe('exited');
});

describe("a MIDlet's control characters", () => {
  const args = ['run', 'hello.jar', '--property', 'Greeting=\x1b[2J\ta\rb\r'];
  test('reach a pipe unchanged', async () => {
    expect((await jamjar(...args)).stdout).toBe('\x1b[2J\ta\rb\r\n');
  });
  testOnTerminal('are shown on a terminal, not obeyed', async () => {
    expect((await onTerminal('', ...args)).stdout).toBe('\\u001b[2J\ta\\u000db\r\n');
  });
});

test.each([
  [['--seconds', 'soon'], /number of seconds/],
  [['--seconds', '-1'], /number of seconds/],
  [['--seed', '1.5'], /whole number/],
  [['--heap', '0'], /whole number from 32/],
  [['--property', 'Greeting'], /KEY=VALUE/],
  [['--input', 'fire'], /"fire" is not MS:EVENT/],
  [['--input', '5:jump'], /"jump" is not an event/],
  [['--input', '20000:shot=a.png'], /after the run's end/],
  [['--device', 'nokia'], /no device "nokia".*nokia-6300/],
  [['--device', 'absent.json'], /Cannot read absent.json: no such file/],
  [['--midlet', '3'], /no MIDlet-3/],
  [['--device', 'nokia-7210'], /908/],
  [['--update', '--keep-both'], /cannot be used with/],
  [['--fast'], /unknown option/],
])('%j is refused with status 2 and no report', async (args, message) => {
  expect(await hello(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(exists('r.json')).toBe(false);
});

test.each([
  ['absent.jar', /Cannot read absent.jar: no such file/],
  ['Absent', /No suite named "Absent"/],
  ['.', /is a folder\. Build it with "jamjar pack"/],
  ['text.jar', /Cannot install text.jar \(90\d /],
])('running %s is refused', async (target, message) => {
  write('text.jar', 'not an archive');
  expect(await jamjar('run', target)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
