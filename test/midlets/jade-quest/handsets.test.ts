import { MemoryStorage } from 'jamjar';
import { Bot } from './support/bot.ts';
import { BotSession, startFromSaved } from './support/bot-session.ts';
import { packGame } from './support/suite.ts';
import { start } from './support/walkthrough.ts';

let packed;
beforeAll(async () => {
  packed = await packGame();
});

const startSession = (saved, options) => startFromSaved(packed, saved, options);

async function continued(storage) {
  const bot = new Bot(packed.library);
  await (await BotSession.begin(packed.suite, bot, { storage })).play(start(bot, 'continue'));
  return bot.world;
}

const inVillage = () => packed.saved('village', 'start');

describe('keys', () => {
  const WALKS = {
    1: [-1, -1],
    2: [0, -1],
    3: [1, -1],
    4: [-1, 0],
    6: [1, 0],
    7: [-1, 1],
    8: [0, 1],
    9: [1, 1],
    up: [0, -1],
    down: [0, 1],
    left: [-1, 0],
    right: [1, 0],
  };

  test.each(['generic-240x320', 'motorola-v3', 'siemens-cx65'])(
    'on %s walk in eight directions, attack and open the menu',
    async (device) => {
      const session = await startSession(inVillage(), { device });
      const { bot, phone } = session;
      const press = async (key, holdMs) => {
        phone.press(key, { holdMs });
        await session.advance(250);
      };
      for (const [key, direction] of Object.entries(WALKS)) {
        const from = bot.hero;
        await press(key, 100);
        expect([key, Math.sign(bot.hero.x - from.x), Math.sign(bot.hero.y - from.y)]).toEqual([key, ...direction]);
      }
      await press('fire', 1);
      expect(bot.hero.action).toBe('attack');
      await press('soft1', 100);
      expect(bot.seen.screen).toBe('pause');
      await press('soft2', 100);
      expect(bot.seen.screen).toBe('play');
    },
  );

  test('a held key goes on walking, but counts as pressed only once', async () => {
    const session = await startSession(packed.saved('village', 'start', { health: 1, level: 9, counts: { salve: 3 } }));
    const { bot } = session;
    const { x } = bot.hero;
    session.hold(['6', '0']);
    await session.advance(1000);
    expect(bot.count('salve')).toBe(2);
    expect(bot.hero.x - x).toBeGreaterThan(70);
  });
});

describe('the lifecycle', () => {
  test.each([
    ['call', 'pauseApp: Paused'],
    ['quit', 'destroyApp(false): Destroyed'],
    ['end', 'destroyApp(true): Destroyed'],
  ])('the event %s saves the game', async (kind, transition) => {
    const storage = new MemoryStorage();
    const session = await startSession(inVillage(), { storage });
    await session.play([...Array(10).fill(['6']), [], []]);
    const { x, y } = session.bot.hero;
    session.phone.send({ kind });
    await session.advance(200);
    expect(session.phone.transitions.at(-1)).toBe(transition);
    expect((await continued(storage)).hero).toMatchObject({ x, y });
  });

  test('after a call the game waits in its menu, and runs at its usual speed', async () => {
    const session = await startSession(inVillage());
    const { phone, bot } = session;
    phone.send({ kind: 'call' });
    phone.send({ kind: 'hangup' }, 10);
    await session.advance(300);
    expect(bot.seen.screen).toBe('pause');
    await session.play(bot.choose('resume'));
    const { playedMs } = bot.world.progress;
    await session.advance(1000);
    expect(bot.world.progress.playedMs - playedMs).toBe(1000);
  });

  test('the boss fight refuses destroyApp(false), and a forced destroy saves first', async () => {
    const storage = new MemoryStorage();
    const court = packed.world('hall', 'duel').area.triggers[0];
    const session = await startSession(
      packed.saved('hall', { x: court.x - 70, y: court.y }, { level: 9, health: 90, counts: { salve: 2 } }),
      { storage },
    );
    const { phone, bot } = session;
    await session.play(bot.tap('0'));
    phone.send({ kind: 'quit' });
    await session.advance(100);
    expect(phone.events.at(-1)).toMatchObject({ kind: 'refusal', state: 'Active', cause: 'destroyApp(false)' });
    phone.send({ kind: 'end' });
    await session.advance(100);
    expect(phone.transitions.at(-1)).toBe('destroyApp(true): Destroyed');
    const { progress, hero } = await continued(storage);
    expect(progress.counts).toMatchObject({ salve: 1, duel: 0 });
    expect(hero.x).toBeLessThan(court.x - 200);
  });
});
