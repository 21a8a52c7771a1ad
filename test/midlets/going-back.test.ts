import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { launchSuite, packSuite } from 'jamjar';
import { checkSnapshots, openReplay } from '../../tools/cli/replaying.ts';

const MIDLETS = join(__dirname, '../../midlets');
const GAMES = readdirSync(MIDLETS).filter((name) => existsSync(join(MIDLETS, name, 'suite.json')));
/** It gets each game past its menu and into play. */
const KEYS = ['fire', 'soft1', 'fire', 'fire', 'fire', 'left', 'fire', 'up', 'fire', 'right', 'fire', 'down'];

test.each(GAMES)('%s replays, and is the same when moved to a fresh handset at random moments', async (game) => {
  const suite = await packSuite(join(MIDLETS, game));
  const phone = await launchSuite(suite, { seed: 3 });
  for (const key of [...KEYS, ...KEYS.slice(4)]) {
    await phone.hold(key, 300);
    await phone.advance(200);
  }
  expect(phone.report()).toMatchObject({ outcome: 'running', uncaught: [] });
  expect(phone.report().distinctFrames).toBeGreaterThan(30);

  const files = [{ name: 'suite.jar', bytes: suite.jar }];
  const replay = await openReplay(phone.recording(), files);
  await replay.handset.advance(replay.remainingMs);
  expect(replay.divergence).toBeNull();
  const interruption = { signal: new AbortController().signal, isRequested: async () => false };
  expect(await checkSnapshots(phone.recording(), files, { count: 4, seed: 1, interruption })).toBeNull();
});
