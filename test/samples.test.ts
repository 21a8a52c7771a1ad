/** The samples stand for files that users have, so they must never be made again. docs/internals/testing.md lists the others. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DataInputStream } from 'jamjar/midp';
import { AnimationSheet, readMap } from 'jamjar/readers';
import { Replay } from '../runtime/index.ts';
import { handsetWithFiles } from './script/suites.ts';
import { assets } from './support/assets.ts';

const sample = (name) => new Uint8Array(readFileSync(join(__dirname, 'samples', name)));

test('a TypeScript suite of format 1 runs', async () => {
  const handset = await handsetWithFiles([{ name: 'game.jar', bytes: sample('suite-format-1.jar') }]);
  await handset.launch(handset.suites[0].id);
  handset.press('up', { holdMs: 500, delayMs: 100 });
  await handset.advance(700);
  expect(handset.report()).toMatchObject({ suite: { name: 'MicroTank' }, outcome: 'running', uncaught: [] });
  expect(handset.report().distinctFrames).toBeGreaterThan(3);
});

// The frames are not compared with the recorded ones, because a later release may draw or time them more faithfully.
test('a recording of format 1 opens, and plays its inputs at their times', async () => {
  const files = [{ name: 'game.jar', bytes: sample('recorded.jar') }];
  const { handset, remainingMs } = await Replay.open(sample('format-1.rec'), files, { assets });
  await handset.advance(remainingMs);
  const report = handset.report();
  expect(report).toMatchObject({ emulatedMs: 2000, outcome: 'running', uncaught: [] });
  expect(report.frames).toBeGreaterThan(0);
  expect(report.transitions.slice(2)).toMatchObject([
    { to: 'Paused', at: 1300 },
    { to: 'Active', at: 1500 },
  ]);
});

test('a map of version 1 opens', () => {
  const map = readMap(new DataInputStream(sample('version-1.map')));
  expect(map).toMatchObject({ orientation: 'isometric', width: 88, height: 88, tileWidth: 32 });
  expect(map.objectLayers.map(({ name, objects }) => `${name} ${objects.length}`)).toEqual([
    'woods 160',
    'scenery 25',
    'story 10',
  ]);
});

test('an animation sheet of version 1 opens', () => {
  const sheet = new AnimationSheet(new DataInputStream(sample('version-1.ani')));
  expect([sheet.frameCount, sheet.animation('walk').frames]).toEqual([18, [4, 5, 6, 7]]);
});
