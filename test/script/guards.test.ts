import { watchdogOf } from '../../tools/cli/watchdog.ts';
import { handsetWithFiles, launch, run, suiteThatRuns } from './suites.ts';

const SMALL = { device: 'motorola-v3' };

async function expectCrash(code, exception, options = SMALL) {
  const result = await run(code, { ms: 600_000, ...options });
  expect(result.uncaught).toMatchObject([{ exception }]);
  expect(result.outcome).toBe('crashed');
  return result;
}

describe('a suite that will not pause', () => {
  test.each([
    ['a loop', 'for (;;);'],
    ['a loop that catches', 'for (;;) try { for (;;); } catch {} finally { console.log("on"); }'],
    ['a loop of promises', 'for (;;) await null;'],
    ['a loop in a thread', 'new Thread(() => { for (;;); }).start();'],
    ['a loop that prints', 'for (;;) console.log("again");'],
    ['a loop that collects', 'for (;;) System.gc();'],
    ['a regular expression', '/^(a+)+$/.test("a".repeat(60) + "b");'],
    ['a loop that draws', 'const g = Image.createImage(99, 99).getGraphics(); for (;;) g.fillRect(0, 0, 99, 99);'],
    ['an error whose message loops', 'throw Object.defineProperty(new Error(), "message", { get() { for (;;); } });'],
  ])('crashes in %s', async (_, code) => {
    const { lines } = await expectCrash(code, 'RunawayError');
    expect(lines).not.toContain('on');
  });

  test('is shown where it was, and the phone then runs another', async () => {
    const { handset, uncaught } = await expectCrash(
      'function spin() {\n for (;;) Math.abs(1); }\n spin();',
      'RunawayError',
    );
    expect(uncaught[0].stack).toEqual(['spin(src/main.ts:4)', 'startApp(src/main.ts:5)']);
    await handset.install(await suiteThatRuns('console.log("next")', {}, 'Next'));
    const lines = await launch(
      handset,
      handset.suites.find(({ name }) => name === 'Next'),
    );
    await handset.advance(100);
    expect(lines).toEqual(['next']);
  });

  test.each([
    ['calls nothing', 'let i = 0;\n while (i < 5)\n i *= 2;', 6],
    ['calls a function', 'const twice = (i) => 2 * Math.abs(i);\n for (let i = 0; i < 5; ) i = twice(twice(i));', 6],
  ])('is blamed on the line of a loop that %s', async (_, loop, line) => {
    const { uncaught } = await expectCrash(`console.log('before');\n\n${loop}\n console.log('after');`, 'RunawayError');
    expect(uncaught[0].stack).toEqual([`startApp(src/main.ts:${line})`]);
  });

  test('is stopped by the watchdog in a built-in function, which QuickJS cannot interrupt', async () => {
    await expectCrash('Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1);', 'RunawayError', {
      watchdog: watchdogOf(1000),
    });
  });

  test('crashes before it has a MIDlet, too', async () => {
    const files = { 'src/main.ts': 'for (;;); export class Main {}' };
    const { transitions } = await expectCrash('', 'RunawayError', { files });
    expect(transitions).toMatchObject([{ from: null, to: 'Destroyed' }]);
  });

  test('but ten million rounds of loading are allowed, and take the handset time', async () => {
    const { lines } = await run(
      'const start = Date.now(); for (let i = 0; i < 1e7; i++); console.log(Date.now() - start);',
    );
    expect(Number(lines[0])).toBeCloseTo(800, -1);
  });
});

describe('recursion', () => {
  test.each([
    ['a callback', 'const down = (n) => down(n + 1) + 1; down(0);'],
    ['a thread', 'new Thread(function down() { return down() + 1; }).start();'],
    ['built-in functions', 'const down = () => [1, 2].map(down); down();'],
    ['getters', 'const loop = { get self() { return loop.self; } }; console.log(loop.self);'],
    ['JSON', 'JSON.parse("[".repeat(100000));'],
  ])('without end crashes the suite in %s', async (_, code) => {
    await expectCrash(code, 'java.lang.StackOverflowError', {});
  });

  test('may go 500 calls deep', async () => {
    const { lines } = await run('const down = (n) => (n === 500 ? 0 : down(n + 1) + 1); console.log(down(0));');
    expect(lines).toEqual(['500']);
  });
});

describe('the heap', () => {
  const keep = 'const kept = (globalThis.kept = []);';

  test.each([
    ['objects', `${keep} for (;;) kept.push({ kept });`],
    ['objects, whatever it catches', `${keep} for (;;) try { kept.push([1, 2]); } catch {}`],
    ['a string', 'for (let text = "ab"; ; ) text = [text, text].join("");'],
    ['a Map', 'const map = new Map(); for (let i = 0; ; i++) map.set(i, i);'],
    ['one array', 'console.log(new Uint8Array(1e9).length);'],
    ['an array a little over the budget', 'globalThis.kept = new Uint8Array(820 * 1024);'],
    ['a little in each frame', `${keep} for (;;) { kept.push(new Uint8Array(9000)); await Thread.sleep(50); }`],
    ['a local of an async function', 'const big = "x".repeat(9e5); await Thread.sleep(1e4); console.log(big);'],
    ['threads', 'for (;;) new Thread(() => Thread.sleep(1e9)).start();'],
    ['images', `${keep} for (;;) kept.push(Image.createImage(100, 100));`],
  ])('ends a suite that fills it with %s', async (_, code) => {
    await expectCrash(code, 'java.lang.OutOfMemoryError');
  });

  test('is nearly all free for an empty suite', async () => {
    const { lines } = await run(
      'const heap = Runtime.getRuntime(); console.log(heap.totalMemory(), heap.totalMemory() - heap.freeMemory());',
      SMALL,
    );
    const [total, used] = lines[0].split(' ').map(Number);
    expect(total).toBe(800 * 1024);
    expect(used).toBeLessThan(16 * 1024);
  });

  test('refuses an image that does not fit, and has room again when others are dropped', async () => {
    const { lines, outcome } = await run(
      `const kept = [];
      try { for (;;) kept.push(Image.createImage(200, 200)); } catch (error) { console.log(error.name, kept.length); }
      kept.length = 0;
      console.log(Image.createImage(600, 600).getWidth());`,
      SMALL,
    );
    expect(lines).toEqual(['java.lang.OutOfMemoryError 10', '600']);
    expect(outcome).toBe('running');
  });

  test('takes any amount of garbage, cycles and their images too, and keeps what is in use', async () => {
    const { lines, uncaught } = await run(
      `const image = Image.createImage(4, 4);
      image.getGraphics().fillRect(0, 0, 4, 4);
      for (let i = 0; i < 500; i++) {
        const knot = { data: new Uint8Array(50000), image: Image.createImage(100, 100) };
        knot.self = knot;
      }
      const pixel = new Int32Array(1);
      image.getRGB(pixel, 0, 1, 2, 2, 1, 1);
      console.log(pixel[0] >>> 0);`,
      SMALL,
    );
    expect(uncaught).toEqual([]);
    expect(lines).toEqual([`${0xff000000}`]);
  });
});

describe('what is outside the suite', () => {
  test('is not among its globals', async () => {
    const { lines } = await run(`console.log(Object.keys(globalThis));
      const global = new Function('return this')();
      console.log(['process', 'fetch', 'window', 'self', 'require', 'WebAssembly', 'std', 'os'].filter((name) => name in global));
      await (0, eval)('import("node:fs")').catch(() => console.log('no modules'));`);
    expect(lines).toEqual(['["console"]', '[]', 'no modules']);
  });

  test("does not include another suite's records", async () => {
    const handset = await handsetWithFiles(
      await suiteThatRuns('RecordStore.openRecordStore("secret", true); this.notifyDestroyed();', {}, 'First'),
    );
    await launch(handset);
    await handset.advance(100);
    const look = `console.log(RecordStore.listRecordStores());
      try { RecordStore.openRecordStore('secret', 'Jamjar', 'First'); } catch (error) { console.log(error.name); }`;
    await handset.install(await suiteThatRuns(look, {}, 'Second'));
    const lines = await launch(
      handset,
      handset.suites.find(({ name }) => name === 'Second'),
    );
    await handset.advance(100);
    expect(lines).toEqual(['null', 'java.lang.SecurityException']);
  });

  test.each([
    [
      'a size',
      'const image = Image.createImage(1, 1); image.$width = 1e6; image.$height = 1e6; Image.createImage(image);',
    ],
    [
      'a grid',
      'const layer = new TiledLayer(1, 1, Image.createImage(1, 1), 1, 1); layer.$tiles.rows = 2e9; layer.fillCells(0, 0, 1, 2e9, 0);',
    ],
    ['a font', 'const font = Font.getDefaultFont(); font.$id = 1e9; font.stringWidth("a");'],
  ])('is safe from a suite that forges %s', async (_, code) => {
    await expectCrash(code, 'java.lang.IllegalArgumentException');
  });

  test('cannot be filled with images that claim to be free', async () => {
    await expectCrash(
      'const kept = []; for (;;) kept.push(Image.$screenBuffer(99, 99));',
      'java.lang.OutOfMemoryError',
    );
  });
});
