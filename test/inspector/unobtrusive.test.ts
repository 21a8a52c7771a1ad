import { listFixtures } from '../../tools/fixtures/cases.ts';
import { handsetWithFiles, launch, suiteThatRuns } from '../script/suites.ts';
import { FixtureRun, fixtureNamed } from '../support/handset.ts';
import { HIVE, pollEverything } from './support.ts';

function frameLog(handset) {
  const frames = [];
  handset.watchFrames((_, { pixels }) => {
    frames.push([handset.hardware.clock.now, pixels.reduce((hash, pixel) => (hash * 31 + pixel) | 0, 0)]);
  });
  return frames;
}

describe('a run with every view polled is the same as one without', () => {
  test.each(listFixtures().map(({ kind, name }) => `${kind}/${name}`))('%s', async (title) => {
    const results = [];
    for (const isPolled of [false, true]) {
      const run = await FixtureRun.launch(fixtureNamed(title));
      const frames = frameLog(run.handset);
      for (let ms = 1; !run.isOver; ms = Math.min(ms * 2, 256)) {
        if (isPolled) await pollEverything(run.handset);
        await run.advance(ms);
      }
      results.push({ ...run.result, frames });
    }
    expect(results[1]).toEqual(results[0]);
  });

  test('in TypeScript, to the last byte of the sandbox', async () => {
    const files = await suiteThatRuns(HIVE);
    const results = [];
    for (const isPolled of [false, true]) {
      const handset = await handsetWithFiles(files);
      const frames = frameLog(handset);
      await launch(handset);
      for (let step = 0; step < 8; step++) {
        if (isPolled) await pollEverything(handset);
        await handset.advance(130);
      }
      const sandbox = Buffer.from(handset.manager.currentRun.engine.snapshot());
      results.push({ report: handset.report(), frames, sandbox });
    }
    const [{ sandbox, ...plain }, { sandbox: polledSandbox, ...polled }] = results;
    expect(plain.frames.length).toBeGreaterThan(10);
    expect(polled).toEqual(plain);
    expect(polledSandbox.equals(sandbox)).toBe(true);
  });
});
