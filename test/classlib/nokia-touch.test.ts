import { describeState, Replay } from '../../runtime/index.ts';
import { chooseProfile } from '../../tools/cli/profile.ts';
import { assets } from '../support/assets.ts';
import { FixtureRun, fixtureNamed, handsetWith } from '../support/handset.ts';

const sizeOf = ({ width, height }) => `${width}x${height}`;

async function runOf(name, ms) {
  const run = await FixtureRun.launch(fixtureNamed(`suites/${name}`));
  await run.advance(ms);
  return run;
}

test.each([
  ['generic-240x320', 'Landscape', '320x240'],
  ['generic-240x320', 'portrait', '240x320'],
  ['nokia-5800', 'landscape', '640x360'],
  ['nokia-e71', 'portrait', '320x240'],
])('%s starts a suite that asks for %s at %s', async (device, wanted, size) => {
  const handset = await handsetWith(fixtureNamed('suites/hello'), { profile: chooseProfile({ device }) });
  await handset.launch(handset.suites[0].id, { attributes: new Map([['Nokia-MIDlet-App-Orientation', wanted]]) });
  await handset.advance(200);
  expect(sizeOf(handset.screen)).toBe(size);
});

test('a turned screen stays turned in a call and in a state, and a snapshot from before turns it back', async () => {
  const { handset } = await runOf('nokia-turning', 100);
  const before = handset.snapshot();
  await handset.advance(400);
  const state = handset.saveState();
  expect(sizeOf(describeState(state).picture)).toBe('320x240');
  handset.send({ kind: 'call' });
  await handset.advance(10);
  expect(sizeOf(handset.screen)).toBe('320x240');

  await handset.restore(before);
  expect([sizeOf(handset.screen), handset.heldAs]).toEqual(['240x320', 'portrait']);
  await handset.loadState(state, { suiteId: handset.suites[0].id });
  expect([sizeOf(handset.screen), handset.heldAs]).toEqual(['320x240', 'landscape']);
});

test('without the attribute, a suite hears of a turn but cannot follow it', async () => {
  const handset = await handsetWith(fixtureNamed('suites/nokia-turning'));
  await handset.launch(handset.suites[0].id, { attributes: new Map([['Nokia-MIDlet-App-Orientation', '']]) });
  handset.send({ kind: 'turn', orientation: 'landscape' }, 100);
  await handset.advance(200);
  expect(handset.report().uncaught).toMatchObject([{ exception: 'java.lang.IllegalArgumentException' }]);
  expect([sizeOf(handset.screen), handset.heldAs]).toEqual(['240x320', null]);
});

test('turns are replayed', async () => {
  const { handset } = await runOf('nokia-turning', 2000);
  const replay = await Replay.open(handset.recording(), await handset.readSuiteFiles(handset.suites[0].id), { assets });
  await replay.handset.advance(2000);
  expect(replay.divergence).toBeNull();
  expect(replay.handset.screen).toEqual(handset.screen);
});

test('a press on a feedback area vibrates, and loading a state lifts every finger', async () => {
  const run = await runOf('nokia-fingers', 350);
  const { handset } = run;
  expect(run.events.filter(({ kind }) => kind === 'vibration')).toMatchObject([{ at: 200, durationMs: 20 }]);
  await handset.loadState(handset.saveState(), { suiteId: handset.suites[0].id });
  await run.advance(500);
  expect(run.result.output).toMatch(/0 is 2 at 10,20\n1 is 2 at 40,60\n$/);
});

test('a full keyboard types in the editor that has the focus, and a single line takes no break', async () => {
  const run = await runOf('nokia-editor', 100);
  expect(run.handset.takesText).toBe(true);
  run.handset.send({ kind: 'text', text: 'ie\në' });
  await run.advance(50);
  expect(run.result.output).toMatch(/5 Annieë 6 true\n$/);
});
