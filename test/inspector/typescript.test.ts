import { run } from '../script/suites.ts';
import { HIVE, pollEverything } from './support.ts';

async function inspecting(code) {
  const { handset } = await run(code, { ms: 1 });
  await pollEverything(handset);
  await handset.advance(1000);
  return handset;
}

test('the holdings include what only closures reach, and come to what a collection leaves', async () => {
  const handset = await inspecting(HIVE);
  const { totals, classes, images } = await handset.inspector.holdings();
  const named = (name) => classes.find((usage) => usage.name === name);
  expect(named('Bee').count).toBe(25);
  expect(named('Image').count).toBeGreaterThan(0);
  expect(named('ArrayBuffer')).toMatchObject({ count: 1, bytes: expect.closeTo(4100, -2.5) });
  expect(images).toContainEqual(expect.objectContaining({ width: 96, height: 48 }));

  handset.send({ kind: 'collect' });
  await handset.advance(1);
  const { points } = await handset.inspector.heap();
  const collection = points.findLastIndex(({ isCollection }) => isCollection);
  expect(points[collection].used).toBeLessThan(points[collection - 1].used);
  expect(Math.abs(points[collection].used - totals.objects - totals.images)).toBeLessThan(1000);
});

test("a sleeping thread has the stack of its awaits, in the author's files", async () => {
  const { threads } = await (await inspecting(HIVE)).inspector.threads();
  expect(threads).toMatchObject([
    { name: 'main', status: 'idle', stack: [] },
    { name: 'loop', status: 'sleeping', stack: ['rest(src/main.ts:10)', 'loop(src/main.ts:19)'] },
  ]);
});

test('threads that join each other are a deadlock, unless one has a timeout', async () => {
  const pair = (ms) =>
    `{ const a = new Thread(() => b.join()), b = new Thread(() => a.join(${ms})); a.start(); b.start(); }`;
  const { threads, deadlocks } = await (await inspecting(pair(0) + pair(5000))).inspector.threads();
  expect(threads.map(({ status }) => status)).toEqual(['idle', 'joining', 'joining', 'joining', 'joining']);
  expect(deadlocks).toEqual([[1, 2]]);
});

test('a thread that would spin or print if it were woken harms neither the suite nor the next question', async () => {
  const { handset, lines } = await run(`try { await Thread.sleep(1e6); } catch { console.log('woken'); for (;;); }`);
  handset.inspector.open();
  for (let count = 0; count < 2; count++) {
    expect((await handset.inspector.threads()).threads).toMatchObject([{ name: 'main', status: 'sleeping' }]);
  }
  await handset.advance(100);
  expect([lines, handset.running.state]).toEqual([[], 'Active']);
});

test('the profile names the hottest function and its caller, and counts draw calls', async () => {
  const { methods, frames } = await (await inspecting(HIVE)).inspector.profile();
  expect(methods[0].name).toBe('forage(src/main.ts:8)');
  expect(methods.find(({ name }) => name === 'loop(src/main.ts:12)').totalMs).toBeGreaterThanOrEqual(
    methods[0].totalMs,
  );
  expect(frames.at(-1).drawCalls).toBe(26 + 2);
});

test.each([
  ['at the end of a turn', 'all.push(new Crate(50_000)), await Thread.sleep(1)'],
  ['in the middle of a turn', 'all.push(new Crate(10))'],
  ['when the sandbox is full', 'all.push(new Crate(1e6))'],
])('a suite that runs out of heap %s shows what filled it', async (_, step) => {
  const handset = await inspecting(`await Thread.sleep(10); const all = [];
    class Crate { constructor(size) { this.bytes = new Int8Array(size); } }
    for (;;) ${step};`);
  await handset.advance(5000, { stopAtEnd: true });
  expect(await handset.inspector.midlet()).toEqual({ name: 'Test', outcome: 'crashed' });
  const { used, peak, budget, points } = await handset.inspector.heap();
  expect([used, peak, Math.max(...points.map((point) => point.used)) <= budget]).toEqual([budget, budget, true]);
  const { classes, totals } = await handset.inspector.holdings();
  expect(classes).toContainEqual(expect.objectContaining({ name: 'Crate' }));
  expect(totals.objects).toBeGreaterThan(budget);
});

test('a suite that was halted for another reason has nothing to show', async () => {
  const handset = await inspecting('await Thread.sleep(10); (function deeper() { deeper(); })();');
  expect(handset.report().outcome).toBe('crashed');
  expect((await handset.inspector.holdings()).classes).toEqual([]);
});
