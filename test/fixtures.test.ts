import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFixtures, readSettings } from '../tools/fixtures/cases.ts';
import { FixtureRun } from './support/handset.ts';
import { expectScreen } from './support/screen.ts';

const FIXTURES = listFixtures().map((fixture) => [`${fixture.kind}/${fixture.name}`, fixture]);

test.each(FIXTURES)('%s does what is expected', async (_, fixture) => {
  const { outcome = fixture.kind === 'jvm' ? 'exited' : undefined, uncaught, missing } = readSettings(fixture);
  const run = await FixtureRun.launch(fixture);
  const { output, report } = await run.finish();
  expect(report.uncaught).toEqual(uncaught.map((exception) => expect.objectContaining({ exception })));
  expect(report.missing).toEqual(missing);
  if (outcome !== 'crashed' && report.outcome === 'crashed')
    throw new Error(JSON.stringify(report.transitions, null, 2));
  expect(output).toBe(readFileSync(join(fixture.dir, 'expected.txt'), 'utf8'));
  expect(outcome ? [outcome] : ['running', 'exited']).toContain(report.outcome);

  const picture = join(fixture.dir, 'expected.png');
  if (existsSync(picture)) expectScreen(run.handset.screen, picture, join(fixture.dir, `${fixture.name}.actual.png`));
});
