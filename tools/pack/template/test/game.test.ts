import { join } from 'node:path';
import { launchSuite } from 'jamjar';
import { Random } from 'jamjar/midp';
import { LIVES, newRound, step } from '../src/rules.ts';

const SUITE = join(__dirname, '..');
const JAM = 0xc42a5a;

test('a fruit that lands in the jar scores, and one that misses costs a life', () => {
  const round = newRound(240, 100, new Random(1));
  round.fruit = { x: round.jarX, y: 99, kind: 0 };
  expect(step(round, 0)).toBe('caught');
  round.fruit = { x: round.jarX + 50, y: 99, kind: 0 };
  expect(step(round, 0)).toBe('missed');
  expect(round).toMatchObject({ score: 1, lives: LIVES - 1 });
});

test('on the phone, the left key takes the jar to the edge', async () => {
  const phone = await launchSuite(SUITE);
  await phone.advance(200);
  expect(phone.pixel(120, 290)).toBe(JAM);
  await phone.hold('left', 1000);
  expect(phone.pixel(20, 290)).toBe(JAM);
  expect(phone.pixel(120, 290)).not.toBe(JAM);
});

test('catching the first fruit plays a sound file', async () => {
  const phone = await launchSuite(SUITE);
  // The handset keeps sound commands only after the first call.
  phone.takeSoundCommands();
  await phone.advance(5000);
  const started = phone.takeSoundCommands().filter((command) => command.kind === 'play');
  expect(started).toMatchObject([{ clip: { format: 'wav' } }]);
});

test('a call pauses the game, and it goes on afterwards', async () => {
  const phone = await launchSuite(SUITE);
  phone.send({ kind: 'call' }, 500);
  phone.send({ kind: 'hangup' }, 1000);
  await phone.advance(1500);
  expect(phone.transitions).toEqual([
    'constructor: Paused',
    'startApp: Active',
    'pauseApp: Paused',
    'startApp: Active',
  ]);
});
