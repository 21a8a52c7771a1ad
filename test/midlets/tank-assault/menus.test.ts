import { launchSuite, MemoryStorage, PROFILES } from 'jamjar';
import { RecordStore } from 'jamjar/midp';
import { TEXTS } from '../../../midlets/tank-assault/src/data/text.ts';
import { Saves } from '../../../midlets/tank-assault/src/Saves.ts';
import { COLORS } from '../../../midlets/tank-assault/src/view/style.ts';
import { startSuite } from '../../support/suite-context.ts';
import { createBot } from './bot.ts';
import { Game, suite } from './game.ts';
import { findText, textsShown } from './read-screen.ts';

const MENU = ['New game', 'Help', 'About', 'High scores', 'Options', 'Exit'];
const CHINESE_MENU = ['新游戏', '帮助', '关于', '排行榜', '设置', '退出'];
const downTo = (label) => [...new Array(MENU.indexOf(label)).fill('down'), 'fire'];

test('it opens on the story, and OK leads to a menu of blue entries with the chosen one red on grey', async () => {
  const game = await Game.launch();
  const { phone } = game;
  expect(await textsShown(phone, 'The Iron Legion', 'OK', 'New game')).toEqual(['The Iron Legion', 'OK']);
  await game.tap('soft1', 'up', 'down', 'down');
  expect(await textsShown(phone, ...MENU)).toEqual(MENU);
  for (const label of MENU) {
    const { x, y, color } = await findText(phone, label);
    const expected = label === 'Help' ? [COLORS.chosenEntry, COLORS.bar] : [COLORS.entry, COLORS.ink];
    expect([color, phone.pixel(x - 3, y + 6)]).toEqual(expected);
  }
});

test.each([
  ['Help', 'Drive with the pad'],
  ['About', 'Version 1.0.0'],
  ['High scores', '5. - - -'],
  ['Options', 'Auto-fire'],
])('%s opens, and Back returns to it', async (label, words) => {
  const game = await Game.atMenu();
  await game.tap(...downTo(label));
  expect(await findText(game.phone, words)).not.toBeNull();
  await game.tap('soft2');
  expect(await findText(game.phone, label)).toMatchObject({ color: COLORS.chosenEntry });
});

test('Exit ends the MIDlet', async () => {
  const game = await Game.atMenu();
  await game.tap(...downTo('Exit'));
  expect(game.phone.transitions.at(-1)).toBe('notifyDestroyed: Destroyed');
});

test.each(PROFILES.filter(({ midp, heapKB }) => midp !== '1.0' && heapKB >= 800).map(({ id }) => id))(
  '%s shows every entry, in the language of its locale, and plays by its digit keys',
  async (device) => {
    const game = await Game.atMenu({ device, locale: 'zh-CN' });
    expect(await textsShown(game.phone, ...CHINESE_MENU)).toEqual(CHINESE_MENU);
    await game.tap('8', '2', '5');
    await game.phone.advance(1200);
    expect(await textsShown(game.phone, TEXTS.zh.levels[0], TEXTS.zh.pause)).toEqual([
      TEXTS.zh.levels[0],
      TEXTS.zh.pause,
    ]);
  },
);

test('the Nokia 7210 says why it cannot run the game', async () => {
  await expect(launchSuite(await suite(), { device: 'nokia-7210' })).rejects.toThrow(/MIDP.2\.0/);
});

test('options take effect at once, and are kept', async () => {
  const storage = new MemoryStorage();
  const soundsPlayed = ({ phone }) => phone.takeSoundCommands().filter(({ kind }) => kind === 'play').length;
  const first = await Game.atMenu({ storage });
  expect(soundsPlayed(first)).toBe(1);
  await first.tap(...downTo('Options'), 'fire', 'down', 'fire', 'down', 'fire', 'down', 'fire', 'fire', 'soft2');
  expect(await textsShown(first.phone, ...CHINESE_MENU)).toEqual(CHINESE_MENU);
  await first.phone.close();

  const second = await Game.atMenu({ storage });
  soundsPlayed(second);
  await second.start();
  await second.play(
    () => ({}),
    ({ battle }) => battle.frame === 200,
  );
  expect(soundsPlayed(second)).toBe(0);
  await second.tap('soft2', 'soft1');
  // No key was pressed, so only auto-fire can have scored.
  expect(await textsShown(second.phone, TEXTS.zh.defeat, TEXTS.zh.newBest)).toHaveLength(2);
});

test.each(['end', 'quit'])('a score is kept when the MIDlet is made to %s in mid-game', async (kind) => {
  const storage = new MemoryStorage();
  const first = await Game.inBattle({ storage });
  await first.play(createBot(), ({ stats }) => stats.score > 0);
  first.phone.send({ kind });
  await first.phone.advance(1000);

  const second = await Game.atMenu({ storage });
  await second.tap(...downTo('High scores'));
  const row = ['1. Valley', `${first.simulation.stats.score}`];
  expect(await textsShown(second.phone, ...row)).toEqual(row);
});

describe('the saves', () => {
  const record = (version, json) => Int8Array.from([version, 0, json.length, ...Buffer.from(json)]);
  async function storeHolding(bytes) {
    await startSuite();
    const store = RecordStore.openRecordStore('saves', true);
    store.addRecord(bytes, 0, bytes.length);
    return store;
  }

  test('keep the best five, with one entry for a game however often it is recorded', async () => {
    await startSuite();
    const saves = new Saves();
    for (const score of [30, 10, 0, 50, 20, 40]) saves.record({ score, level: 1 });
    const entry = { score: 5, level: 1 };
    for (const score of [5, 25, 45]) saves.record(Object.assign(entry, { score }));
    expect(new Saves().scores.map(({ score }) => score)).toEqual([50, 45, 40, 30, 20]);
  });

  test('of version 1 can be read', async () => {
    await storeHolding(record(1, '{"options":{"music":false},"scores":[{"score":9,"level":2}]}'));
    expect(new Saves()).toMatchObject({ options: { music: false, effects: true }, scores: [{ score: 9, level: 2 }] });
  });

  test('of a later version are left alone', async () => {
    const store = await storeHolding(record(2, 'unknown'));
    new Saves().record({ score: 100, level: 1 });
    expect(store.getRecord(1)).toEqual(record(2, 'unknown'));
  });
});
