import { jarOf, workspace } from './workspace.ts';

const { jamjar, write, read, readJson, exists } = workspace();
const verdicts = (name) => Object.fromEntries(readJson(name).suites.map(({ file, verdict }) => [file, verdict]));

test('judges each suite, counts those that drew, and keeps their names as text', async () => {
  write('in/-ok.jar', jarOf('hello', { 'MIDlet-Name': '<script>alert("&")</script>' }));
  write('in/-ok.jad', 'MIDlet-Jar-URL: -ok.jar\n');
  write('in/blank.JAR', jarOf('launch-counter'));
  write('in/crash.jar', jarOf('launch-counter', { Counts: '<img src=x>' }));
  write('in/junk.jar', 'junk');
  write('in/notes.txt', 'not a suite');

  const { status, stdout } = await jamjar('survey', 'in', '--seconds', '1', '--device', 'se-k750i', '--seed', '3');
  expect(status).toBe(0);
  expect(stdout).toMatch(/crash\.jar +Hello +crashed .*NumberFormatException/);
  expect(stdout).toContain('1 of 4 suites drew with nothing uncaught');
  expect(verdicts('survey.json')).toEqual({
    '-ok.jar': 'ok',
    'blank.JAR': 'blank',
    'crash.jar': 'crashed',
    'junk.jar': 'refused',
  });
  expect(readJson('survey.json').suites[0].report).toMatchObject({ device: 'se-k750i', emulatedMs: 1000 });

  const html = String(read('survey.html'));
  expect(html).toContain('&lt;script&gt;alert(&quot;&amp;&quot;)&lt;/script&gt;');
  expect(html).not.toMatch(/<script|<img src=x/);
  expect(html.match(/src="data:image\/png;base64,/g)).toHaveLength(3);
  expect(exists('user')).toBe(false);
});

test('--input reaches the suites', async () => {
  write('in/a.jar', jarOf('hello'));
  await jamjar('survey', 'in', '--input', '200:9', '-o', 'out/sheet.html');
  expect(verdicts('out/sheet.json')).toEqual({ 'a.jar': 'uncaught' });
});

test('a suite that times out is stopped, and the survey goes on', async () => {
  write('in/a.jar', jarOf('launch-counter', { Counts: 2_000_000_000 }));
  write('in/b.jar', jarOf('launch-counter'));
  await jamjar('survey', 'in', '--seconds', '1000000', '--timeout', '8', '--jobs', '1');
  expect(verdicts('survey.json')).toEqual({ 'a.jar': 'timed out', 'b.jar': 'blank' });
});

test.each([
  [['absent'], /Cannot read absent/],
  [['empty'], /no suite/],
  [['in', '--device', 'x'], /no device/],
  [['in', '--input', '1:shot=a.png'], /no shot=/],
])('%j is refused', async (args, message) => {
  write('in/a.jar', jarOf('hello'));
  write('empty/notes.txt', '');
  expect(await jamjar('survey', ...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('--monkey presses the same keys for the same seed, and launches again a suite that exits', async () => {
  write('in/keys.jar', jarOf('hello'));
  write('in/menu.jar', jarOf('lcdui-canvas'));
  await jamjar('survey', 'in', '--monkey', '--seconds', '120');
  const [keys, menu] = readJson('survey.json').suites.map(({ report }) => report);
  expect(keys.uncaught).not.toEqual([]);
  expect(menu.launches).toBeGreaterThan(1);
  expect(menu.emulatedMs).toBeGreaterThan(119_000);

  const pressed = async (seed) => (await jamjar('run', 'in/keys.jar', '--monkey', '--seed', seed)).stdout;
  const first = await pressed('1');
  expect(await pressed('1')).toBe(first);
  expect(await pressed('2')).not.toBe(first);
});

test("each suite gets its own handset, unless run's options override it", async () => {
  write('in/game.jar', jarOf('fixed-screen'));
  const surveyed = async (...args) => {
    await jamjar('survey', 'in', '--seconds', '1', ...args);
    return readJson('survey.json').suites[0].report;
  };
  expect((await surveyed()).device).toBe('nokia-7210');
  const overridden = await surveyed('--screen', '200x200', '--heap', '1MB', '--property', 'Throws=yes');
  expect(overridden).toMatchObject({ device: 'generic-240x320', heap: { budget: 2 ** 20 } });
  expect(overridden.uncaught).not.toEqual([]);
  expect(readJson('survey.json').screen).toEqual({ width: 200, height: 200 });
});
