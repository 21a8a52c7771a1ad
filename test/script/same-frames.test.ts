import { join } from 'node:path';
import { TextBox } from '../../runtime/api/index.ts';
import { hashPicture } from '../../runtime/kernel/picture.ts';
import { packSuite } from '../../tools/pack/pack-suite.ts';
import { startPhone } from '../api/lcdui/phone.ts';
import { FixtureRun, fixtureNamed } from '../support/handset.ts';
import { handsetWithFiles, launch, suiteNamed, suiteThatRuns } from './suites.ts';

test('one drawing program gives the same screen in Java and in TypeScript', async () => {
  const java = await (await FixtureRun.launch(fixtureNamed('suites/drawing'))).finish();
  const handset = await handsetWithFiles(await suiteNamed('drawing'));
  const lines = await launch(handset);
  await handset.advance(1000);
  expect(handset.report()).toMatchObject({ uncaught: [], distinctFrames: 1, screenHash: java.report.screenHash });
  expect(lines).toEqual(java.output.trim().split('\n').slice(-3));
});

test('the sandbox shapes text and places its caret as the library does outside it', async () => {
  const TEXT = 'لعبة 12 ใหม่';
  const phone = await startPhone();
  phone.show(new TextBox(TEXT, TEXT, 20, 0));
  const code = `Display.getDisplay(this).setCurrent(new TextBox('${TEXT}', '${TEXT}', 20, 0));`;
  const handset = await handsetWithFiles(await suiteThatRuns(code));
  await launch(handset);
  await handset.advance(300);
  expect(handset.screenHash).toBe(hashPicture(phone.system.display.picture));
});

const BUSY_FORM = `const form = new Form('Title');
  form.append(new TextField('Name', '', 20, TextField.ANY));
  const gauge = new Gauge('Time', false, 99, 0);
  form.append(gauge);
  Display.getDisplay(this).setCurrent(form);
  new Timer().schedule(() => {
    const knot = { image: Image.createImage(200, 200) };
    knot.self = knot;
    gauge.setValue(Math.random() * 99);
    console.log(Date.now(), Runtime.getRuntime().freeMemory());
  }, 0, 70);`;

describe.each([
  ['an action game', async () => (await packSuite(join(__dirname, '../../tools/bench/action'))).files],
  ['a form that makes garbage', () => suiteThatRuns(BUSY_FORM)],
])('%s', (_, pack) => {
  const TOTAL_MS = 2100;
  let files;
  let expected;

  async function play(stepMs, { moves = false } = {}) {
    const events = [];
    const open = async () => {
      const handset = await handsetWithFiles(files, { device: 'motorola-v3' });
      handset.subscribe((event) => event.kind !== 'jump' && events.push(event));
      return handset;
    };
    let handset = await open();
    await handset.launch(handset.suites[0].id);
    handset.press('right', { delayMs: 333 });
    handset.press('5', { delayMs: 650 });
    handset.send({ kind: 'call' }, 1001);
    handset.send({ kind: 'hangup' }, 1300);
    for (let at = 0; at < TOTAL_MS; at += stepMs) {
      if (moves && at > 0) {
        const snapshot = handset.snapshot();
        handset = await open();
        await handset.restore(snapshot);
      }
      await handset.advance(stepMs);
    }
    return { events, report: handset.report() };
  }

  beforeAll(async () => {
    files = await pack();
    expected = await play(TOTAL_MS);
    expect(expected.report).toMatchObject({ outcome: 'running', uncaught: [] });
    expect(expected.report.distinctFrames).toBeGreaterThan(15);
  });

  test.each([1, 7, 300])("is the same in the host's steps of %d ms", async (stepMs) => {
    expect(await play(stepMs)).toEqual(expected);
  });

  test('is the same when it moves to a new handset by snapshots', async () => {
    expect(await play(420, { moves: true })).toEqual(expected);
  });
});

test('an action game holds 20 frames a second on the slowest MIDP 2.0 handset', async () => {
  const { files } = await packSuite(join(__dirname, '../../tools/bench/action'));
  const handset = await handsetWithFiles(files, { device: 'motorola-v3' });
  await launch(handset);
  await handset.advance(1000);
  const before = handset.report().frames;
  await handset.advance(5000);
  expect(handset.report().frames - before).toBeGreaterThanOrEqual(98);
});

test('more drawing than the queue holds is all done, and before a pixel is read', async () => {
  const handset = await handsetWithFiles(
    await suiteThatRuns(`const image = Image.createImage(100, 100);
      const g = image.getGraphics();
      for (let i = 0; i < 10000; i++) { g.setColor(i); g.fillRect(i % 100, i / 100, 1, 1); }
      const pixels = new Int32Array(10000);
      image.getRGB(pixels, 0, 100, 0, 0, 100, 100);
      console.log(pixels.every((pixel, i) => (pixel & 0xffffff) === i));`),
  );
  const lines = await launch(handset);
  await handset.advance(1000);
  expect(lines).toEqual(['true']);
});
