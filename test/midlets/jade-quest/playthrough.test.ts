import { MemoryStorage, PROFILES } from 'jamjar';
import { Bot } from './support/bot.ts';
import { BotSession, startFromSaved } from './support/bot-session.ts';
import { packGame } from './support/suite.ts';
import { brawl, finale, firstSession, secondSession } from './support/walkthrough.ts';

const TIMEOUT_MS = 900_000;

let packed;
beforeAll(async () => {
  packed = await packGame();
});

test.each([
  ['generic-240x320', 'zh-CN'],
  ['motorola-v3', 'en-US'],
])(
  'on %s in %s a bot finishes all three quests, where one that only attacks loses to the boss',
  async (device, locale) => {
    const options = { device, locale, storage: new MemoryStorage() };
    const bot = new Bot(packed.library);
    const first = await BotSession.begin(packed.suite, bot, options);
    await first.play(firstSession(bot));
    expect(first.phone.report().outcome).toBe('exited');

    const second = await BotSession.begin(packed.suite, bot, options);
    await second.play(secondSession(bot));
    const atTheDoor = { ...bot.world.progress, place: { area: 'hall', at: 'duel' } };
    let last;
    await second.play(finale(bot), () => {
      last = bot.world?.progress ?? last;
    });
    expect(bot.seen.screen).toBe('the-end');
    expect([...bot.observed]).toEqual(expect.arrayContaining(['buy', 'bag', 'whirl', 'wave']));
    expect(atTheDoor.counts).toMatchObject({ 'blade-forged': 1, 'cat-home': 1, 'scale-coat': 1 });
    expect(atTheDoor.worn).toEqual({ weapon: 'tusk-sword', armour: 'silk-coat', charm: 'lucky-knot' });
    // Menus, dialogue and loading are not in this time.
    expect(last.playedMs).toBeGreaterThan(10 * 60_000);

    const brawler = new Bot(packed.library);
    const third = await BotSession.begin(packed.suite, brawler, {
      device,
      attributes: { 'New-Game': JSON.stringify(atTheDoor) },
    });
    await third.play(brawl(brawler));
    expect(brawler.seen.screen).toBe('death');
    expect(brawler.world.monsters.find(({ name }) => name === 'ox-king').health).toBeLessThan(3400);
  },
  TIMEOUT_MS,
);

// The test above covers motorola-v3 and the default. These are the others with little to spare.
const TIGHT = PROFILES.filter(
  ({ midp, heapKB, id }) => midp !== '1.0' && heapKB >= 800 && heapKB <= 2048 && id !== 'motorola-v3',
);

test.each([...TIGHT.map(({ id }) => id), 'nokia-5800'])(
  'the two largest areas fit %s, one after the other, in Chinese',
  async (device) => {
    const session = await startFromSaved(packed, packed.saved('wilds', 'ridge', { counts: { whirl: 1 } }), {
      device,
      locale: 'zh-CN',
    });
    await session.play(session.bot.travel('ridge', 'wilds'));
    expect(session.phone.report()).toMatchObject({ outcome: 'running', uncaught: [] });
    expect([...session.bot.observed]).toContain('loading');
  },
);
