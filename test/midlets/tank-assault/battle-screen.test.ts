import { unzipSync } from 'fflate';
import { Image, LayerManager, TiledLayer } from 'jamjar/midp';
import { LEVELS } from '../../../midlets/tank-assault/src/data/levels.ts';
import { Scene } from '../../../midlets/tank-assault/src/view/Scene.ts';
import { COLORS } from '../../../midlets/tank-assault/src/view/style.ts';
import { startSuite } from '../../support/suite-context.ts';
import { createBot, HOLD_FIRE } from './bot.ts';
import { FIELDS, newBattle } from './field.ts';
import { Game, suite } from './game.ts';
import { columnsOf, readStatusBar, sheet, textsShown } from './read-screen.ts';

const SOFT_KEYS = ['Resume', 'Back'];
const atFrame =
  (frame) =>
  ({ battle }) =>
    battle.frame === frame;
const statusOf = ({ levelNumber, stats }) =>
  `F${levelNumber}${`${stats.score}`.padStart(6, '0')}${'T'.repeat(stats.spareTanks)}`;

/** Of some frames of a sheet, the one that best fits what is at the player's place. */
function frameAtPlayer(game, frames, count) {
  const { x, y } = game.simulation.battle.player;
  const shares = Array.from({ length: count }, (_, n) => frames.shareAt(game.phone.screen, n, x, game.top + y));
  return Math.max(...shares) > 0.3 ? shares.indexOf(Math.max(...shares)) : null;
}

test('the ground scrolls down a pixel a frame, 20 times a second', async () => {
  const game = await Game.inBattle();
  const row = (y) => game.phone.screen.pixels.slice(240 * y, 240 * (y + 1));
  await game.play(() => ({}), atFrame(10));
  const before = row(200);
  await game.play(() => ({}), atFrame(40));
  expect(row(230)).toEqual(before);
  const { frames } = game.phone.report();
  await game.phone.advance(3000);
  expect(game.phone.report().frames - frames).toBe(60);
});

test('the tank is drawn leaning the way that it moves', async () => {
  const game = await Game.inBattle();
  await game.play(() => ({}), atFrame(30));
  const leans = [];
  for (const x of [-1, 0, 1]) {
    await game.step({ x });
    leans.push(frameAtPlayer(game, sheet('levels/1/tank.png', 32), 6) >> 1);
  }
  expect(leans).toEqual([0, 1, 2]);
});

test('a lost tank explodes through every frame, costs an icon, and the next has a bar at the top right', async () => {
  const game = await Game.inBattle();
  expect(readStatusBar(game.phone)).toBe('F1000000TTT');
  await game.play(
    () => HOLD_FIRE,
    ({ battle }) => battle.player.state === 'exploding',
  );
  const { player } = game.simulation.battle;
  const frames = new Set();
  for (; player.state === 'exploding'; await game.step({ x: 1 }))
    frames.add(frameAtPlayer(game, sheet('blast.png', 48), 10));
  expect([...frames]).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(readStatusBar(game.phone)).toBe(`F1${`${game.simulation.stats.score}`.padStart(6, '0')}TT`);

  const bar = () => columnsOf(game.phone, COLORS.shield, game.top + 5);
  expect([bar()[0], bar().length]).toEqual([179, 58]);
  await game.play(
    () => ({}),
    () => player.shield === 30,
  );
  expect(bar()).toHaveLength(29);
  await game.play(
    () => ({}),
    () => player.shield === 0,
  );
  expect(bar()).toEqual([]);
});

test.each([
  ['Pause', (game) => game.tap('soft2')],
  [
    'a call',
    async ({ phone }) => {
      phone.send({ kind: 'call' });
      phone.send({ kind: 'hangup' }, 5000);
      await phone.advance(6000);
      expect(phone.transitions.slice(-2)).toEqual(['pauseApp: Paused', 'startApp: Active']);
    },
  ],
])('%s in mid-battle stops play until Resume, and loses nothing', async (_, interrupt) => {
  const game = await Game.inBattle();
  const bot = createBot();
  await game.play(bot, ({ battle, stats }) => stats.score > 0 && battle.enemyShells.shells.count > 0);
  expect(await textsShown(game.phone, 'Pause', ...SOFT_KEYS)).toEqual(['Pause']);
  game.hold([]);
  await interrupt(game);
  const paused = game.phone.screenHash;
  await game.tap('left', 'fire');
  await game.phone.advance(10_000);
  expect(game.phone.screenHash).toBe(paused);
  expect(await textsShown(game.phone, ...SOFT_KEYS)).toEqual(['Resume']);

  await game.resume();
  await game.play(bot, atFrame(500));
  expect(readStatusBar(game.phone)).toBe(statusOf(game.simulation));
  expect(frameAtPlayer(game, sheet('levels/1/tank.png', 32), 6)).not.toBeNull();
  expect(await textsShown(game.phone, 'Pause', ...SOFT_KEYS)).toEqual(['Pause']);
});

describe('the scene', () => {
  /** The layers of the one manager that a scene paints, from the front. */
  async function sceneOf(levelNumber, field) {
    const files = unzipSync((await suite()).jar);
    await startSuite({ files });
    const scene = new Scene(newBattle({ ...LEVELS[levelNumber - 1], field }), levelNumber);
    const paint = jest.spyOn(LayerManager.prototype, 'paint');
    scene.step();
    scene.paint(Image.createImage(field.width, field.height).getGraphics(), 0);
    const [manager, ...others] = paint.mock.contexts;
    paint.mockRestore();
    expect(others).toEqual([]);
    return { scene, layers: Array.from({ length: manager.getSize() }, (_, n) => manager.getLayerAt(n)) };
  }

  test.each([1, 2, 3])('of level %i has a ground of 16-pixel tiles that covers the largest screen', async (level) => {
    const field = FIELDS.at(-1);
    const ground = (await sceneOf(level, field)).layers.at(-1);
    expect(ground).toBeInstanceOf(TiledLayer);
    expect([ground.getCellWidth(), ground.getCellHeight(), ground.getY()]).toEqual([16, 16, -LEVELS[level - 1].length]);
    expect(ground.getY() + ground.getHeight()).toBeGreaterThanOrEqual(field.height);
    expect(ground.getWidth()).toBeGreaterThan(field.width);
  });

  test('has clouds in front of all else, which come at irregular places', async () => {
    const { scene, layers } = await sceneOf(1, FIELDS[0]);
    const [cloud] = layers;
    const entries = [];
    for (let frame = 0, wasAbove = false; frame < 1500; frame++, scene.step()) {
      if (wasAbove && cloud.getY() >= 0) entries.push({ frame, x: cloud.getX() });
      wasAbove = cloud.getY() < 0;
    }
    expect([cloud.getWidth(), cloud.getHeight(), cloud.isVisible()]).toEqual([76, 40, true]);
    expect(new Set(entries.map(({ x }) => x)).size).toBeGreaterThan(4);
    expect(new Set(entries.slice(1).map(({ frame }, n) => frame - entries[n].frame)).size).toBeGreaterThan(4);
  });
});
