import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchSuite } from 'jamjar';
import { LEAF } from '../../../midlets/planet-war/art/palette.ts';
import { decodeImage } from '../../../runtime/index.ts';
import { decide } from './bot.ts';
import { IDLE } from './keypad.ts';
import { launch, packed } from './phone.ts';
import { FOLDER } from './simulation.ts';

const scored = ({ stats }) => stats.score > 0;

/** Flies at the first planet, and never throws. */
function ram({ field, saucer, planets }) {
  const [planet = saucer] = planets.live;
  return { x: Math.sign(field.across(saucer, planet)), y: Math.sign(field.down(saucer, planet)), fire: false };
}

/** Whether the default phone shows the pilot's green face over a place in the field. */
function showsSaucer(phone, { x, y }) {
  const [column, row] = [Math.floor(x * 1.5), Math.floor(y * 1.5) + 16 - 3];
  return [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => phone.pixel(column + dx, row + dy) === LEAF[4]));
}

function logoShown(phone) {
  return ['en', 'zh'].find((language) => {
    const { width, pixels } = decodeImage(readFileSync(join(FOLDER, `res/medium/logo-${language}.png`)));
    const shown = (at) => phone.pixel(120 - (width >> 1) + (at % width), 12 + Math.floor(at / width));
    return pixels.every((color, at) => color >>> 24 === 0 || shown(at) === (color & 0xffffff));
  });
}

const clipsStarted = (phone) => phone.takeSoundCommands().flatMap(({ clip }) => clip?.format ?? []);

test('a bot loses, restarts with three lives and no score, and clears a level', async () => {
  const { keypad, readSaved } = await launch();
  const first = await keypad.begin();
  await keypad.play(decide, scored);
  await keypad.play(ram);
  expect([first.battle.state, first.stats.lives]).toEqual(['lost', 0]);
  const second = await keypad.begin();
  await keypad.play(decide, ({ level }) => level === 2);
  expect((await readSaved()).scores).toEqual([
    { score: second.stats.score, level: 2 },
    { score: first.stats.score, level: 1 },
  ]);
});

test('the saucer blinks while it is safe, and not before or after', async () => {
  const { phone, keypad } = await launch();
  const { battle, stats } = await keypad.begin();
  async function sightings() {
    let seen = 0;
    for (let frame = 0; frame < 8; frame++) {
      await keypad.step(IDLE);
      if (showsSaucer(phone, battle.saucer)) seen++;
    }
    return seen;
  }
  expect(await sightings()).toBe(8);
  await keypad.play(ram, () => stats.lives === 2);
  await keypad.play(decide, () => battle.saucer.safeFor === 30);
  expect(await sightings()).toBe(4);
  await keypad.play(decide, () => battle.saucer.safeFor === 0);
  expect(await sightings()).toBe(8);
});

test('a call in mid-battle pauses play, silences it and loses nothing', async () => {
  const { phone, keypad, readSaved } = await launch();
  const simulation = await keypad.begin();
  await keypad.play(decide, ({ battle }) => scored(battle) && battle.asteroids.live.some((a) => a.state === 'thrown'));
  await keypad.step(IDLE);
  phone.send({ kind: 'call' });
  await phone.advance(30_000);
  clipsStarted(phone);
  phone.send({ kind: 'hangup' });
  await phone.advance(30_000);
  expect(phone.transitions.slice(2)).toEqual(['pauseApp: Paused', 'startApp: Active']);
  expect(clipsStarted(phone)).toEqual([]);

  await keypad.frame();
  simulation.step(IDLE);
  await keypad.frame(['soft1']);
  expect(clipsStarted(phone)).toContain('midi');
  await keypad.play(decide, ({ level }) => level === 2);
  expect((await readSaved()).scores).toEqual([{ score: simulation.stats.score, level: 2 }]);
});

test('the score and the level reached outlast being destroyed in mid-game', async () => {
  const { phone, keypad, storage, readSaved } = await launch();
  const simulation = await keypad.begin();
  await keypad.play(decide, ({ level }) => level === 2);
  const carried = simulation.stats.score;
  await keypad.play(decide, ({ stats }) => stats.score > carried);
  await phone.close();
  const best = { score: simulation.stats.score, level: 2 };
  expect((await readSaved()).scores).toEqual([best]);

  const later = await launch({ storage });
  const continued = await later.keypad.begin(2);
  await later.keypad.play(decide, scored);
  await later.phone.close();
  expect((await later.readSaved()).scores).toEqual([best, { score: continued.stats.score, level: 2 }]);
});

test.each([
  ['en-US', 'en'],
  ['zh-CN', 'zh'],
  ['fr-FR', 'en'],
])('in the locale %s it opens in %s', async (locale, language) => {
  expect(logoShown((await launch({ locale })).phone)).toBe(language);
});

test('the options change the language and the sound, and are kept', async () => {
  const { phone, keypad, storage } = await launch();
  await keypad.tap('up', 'up', 'fire');
  expect(clipsStarted(phone)).toContain('midi');
  await keypad.tap('fire');
  expect(clipsStarted(phone)).toEqual(['wav']);
  await keypad.tap('down', 'fire', 'down', 'fire', 'soft2');
  expect(logoShown(phone)).toBe('zh');
  await phone.close();

  const later = await launch({ storage });
  expect(logoShown(later.phone)).toBe('zh');
  clipsStarted(later.phone);
  await later.keypad.begin();
  await later.keypad.play(decide, scored);
  expect(clipsStarted(later.phone)).toEqual([]);
});

test('the digit keys and a finger steer too', async () => {
  const { phone, keypad } = await launch();
  const simulation = await keypad.begin();
  async function fly(x, y, keys) {
    for (let frame = 0; frame < 8; frame++) {
      simulation.step({ x, y, fire: false });
      await keypad.frame(keys);
    }
    expect(showsSaucer(phone, simulation.battle.saucer)).toBe(true);
  }
  await fly(1, 1, ['6', '8']);
  phone.send({ kind: 'pointerDown', x: 100, y: 200 });
  phone.send({ kind: 'pointerMove', x: 60, y: 205 });
  await fly(-1, 0, []);
});

test('a tap on Exit ends the MIDlet', async () => {
  const { phone } = await launch();
  phone.send({ kind: 'pointerDown', x: 120, y: 302 });
  await phone.advance(200);
  expect(phone.transitions.at(-1)).toBe('notifyDestroyed: Destroyed');
});

test('the Nokia 7210 says why it cannot run the game', async () => {
  await expect(launchSuite(await packed(), { device: 'nokia-7210' })).rejects.toThrow(/MIDP.2\.0/);
});
