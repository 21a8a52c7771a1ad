import JSZip from 'jszip';
import { handsetWithFiles, launch, run, suiteThatRuns } from './suites.ts';

const RULES = {
  'src/rules.ts': `// The rules.
    export function score(points: number): number {
      if (points < 0) throw new RangeError('No such score');
      return points;
    }`,
};

describe('what a suite throws', () => {
  test("has the author's files, functions and lines", async () => {
    const main = `import { MIDlet } from 'jamjar/midp';
      import { score } from './rules.ts';
      export class Main extends MIDlet {
        startApp() {
          console.log(score(-1));
        }
        destroyApp() {}
      }`;
    const { uncaught, outcome } = await run('', { files: { ...RULES, 'src/main.ts': main } });
    const stack = ['score(src/rules.ts:3)', 'startApp(src/main.ts:5)'];
    expect(uncaught).toMatchObject([{ exception: 'RangeError', message: 'No such score', stack }]);
    expect(outcome).toBe('crashed');
  });

  test('starts at the call, when the library throws it', async () => {
    const { uncaught } = await run('\n\nImage.createImage("/none.png");');
    expect(uncaught).toMatchObject([{ exception: 'java.io.IOException', stack: ['startApp(src/main.ts:5)'] }]);
  });

  test.each([
    ['a thread', 'new Thread(async () => { await Thread.sleep(5);\n null.x; }, "loop").start();', 'loop'],
    ['a timer', 'new Timer().schedule(() => {\n null.x; }, 5, 5);', 'events'],
    ['a promise that nothing awaits', '(async () => { await null;\n null.x; })();', 'events'],
    ['an event', 'Display.getDisplay(this).callSerially({ run() {\n null.x; } });', 'events'],
    [
      'an async event',
      'Display.getDisplay(this).callSerially({ async run() { await Thread.sleep(5);\n null.x; } });',
      'main',
    ],
  ])('in %s is reported once, and the MIDlet runs on', async (_, code, thread) => {
    const { uncaught, outcome } = await run(code);
    expect(uncaught).toMatchObject([
      { thread, exception: 'TypeError', stack: [expect.stringContaining('src/main.ts:4')] },
    ]);
    expect(outcome).toBe('running');
  });

  test('is not reported if a handler comes within the turn', async () => {
    const { uncaught, lines } = await run(`const failed = Promise.reject(new Error('late'));
      await null;
      await failed.catch((error) => console.log(error.message));`);
    expect([uncaught, lines]).toEqual([[], ['late']]);
  });

  test('need not be an error', async () => {
    const { uncaught } = await run('Promise.reject(7); Promise.reject(Object.create(null));');
    expect(uncaught.map(({ message }) => message)).toEqual([
      'A value was thrown that is no Error: 7',
      'A value was thrown that cannot be shown',
    ]);
  });
});

describe('a suite that was not packed by this release', () => {
  /** A JAR with some files changed. `null` removes one. */
  async function altered(changes) {
    const [, jar] = await suiteThatRuns('null.x;');
    const zip = await JSZip.loadAsync(jar.bytes);
    for (const [path, change] of Object.entries(changes)) {
      if (change) zip.file(path, change(await zip.file(path).async('string')));
      else zip.remove(path);
    }
    return [{ name: 'test.jar', bytes: await zip.generateAsync({ type: 'uint8array' }) }];
  }
  const withManifest = (from, to) => ({ 'META-INF/MANIFEST.MF': (text) => text.replace(from, to) });

  test.each([
    [withManifest('Format: 1', 'Format: 2'), 'test.jar is in suite format 2, from a later release of Jamjar'],
    [withManifest('Format: 1', 'Format: one'), 'gives Jamjar-Suite-Format as "one", which is no version'],
    [withManifest(/Jamjar-Suite.*\r\n/, ''), 'has a script but no Jamjar-Suite-Format'],
    [withManifest(/Jamjar-Script.*\r\n/, ''), 'has a Jamjar-Suite-Format but no Jamjar-Script'],
    [{ 'suite.js': null }, 'test.jar lacks its script, /suite.js'],
  ])('is refused, case %#', async (changes, message) => {
    await expect(handsetWithFiles(await altered(changes))).rejects.toThrow(message);
  });

  test.each([
    [withManifest(', Main', ', Other'), { message: 'The suite exports no subclass of MIDlet named Other' }],
    [{ 'suite.js': () => 'require("fs")' }, { message: 'A suite can import only jamjar/midp, and not fs' }],
    [
      { 'suite.js': () => '\nlet = = 1', 'suite.js.map': null },
      { exception: 'SyntaxError', stack: [expect.stringContaining('suite.js:2')] },
    ],
    [
      { 'suite.js.map': () => '{' },
      { exception: 'TypeError', stack: [expect.stringContaining('startApp(suite.js:1:')] },
    ],
  ])('crashes with the cause, case %#', async (changes, failure) => {
    const handset = await handsetWithFiles(await altered(changes));
    await launch(handset);
    await handset.advance(100);
    expect(handset.report()).toMatchObject({ outcome: 'crashed', uncaught: [failure] });
  });
});
