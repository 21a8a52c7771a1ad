import { DEFAULT_PROFILE, Handset } from '../../runtime/index.ts';
import { jarOf } from '../cli/workspace.ts';
import { handsetWithFiles, run } from '../script/suites.ts';
import { assets } from '../support/assets.ts';

/** A game that draws a new picture ten times a second, in a thread that first does `step`. */
const game = (step, { before = '', frames = Infinity } = {}) => `${before}
  const canvas = new (class extends GameCanvas { constructor() { super(false); } })();
  Display.getDisplay(this).setCurrent(canvas);
  new Thread(async () => {
    for (let frame = 0, g = canvas.getGraphics(); frame < ${frames}; frame++) {
      ${step};
      g.fillRect(frame, 0, 1, 9);
      canvas.flushGraphics();
      await Thread.sleep(100);
    }
  }).start();`;

const DIES = game('if (frame === 5) canvas.misspelt()');

async function java(fixture, attributes, settings, input) {
  const handset = await handsetWithFiles([{ name: 'suite.jar', bytes: jarOf(fixture, attributes) }]);
  const events = [];
  handset.subscribe((event) => events.push(event));
  await handset.launch(handset.suites[0].id, { settings });
  if (input) handset.send({ kind: input }, 100);
  await handset.advance(8000);
  return { handset, events, fault: handset.fault };
}

test('a game whose thread dies has stalled once its picture has stood still, until it is launched again', async () => {
  const { handset } = await run(DIES, { ms: 2000 });
  expect(handset.fault).toBeNull();
  await handset.advance(1000);
  expect(handset.fault).toEqual({
    symptom: 'stalled',
    cause: { kind: 'exception' },
    failure: { exception: 'TypeError', message: expect.any(String), stack: ['<anonymous>(src/main.ts:8)'] },
    remedy: null,
    suiteId: handset.suites[0].id,
    midlet: { number: 1, name: 'Test' },
    handset: handset.profile.name,
  });
  await handset.launch(handset.suites[0].id);
  expect(handset.fault).toBeNull();
});

test.each([
  ['draws on after another thread dies', game('if (frame === 5) new Thread(() => null.x).start()')],
  [
    'waits on a still picture long after one died',
    game('if (!frame) new Thread(() => null.x).start()', { frames: 20 }),
  ],
  ['does without an attribute', game('', { before: 'this.getAppProperty("Cheats");', frames: 2 })],
  ['does without a large image', game('if (!frame) try { Image.createImage(9e3, 9e3); } catch {}', { frames: 20 })],
])('a game that %s has no fault', async (_, code) => {
  expect((await run(code, { ms: 9000 })).handset.fault).toBeNull();
});

test('a stall goes with a rewind, and comes back with a save state', async () => {
  const { handset } = await run(DIES, { ms: 200 });
  const snapshot = handset.snapshot();
  await handset.advance(3000);
  const { fault } = handset;
  const state = handset.saveState();
  await handset.restore(snapshot);
  expect(handset.fault).toBeNull();
  await handset.loadState(state, { suiteId: fault.suiteId });
  expect(handset.fault).toEqual(fault);
});

test.each([
  ['uncaught', 'kept.push(Image.createImage(100, 100))'],
  ['caught', 'try { kept.push(Image.createImage(100, 100)); } catch { return; }'],
])('running out of memory, %s, gives the sizes and a remedy that works', async (how, step) => {
  const code = game(`if (frame === 1) for (let i = 0; i < 50; i++) ${step}`, { before: 'const kept = [];' });
  const { handset } = await run(code, { profile: { ...DEFAULT_PROFILE, heapKB: 600 }, ms: 9000 });
  // One that caught the error may only be waiting for a key.
  expect(handset.fault === null).toBe(how === 'caught');
  for (const delayMs of [0, 200, 400]) handset.press('fire', { delayMs });
  await handset.advance(600);
  const { symptom, cause, remedy, suiteId } = handset.fault;
  expect([symptom, cause]).toEqual([
    'stalled',
    { kind: 'outOfMemory', heapKB: 600, requestedBytes: expect.closeTo(40_000, -3) },
  ]);
  await handset.launch(suiteId, { settings: remedy });
  await handset.advance(9000);
  expect([handset.fault, handset.report().uncaught]).toEqual([null, []]);
});

test('on a handset with no limits to lift, the remedy is a larger heap', async () => {
  const { handset } = await run('const kept = []; for (;;) kept.push(new Int8Array(1e6));');
  expect(handset.fault).toMatchObject({ symptom: 'crashed', remedy: { heapKB: 4 * handset.profile.heapKB } });
});

test.each([
  ['crashed', 'this.getAppProperty("Level-URL").trim();'],
  ['quit', 'if (!this.getAppProperty("Level-URL")) this.notifyDestroyed();'],
  ['stalled', 'this.getAppProperty("Level-URL"); this.getAppProperty("MIDlet-9");'],
])('a game that has %s for lack of an attribute names it', async (symptom, code) => {
  const { handset } = await run(code, { ms: 6000 });
  await handset.advance(100);
  expect(handset.fault).toMatchObject({ symptom, cause: { kind: 'absentAttributes', names: ['Level-URL'] } });
});

describe('a Java game', () => {
  test('that fills its heap says what it asked for', async () => {
    const { fault } = await java('stall', { Does: 'hoard' }, { heapKB: 200 });
    expect(fault).toMatchObject({
      symptom: 'stalled',
      cause: { kind: 'outOfMemory', heapKB: 200, requestedBytes: expect.closeTo(30_000, -2) },
      failure: { exception: 'java.lang.OutOfMemoryError' },
    });
  });

  test('that needs an API which its handset lacks runs with the limits lifted', async () => {
    const device = { ...DEFAULT_PROFILE, apis: [] };
    const { fault } = await java('stall', { Does: 'light' }, { device });
    expect(fault).toMatchObject({
      cause: { kind: 'missingApi', api: 'Nokia UI and sound' },
      remedy: { liftLimits: true },
    });
    expect(fault.cause.member).toContain('DeviceControl');
    expect((await java('stall', { Does: 'light' }, { device, ...fault.remedy })).fault).toBeNull();
  });

  test('that parses an absent attribute names it', async () => {
    const { fault } = await java('stall', { Does: 'parse' });
    expect(fault).toMatchObject({ cause: { names: ['Level-Count'] }, remedy: null });
  });

  test.each([
    ['quit', { destroyApp: 'notifyDestroyed' }, { trigger: 'user', during: 'destroyApp(false)' }],
    ['call', { pauseApp: 'notifyPaused' }, { trigger: 'call', during: 'pauseApp' }],
    [null, { startApp: 'notifyDestroyed' }, { trigger: 'midlet' }],
  ])('that answers %s with a notification shows who asked', async (input, attributes, expected) => {
    const { events } = await java('lifecycle', attributes, {}, input);
    const { trigger, during } = events.findLast(({ cause }) => cause?.startsWith('notify'));
    expect({ trigger, during }).toEqual(expected);
  });

  test('that jumps to a snapshot or a save state tells its time and state there', async () => {
    const handset = await Handset.open({ assets });
    const { suite } = await handset.install([{ name: 'suite.jar', bytes: jarOf('lifecycle') }]);
    const jumps = [];
    handset.subscribe((event) => event.kind === 'jump' && jumps.push(event));
    await handset.launch(suite.id);
    await handset.advance(500);
    const snapshot = handset.snapshot();
    handset.send({ kind: 'call' });
    await handset.advance(500);
    const state = handset.saveState();
    await handset.restore(snapshot);
    await handset.loadState(state, { suiteId: suite.id });
    await handset.advance(0);
    expect(jumps).toMatchObject([
      { cause: 'restore', at: 500, state: 'Active', suite: suite.name },
      { cause: 'loadState', at: 1000, state: 'Paused' },
    ]);
  });
});
