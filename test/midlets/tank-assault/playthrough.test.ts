import { writeFileSync } from 'node:fs';
import { AIRCRAFT_FRAMES } from '../../../midlets/tank-assault/src/view/sheets.ts';
import { COLORS } from '../../../midlets/tank-assault/src/view/style.ts';
import { createBot, HOLD_FIRE } from './bot.ts';
import { Game } from './game.ts';
import { columnsOf, findText, readStatusBar, sheet, textsShown } from './read-screen.ts';

const WHOLE_GAME_MS = 600_000;

async function expectVictory(game) {
  expect(game.simulation.outcome).toBe('victory');
  await game.tap('left');
  const expected = ['Victory', `Score ${game.simulation.stats.score}`, 'Back'];
  expect(await textsShown(game.phone, ...expected)).toEqual(expected);
  await game.tap('soft2');
  expect(await textsShown(game.phone, 'Restart')).toEqual(['Restart']);
}

test.each([
  ['smallest screen', 'siemens-cx65'],
  ['smallest heap', 'motorola-v3'],
])(
  'a bot wins by the keypad on the %s',
  async (_, device) => {
    const game = await Game.inBattle({ device });
    const [{ frames }, { now }] = [game.phone.report(), game.phone];
    await game.play(createBot());
    // By the handset's own clock: these are the slowest that can run the game.
    expect((1000 * (game.phone.report().frames - frames)) / (game.phone.now - now)).toBeGreaterThan(19.5);
    await expectVictory(game);
  },
  WHOLE_GAME_MS,
);

test(
  'a bot wins by the keypad on the default profile, and sees each aircraft and boss',
  async () => {
    const game = await Game.inBattle();
    const { phone, simulation } = game;
    const bot = createBot();
    const playUntil = (condition) => game.play(bot, condition);

    for (const level of [1, 2, 3]) {
      await playUntil(() => simulation.levelNumber === level);
      const { aircraft, boss } = simulation.battle;
      const redShare = () =>
        sheet('aircraft.png', 76, 56).shareAt(phone.screen, AIRCRAFT_FRAMES.hit, aircraft.x, game.top + aircraft.y);
      await playUntil(() => aircraft.isHit && aircraft.state === 'fighting');
      expect(redShare()).toBeGreaterThan(0.4);
      await playUntil(() => !aircraft.isHit);
      expect(redShare()).toBeLessThan(0.1);

      await playUntil(() => game.events.includes('aircraftDestroyed'));
      const { frame } = simulation.battle;
      await playUntil(() => simulation.battle.frame === frame + 10);
      expect(await findText(phone, 'Reinforcements!')).not.toBeNull();
      expect(readStatusBar(phone)).toMatch(
        new RegExp(`^F${level}0*${simulation.stats.score}T{${simulation.stats.spareTanks}}$`),
      );

      const healthBar = () => columnsOf(phone, COLORS.danger, game.top + 5).length;
      await playUntil(() => boss.isPresent);
      const full = healthBar();
      await playUntil(() => boss.armor <= boss.model.armor / 2);
      expect(healthBar() / full).toBeCloseTo(0.5, 1);
    }
    await playUntil(() => false);
    // For `npm run bench -- game`.
    if (process.env.RECORD_KEYS) writeFileSync(process.env.RECORD_KEYS, game.keyScript);
    await expectVictory(game);
  },
  WHOLE_GAME_MS,
);

test(
  'a bot that only holds fire loses, and Restart gives it the very same game again',
  async () => {
    const game = await Game.inBattle({ device: 'motorola-v3' });
    const lose = async () => {
      await game.play(() => HOLD_FIRE);
      await game.tap('left');
      const expected = ['Game Over', `Score ${game.simulation.stats.score}`, 'Back'];
      expect(await textsShown(game.phone, ...expected)).toEqual(expected);
      await game.tap('soft2');
      expect(await textsShown(game.phone, 'New game', 'Restart')).toEqual(['Restart']);
    };
    await lose();
    await game.start();
    await lose();
  },
  WHOLE_GAME_MS,
);
