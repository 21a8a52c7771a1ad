import { listFixtures } from '../tools/fixtures/cases.ts';
import { FixtureRun, fixtureNamed } from './support/handset.ts';

const SNAPSHOT_MOMENTS = [0, 0.07, 0.23, 0.41, 0.59, 0.77, 0.93];
const SHORT_MS = 15;
const SLICES_IN_A_SHORT_RUN = 30;

/** Binary fractions add up exactly, so a run in steps ends at the very time that a plain run does. */
const inBinary = (ms) => Math.ceil(ms * 1024) / 1024;

async function runPlainly(fixture, options) {
  const run = await FixtureRun.launch(fixture, options);
  const result = await run.finish();
  // A MIDlet that never ends may idle for most of its time, and a snapshot of that shows little.
  const lastOutput = result.events.findLast(({ kind }) => kind === 'output');
  const busyMs = run.handset.running && lastOutput ? lastOutput.at + 1 : run.handset.now;
  return { result, busyMs, bytecodesPerMs: run.handset.profile.speed.bytecodesPerSecond / 1000 };
}

describe.each(listFixtures().map((fixture) => [`${fixture.kind}/${fixture.name}`, fixture]))('%s', (_, fixture) => {
  let plain = null;
  beforeAll(async () => {
    plain = await runPlainly(fixture);
  });
  afterAll(() => {
    plain = null;
  });

  test('is the same with a suspension forced at every point', async () => {
    expect((await runPlainly(fixture, { forceSuspension: true })).result).toEqual(plain.result);
  });

  test('is the same when the host takes small, uneven steps', async () => {
    const run = await FixtureRun.launch(fixture);
    const unit = inBinary(plain.busyMs / 500);
    for (let step = 0; !run.isOver; step++) {
      await run.advance(run.handset.now < plain.busyMs ? unit * (1 + (step % 7)) : 37);
    }
    expect(run.result).toEqual(plain.result);
  });

  test('is the same when moved to a fresh handset in mid-run', async () => {
    // The host gets control only between slices, and a short program would fit in one.
    const isShort = plain.busyMs < SHORT_MS;
    const options = isShort ? { slice: Math.ceil((plain.busyMs * plain.bytecodesPerMs) / SLICES_IN_A_SHORT_RUN) } : {};
    const unmoved = isShort ? await runPlainly(fixture, options) : plain;

    const run = await FixtureRun.launch(fixture, options);
    let moves = 0;
    for (const moment of SNAPSHOT_MOMENTS) {
      await run.advance(inBinary(unmoved.busyMs * moment) - run.handset.now);
      if (run.isOver) break;
      await run.moveToFreshHandset();
      moves++;
    }
    expect(await run.finish()).toEqual(unmoved.result);
    expect(moves).toBeGreaterThan(1);
  });
});

describe('two handsets that take turns match their solo runs', () => {
  const titles = listFixtures().map(({ kind, name }) => `${kind}/${name}`);
  // The same classes on both sides show up state kept in a module; different classes of one name show up shared code.
  const pairs = titles.map((title, i) => [title, titles[i % 2 === 0 ? i : i - 1]]);

  test.each(pairs)('%s and %s', async (...pair) => {
    const sides = [];
    for (const [seed, fixture] of pair.map(fixtureNamed).entries()) {
      sides.push({ solo: await runPlainly(fixture, { seed }), run: await FixtureRun.launch(fixture, { seed }) });
    }
    while (sides.some(({ run }) => !run.isOver)) {
      for (const { run, solo } of sides)
        await run.advance(run.handset.now < solo.busyMs ? inBinary(solo.busyMs / 20) : 500);
    }
    for (const { run, solo } of sides) expect(run.result).toEqual(solo.result);
  });
});
