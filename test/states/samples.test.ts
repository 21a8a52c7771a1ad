import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expectScreen } from '../support/screen.ts';
import { expectedOf, finishFixture, finishGame, isMade, listSamples, readSample, resume } from './support/samples.ts';

const made = listSamples().filter(isMade);
const titled = (samples) => samples.map((sample) => [sample.name, sample]);

test('every fixture and bundled game has a sample. If one has not, run `npm run states -- samples`', () => {
  expect(made.map(({ name }) => name)).toEqual(listSamples().map(({ name }) => name));
});

test.each(titled(made.filter(({ fixture }) => fixture)))(
  '%s continues to its expected output',
  async (name, sample) => {
    const { fixture } = sample;
    const stored = readSample(sample);
    const { screen, ...result } = await finishFixture(fixture, stored);
    expect(result).toEqual(expectedOf(fixture, stored.notes));
    const picture = join(fixture.dir, 'expected.png');
    if (existsSync(picture)) expectScreen(screen, picture, join(fixture.dir, `${name}.actual.png`));
  },
);

test.each(titled(made.filter(({ game }) => game)))('%s continues to the frame that it reached', async (_, sample) => {
  const { jar, state, notes } = readSample(sample);
  const { handset } = await resume(jar, state);
  expect(await finishGame(handset)).toEqual({ ...notes, outcome: 'running', uncaught: [] });
});
