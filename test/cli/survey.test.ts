import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { suiteThatRuns } from '../script/suites.ts';
import { jarOf, workspace } from './workspace.ts';

const { jamjar, start, path, write, read, readJson, exists } = workspace();
const verdicts = (name) => Object.fromEntries(readJson(name).suites.map(({ file, verdict }) => [file, verdict]));

test('judges each suite, counts those that drew, and keeps their names as text', async () => {
  write('in/-ok.jar', jarOf('hello', { 'MIDlet-Name': '<script>alert("&")</script>' }));
  write('in/-ok.jad', 'MIDlet-Jar-URL: -ok.jar\n');
  write('in/blank.JAR', jarOf('launch-counter'));
  write('in/crash.jar', jarOf('launch-counter', { Counts: '<img src=x>' }));
  write('in/junk.jar', 'junk');
  write('in/library.jar', jarOf('hello', { 'MIDlet-1': 'Library, , java.util.Vector' }));
  write('in/notes.txt', 'not a suite');

  const { status, stdout } = await jamjar('survey', 'in', '--seconds', '1', '--device', 'se-k750i', '--seed', '3');
  expect(status).toBe(0);
  expect(stdout).toMatch(/crash\.jar +Hello +crashed .*NumberFormatException/);
  expect(stdout).toContain('1 of 5 suites drew with nothing uncaught');
  expect(verdicts('survey.json')).toEqual({
    '-ok.jar': 'ok',
    'blank.JAR': 'blank',
    'crash.jar': 'crashed',
    'junk.jar': 'refused',
    'library.jar': 'refused',
  });
  expect(readJson('survey.json').suites.map(({ started }) => started)).toEqual([true, false, false, false, false]);
  expect(readJson('survey.json').suites[0].report).toMatchObject({ device: 'se-k750i', emulatedMs: 1000 });

  const html = String(read('survey.html'));
  expect(html).toContain('&lt;script&gt;alert(&quot;&amp;&quot;)&lt;/script&gt;');
  expect(html).not.toMatch(/<script>alert|<img src=x/);
  expect(html.match(/<div><img [^>]*src="data:image\/png;base64,/g)).toHaveLength(3);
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

/** A title, and then a menu whose second item starts the game. Its first shows the help, and `fire` on the title quits. */
const GAME = `
  const midlet = this;
  let [screen, item, x, frame] = ['title', 0, 40, 0];
  const canvas = new (class extends Canvas {
    paint(g) {
      g.setColor({ title: 0x802020, menu: 0x208020, help: 0x808020, play: 0x202080 }[screen]);
      g.fillRect(0, 0, this.getWidth(), this.getHeight());
      g.setColor(0xffffff);
      g.drawRect(1, 1, this.getWidth() - 3, this.getHeight() - 20);
      g.drawString(screen, 10, 10, 0);
      if (screen === 'menu') g.fillRect(4, 30 + 10 * item, 3, 3);
      if (screen === 'play') g.fillRect(x, 20 + (frame++ % 20), 4, 4);
    }
    keyPressed(code) {
      const action = code === -7 ? 'soft2' : this.getGameAction(code);
      if (screen === 'title' && action === Canvas.FIRE) midlet.notifyDestroyed();
      else if (screen === 'title' && action === 'soft2') screen = 'menu';
      else if (screen === 'menu' && action === Canvas.DOWN) item = 1;
      else if (screen === 'menu' && action === Canvas.FIRE) screen = item ? 'play' : 'help';
      else if (screen === 'play') x += action === Canvas.LEFT ? -5 : action === Canvas.RIGHT ? 5 : 0;
      if (screen === 'play') console.log('playing');
      this.repaint();
    }
  })();
  Display.getDisplay(this).setCurrent(canvas);
  new Thread(async () => {
    for (;;) { await Thread.sleep(100); if (screen === 'play') canvas.repaint(); }
  }).start();`;

test('finds its way into play, and `run` repeats the script that it gives', async () => {
  write('in/game.jar', (await suiteThatRuns(GAME)).at(-1).bytes);
  await jamjar('survey', 'in', '--seconds', '1', '--screen', '128x160');
  const [{ search, takesKeys, concerns, moments, report }] = readJson('survey.json').suites;
  expect([takesKeys, search.reachedPlay, concerns, moments.length]).toEqual([true, true, [], 4]);
  expect(search.input).toMatch(/^1500:soft2 \d+:down \d+:fire /);
  expect(report.emulatedMs).toBe(1000);

  const route = ['--input', search.input, '--seconds', String(search.seconds)];
  const again = await jamjar('run', 'in/game.jar', '--screen', '128x160', '--report', 'r.json', ...route);
  expect(again.stdout).toContain('playing');
  expect(readJson('r.json').screenHash).toBe(search.screenHash);
});

test('reports keys, screen, sound and missing APIs apart', async () => {
  write('in/absent.jar', jarOf('absent-api'));
  write('in/music.jar', jarOf('mmapi-sound'));
  write('in/spreads.jar', jarOf('fixed-screen', { Spreads: 'yes' }));
  write('in/stamp.jar', jarOf('fixed-screen'));
  await jamjar('survey', 'in', '--seconds', '2', '--screen', '240x320', '--input', '500:5');
  const [absent, music, spreads, stamp] = readJson('survey.json').suites;
  const flags = ({ concerns }) => concerns.map(({ flag }) => flag);
  expect(flags(absent)).toContain('lacks API');
  expect(absent.missing).toEqual(absent.report.missing);
  expect([music.sound, stamp.sound]).toEqual(['heard', 'silent']);
  expect([spreads.takesKeys, flags(spreads)]).toEqual([true, []]);
  expect([stamp.verdict, flags(stamp)]).toEqual(['ok', ['no keys', 'small']]);
  expect(Math.abs(stamp.screenUse.width - 128)).toBeLessThanOrEqual(1);
});

/** A still picture, and then the code. */
const afterDrawing = (code) => `
  const canvas = new (class extends GameCanvas { constructor() { super(false); } })();
  Display.getDisplay(this).setCurrent(canvas);
  canvas.getGraphics().drawRect(1, 1, canvas.getWidth() - 3, canvas.getHeight() - 3);
  canvas.flushGraphics();
  new Thread(async () => { await Thread.sleep(200); ${code} }).start();`;

const writeSuite = async (name, code, files) => write(name, (await suiteThatRuns(code, files)).at(-1).bytes);
const concernsWith = (flag) =>
  readJson('survey.json').suites.map(({ concerns }) => concerns.filter((concern) => concern.flag === flag));

test('a sound that cannot be decoded is `lacks sound`, even if another was heard', async () => {
  const code = `Manager.playTone(69, 100, 100);
    Manager.createPlayer(getResourceAsStream('/a.xmf'), 'audio/mobile-xmf').start();`;
  await writeSuite('in/a.jar', afterDrawing(code), { 'res/a.xmf': 'XMF_2.00' });
  await jamjar('survey', 'in', '--seconds', '1', '--input', '');
  const [{ verdict, sound, concerns }] = readJson('survey.json').suites;
  expect([verdict, sound]).toEqual(['ok', 'lacking']);
  expect(concerns).toMatchObject([{ flag: 'lacks sound', cause: 'It lacks a decoder for XMF' }]);
});

test('a suite `stalls` if it stops drawing for lack of an attribute or of memory, and not if it only rests', async () => {
  const hoard = 'const kept = []; try { for (;;) kept.push(Image.createImage(100, 100)); } catch {}';
  await writeSuite('in/attribute.jar', afterDrawing('this.getAppProperty("Level-URL").trim();'));
  await writeSuite('in/memory.jar', afterDrawing(hoard));
  await writeSuite('in/rests.jar', afterDrawing('this.getAppProperty("Cheats");'));
  await jamjar('survey', 'in', '--seconds', '6', '--heap', '1MB');
  expect(concernsWith('stalls')).toMatchObject([
    [{ cause: 'An attribute is absent', detail: expect.stringContaining('Level-URL') }],
    [{ cause: 'It ran out of memory' }],
    [],
  ]);
});

test('on a touch handset, the search taps a button that no key reaches', async () => {
  const code = `let isOpen = false;
    Display.getDisplay(this).setCurrent(new (class extends Canvas {
      paint(g) {
        g.setColor(isOpen ? 0x202080 : 0x802020);
        g.fillRect(0, 0, this.getWidth(), this.getHeight());
      }
      pointerPressed(x, y) {
        isOpen ||= x > 100 && y < 30;
        this.repaint();
      }
    })());`;
  await writeSuite('in/a.jar', code);
  await jamjar('survey', 'in', '--seconds', '1', '--device', 'generic-240x320', '--screen', '120x160');
  const [{ takesKeys, search }] = readJson('survey.json').suites;
  expect([takesKeys, search.input]).toEqual([true, expect.stringMatching(/^\d+:tap=108,8 /)]);
});

test("a suite's text is no formula in the spreadsheet", async () => {
  write('in/@a.jar', jarOf('hello', { 'MIDlet-Name': '=1+"2",3', 'MIDlet-Vendor': '数位红' }));
  for (const _ of ['creates', 'replaces']) expect((await jamjar('survey', 'in', '--input', '')).status).toBe(0);
  const [, row] = String(read('survey.csv')).split('\r\n');
  expect(row).toMatch(/^"'@a.jar","'=1\+""2"",3","数位红","ok"/);
});

// The sample stands for a survey that a user has run, so it must never be made again.
test('--resume takes up the results in a journal of the first format', async () => {
  cpSync(join(__dirname, '../samples/survey-1'), path('.'), { recursive: true });
  cpSync(join(__dirname, '../samples/recorded.jar'), path('in/a.jar'));
  const [, entry] = String(read('survey.jsonl')).split('\n');
  const { status, stderr } = await jamjar('survey', 'in', '--seconds', '1', '--screen', '96x65', '--resume');
  expect([status, stderr]).toEqual([0, 'Resuming with 1 earlier results\n']);
  expect(readJson('survey.json').suites).toEqual([JSON.parse(entry)]);
  expect(String(read('survey.csv'))).toMatch(/"a.jar",.*,"ok"/);
});

test('--resume runs a suite that timed out again, once it is given longer', async () => {
  write('in/a.jar', jarOf('hello'));
  const args = ['survey', 'in', '--seconds', '1', '--input', '', '--resume'];
  await jamjar(...args, '--timeout', '0.01');
  expect((await jamjar(...args, '--timeout', '0.01')).stderr).not.toContain('a.jar');
  expect(verdicts('survey.json')).toEqual({ 'a.jar': 'timed out' });
  await jamjar(...args);
  expect(verdicts('survey.json')).toEqual({ 'a.jar': 'ok' });
});

test('--resume continues after a kill in mid-write, and runs again only what is lost or changed', async () => {
  for (const name of 'abcd') write(`in/${name}.jar`, jarOf('hello', { 'MIDlet-Name': name }));
  const args = ['survey', 'in', '--seconds', '1', '--input', '', '--jobs', '1'];
  const resumed = async () => (await jamjar(...args, '--resume')).stderr.match(/\w(?=\.jar)/g);
  const { child, done, until } = start(...args);
  await until('stderr', /\[3\/4\] c.jar: ok/);
  child.kill('SIGKILL');
  await done;
  const [heading, a, b, c] = String(read('survey.jsonl')).split('\n');
  write('survey.jsonl', [heading, a, b, c.slice(0, 100)].join('\n'));
  write('in/a.jar', jarOf('launch-counter'));

  expect(await jamjar(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('with --resume') });
  expect(await resumed()).toEqual(['a', 'c', 'd']);
  expect(verdicts('survey.json')).toEqual({ 'a.jar': 'blank', 'b.jar': 'ok', 'c.jar': 'ok', 'd.jar': 'ok' });
  expect(await resumed()).toBeNull();
  rmSync(path(`survey-pictures/${readJson('survey.json').suites[0].moments[0].picture}`));
  expect(await resumed()).toEqual(['a']);
  expect(await jamjar(...args, '--resume', '--seed', '1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Give the same options'),
  });
  expect((await jamjar(...args.with(1, 'in/b.jar'))).status).toBe(0);
});
