import { Replay } from '../../runtime/index.ts';
import { findDeadlocks } from '../../runtime/inspector/deadlocks.ts';
import { assets } from '../support/assets.ts';
import { beehive } from './support.ts';

async function after(handset, input, ms = 100) {
  handset.send(input);
  await handset.advance(ms);
}

test('the holdings are what a collection leaves, by class and by image', async () => {
  const handset = await beehive();
  const { totals, classes, images } = await handset.inspector.holdings();
  expect(classes).toContainEqual({ name: 'Bee', count: 25, bytes: 25 * 12 });
  expect(classes[0]).toEqual({ name: 'byte[]', count: 1, bytes: 4012 });
  const cell = images.find(({ width }) => width === 96);
  expect(cell).toMatchObject({ height: 48, thumbnail: { width: 64, height: 32 } });
  expect(new Set(cell.thumbnail.pixels)).toEqual(new Set([0xffffb000 | 0]));

  await after(handset, { kind: 'collect' }, 1);
  const { points, collections } = await handset.inspector.heap();
  const collection = points.findIndex(({ isCollection }) => isCollection);
  expect(collections).toBe(1);
  expect(points[collection].used).toBe(totals.objects + totals.images);
  expect(points[collection - 1].used).toBeGreaterThan(points[collection].used + 10 * 4012);
});

test('a recording replays a collection, a pause and a resumption', async () => {
  const handset = await beehive();
  for (const kind of ['collect', 'pause', 'resume']) await after(handset, { kind }, 300);
  const report = handset.report();
  expect(report.transitions.map(({ cause }) => cause)).toEqual(['constructor', 'startApp', 'pauseApp', 'startApp']);
  const jar = { name: 'suite.jar', bytes: await handset.readJar(handset.suites[0].id) };
  const replay = await Replay.open(handset.recording(), [jar], { assets });
  await replay.handset.advance(handset.now - replay.handset.now);
  expect(replay.handset.report()).toEqual(report);
});

test('a MIDlet is not resumed during a call', async () => {
  const handset = await beehive();
  for (const kind of ['call', 'resume']) await after(handset, { kind });
  expect(handset.running.state).toBe('Paused');
});

test('threads have their stacks and monitors, and a deadlock is found', async () => {
  const handset = await beehive();
  expect((await handset.inspector.threads()).deadlocks).toEqual([]);
  handset.press('5');
  await handset.advance(200);
  const { threads, deadlocks } = await handset.inspector.threads();
  expect(threads.map(({ name }) => name)).toEqual(['events', 'loop', 'east', 'west']);
  expect(threads[1].stack.at(-2)).toMatch(/^Hive\.run\(Main\.java:\d+\)$/);
  expect(threads.slice(2)).toMatchObject([
    { status: 'blocked', monitor: 'int[] #1', waitsFor: 3, stack: [expect.stringMatching(/^Worker\.run/)] },
    { status: 'blocked', monitor: 'Comb #2', waitsFor: 2 },
  ]);
  expect(deadlocks).toEqual([[2, 3]]);
});

test('a thread that waits for a deadlock is not part of it', () => {
  const threads = [1, 2, 1, null, 3, 5].map((waitsFor) => ({ waitsFor }));
  expect(findDeadlocks(threads)).toEqual([[1, 2], [5]]);
});

test('the profile has each frame, and the samples add up to the time at work', async () => {
  const handset = await beehive();
  const start = handset.now;
  handset.inspector.setSampling(true);
  await handset.advance(3000);
  const { frames, methods, sampledMs } = await handset.inspector.profile();
  const sampled = frames.filter(({ at }) => at > start);
  const last = frames.at(-1);
  // Two of them are the handset's, which puts the canvas on its screen.
  expect(last.drawCalls).toBe(27 + 2);
  expect(last.ms - last.busyMs).toBeGreaterThanOrEqual(50);
  expect(sampledMs / sampled.reduce((sum, { busyMs }) => sum + busyMs, 0)).toBeCloseTo(1, 1);
  expect(methods[0].name).toBe('Hive.forage');
  expect(methods.find(({ name }) => name === 'Hive.run').totalMs).toBeGreaterThan(methods[0].totalMs);

  await handset.inspector.resetSamples();
  expect((await handset.inspector.profile()).methods).toEqual([]);
});

test('a step is one frame', async () => {
  const handset = await beehive();
  const { frames } = handset;
  for (let step = 1; step <= 3; step++) {
    await handset.inspector.stepFrame();
    expect(handset.frames).toBe(frames + step);
  }
});

test('the stores, the heap and the frames can be read after the MIDlet has ended', async () => {
  const handset = await beehive();
  await handset.close();
  await handset.advance(100);
  const [store, ...others] = await handset.inspector.stores();
  expect([store.name, others]).toEqual(['honey', []]);
  expect(Buffer.from(store.records.get(1)).toString()).toBe('Queen\0\x01<b>');
  expect((await handset.inspector.holdings()).classes.map(({ name }) => name)).toContain('Bee');
  expect((await handset.inspector.threads()).threads).toEqual([]);
  const { now, frames } = await handset.inspector.profile();
  expect(now).toBe(frames.at(-1).at);
});

test('the history is bounded, and a closed inspector keeps and hooks nothing', async () => {
  const handset = await beehive(70_000);
  handset.inspector.setSampling(true);
  const [{ points }, { frames }] = [await handset.inspector.heap(), await handset.inspector.profile()];
  for (const list of [points, frames]) expect(list.at(-1).at - list[0].at).toBeLessThanOrEqual(60_000);
  for (let count = 0; count < 1500; count++) handset.send({ kind: 'collect' }, count);
  await handset.advance(1500);
  expect((await handset.inspector.heap()).points).toHaveLength(2000);

  handset.inspector.close();
  await handset.advance(100);
  const { system, engine } = handset.manager.currentRun;
  expect([system.onCollection, engine.machine.executor.watcher, handset.frameWatchers.size]).toEqual([null, null, 0]);
  expect(await handset.inspector.heap()).toBeNull();
});

test('each transition says what set it off', async () => {
  const handset = await beehive();
  const triggers = [];
  handset.subscribe(({ kind, cause, trigger }) => trigger && triggers.push(`${kind} ${cause} ${trigger}`));
  for (const kind of ['call', 'hangup', 'pause', 'quit']) await after(handset, { kind });
  expect(triggers).toEqual([
    'transition pauseApp call',
    'transition startApp hangup',
    'transition pauseApp user',
    'refusal destroyApp(false) user',
  ]);
});
