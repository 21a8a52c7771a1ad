import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { abreast, bunker, hunter, tank } from '../../../midlets/tank-assault/src/data/enemies.ts';
import { LEVELS } from '../../../midlets/tank-assault/src/data/levels.ts';
import { Campaign } from '../../../midlets/tank-assault/src/rules/Campaign.ts';
import { SHELL_SPEED } from '../../../midlets/tank-assault/src/rules/Cannon.ts';
import { ENEMY_SIZE } from '../../../midlets/tank-assault/src/rules/EnemyWaves.ts';
import { HOLD_FIRE } from './bot.ts';
import { DUMMY, FIELD, FIELDS, newBattle, readyBattle } from './field.ts';
import { FOLDER } from './game.ts';

const gap = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

describe('waves', () => {
  test('come as their data says, three at a time, from above the screen', () => {
    const battle = newBattle({ waves: [[40, abreast, tank, hunter, bunker]] });
    expect(battle.runUntil(() => battle.enemies().length > 0)).toBe(40);
    expect(battle.enemies().map(({ kind, x, y }) => [kind, x, y < 0])).toEqual([
      [tank, 48, true],
      [hunter, 120, true],
      [bunker, 192, true],
    ]);
  });

  test.each(FIELDS)('never overlap each other or the player, in any level, on a field $width wide', (field) => {
    for (const level of LEVELS) {
      const battle = newBattle({ ...level, field });
      battle.makeInvulnerable();
      const [waves, nearest] = [new Set(), { enemy: 999, player: 999 }];
      while (battle.remaining > 0) {
        battle.run(1, { x: battle.frame % 180 < 90 ? 1 : -1 });
        const enemies = battle.enemies();
        for (const [n, enemy] of enemies.entries()) {
          waves.add(enemy.wave);
          nearest.player = Math.min(nearest.player, gap(enemy, battle.player));
          nearest.enemy = Math.min(nearest.enemy, ...enemies.slice(0, n).map((other) => gap(enemy, other)));
        }
      }
      expect(waves.size).toBe(level.waves.length);
      expect(nearest.enemy).toBeCloseTo(ENEMY_SIZE, 0);
      expect(nearest.player).toBeGreaterThanOrEqual(18);
    }
  });

  test('leave a medal when all three are destroyed, and each medal in a row is worth more', () => {
    const weak = { ...DUMMY, armor: 1, points: 0 };
    const battle = readyBattle({ waves: [100, 400, 700, 1000].map((at) => [at, abreast, weak, weak, weak]) });
    const scores = [0, 0, 100, 0].map((dodge) => {
      battle.player.x = 192 - dodge;
      battle.runUntil(() => battle.enemies()[0]?.y > 30);
      for (const enemy of battle.enemies()) {
        expect(battle.medals.count).toBe(0);
        battle.shoot(enemy);
        battle.run(1);
      }
      battle.runUntil(() => battle.medals.count === 0);
      return battle.stats.score;
    });
    expect(scores).toEqual([100, 300, 300, 400]);
  });
});

describe('an enemy', () => {
  test('turns a step at a time to face the player, and then fires at them', () => {
    const battle = readyBattle();
    const enemy = battle.put(tank, 20, battle.player.y - 120);
    enemy.heading = 6;
    const headings = new Set();
    battle.runUntil(() => headings.add(enemy.heading) && battle.shellsInFlight().length > 0);
    expect([...headings]).toEqual([6, 5, 4, 3]);
    battle.run(50);
    expect(battle.events).toEqual(['playerDestroyed']);
  });

  test('explodes and scores when it is shot', () => {
    const battle = readyBattle();
    battle.put(DUMMY, battle.player.x, battle.player.y - 60);
    battle.run(8, { fire: true });
    expect(battle.events.filter((event) => event === 'enemyDestroyed')).toHaveLength(1);
    expect(battle.stats.score).toBe(DUMMY.points);
  });

  test('is destroyed with the player when they ram, and scores', () => {
    const battle = readyBattle();
    battle.put(DUMMY, battle.player.x, battle.player.y - 40);
    battle.run(10, { y: -1 });
    expect(battle.events).toEqual(['enemyDestroyed', 'playerDestroyed']);
    expect([battle.enemies(), battle.stats.score]).toEqual([[], DUMMY.points]);
  });

  test("fires shells that are slower than the player's, and that pass through other enemies", () => {
    const battle = readyBattle();
    battle.put({ ...bunker, gun: tank.gun }, battle.player.x, 60);
    const between = battle.put(DUMMY, battle.player.x, 110);
    battle.run(1);
    const [{ dx, dy }] = battle.shellsInFlight();
    expect(Math.hypot(dx, dy)).toBeLessThan(SHELL_SPEED / 2);
    battle.runUntil(() => battle.events.length > 0);
    expect([battle.events, between.armor]).toEqual([['playerDestroyed'], DUMMY.armor]);
  });
});

describe('a hunter', () => {
  test.each([20, 120, 220])('homes from x = %i on a player who stands still', (x) => {
    const battle = readyBattle();
    battle.put(hunter, x, 0);
    battle.runUntil(() => battle.enemies().length === 0);
    expect(battle.player.state).toBe('exploding');
  });

  test('lags enough for a late dodge to work', () => {
    const battle = readyBattle();
    const enemy = battle.put(hunter, battle.player.x, 0);
    battle.runUntil(() => battle.player.y - enemy.y < 45);
    battle.run(20, { x: 1 });
    battle.runUntil(() => battle.enemies().length === 0, { y: -1 });
    expect(battle.events).toEqual([]);
  });
});

describe('the levels', () => {
  test('are three, with a different range, army and boss each', () => {
    expect(LEVELS).toHaveLength(3);
    for (const part of [({ tank }) => tank.range, ({ enemies }) => enemies, ({ boss }) => boss.attacks]) {
      expect(new Set(LEVELS.map((level) => JSON.stringify(part(level)))).size).toBe(3);
    }
  });

  test.each(LEVELS.map((level, n) => [n + 1, level]))(
    'level %i is long, varied, and has a hunter in some waves',
    (_, level) => {
      const waves = level.waves.map(([, , ...kinds]) => kinds);
      expect(level.length).toBeGreaterThanOrEqual(3000);
      expect(new Set(waves.flat())).toEqual(new Set(level.enemies));
      expect(level.enemies.length).toBeGreaterThanOrEqual(3);
      expect(new Set(waves.map((kinds) => kinds.filter((kind) => kind === hunter).length))).toEqual(new Set([0, 1]));
    },
  );

  test.each(FIELDS)('each beat a player who only holds fire, on a field $width wide', (field) => {
    for (const level of LEVELS) {
      const battle = newBattle({ ...level, field });
      battle.runUntil(() => battle.outcome, HOLD_FIRE);
      expect(battle.outcome).toBe('lost');
    }
  });

  test('take their shells and enemies from pools', () => {
    const battle = newBattle(LEVELS[2]);
    battle.makeInvulnerable();
    const pools = [battle.enemyWaves.enemies, battle.enemyShells.shells, battle.cannon.shells];
    const made = new Set(pools.flatMap(({ items }) => items));
    battle.run(3500, HOLD_FIRE);
    expect(battle.events.filter((event) => event === 'enemyDestroyed').length).toBeGreaterThan(pools[0].items.length);
    expect(pools.flatMap(({ items }) => items).filter((item) => made.delete(item) === false)).toEqual([]);
  });

  test.each(['tiles.png', 'ground.map', 'tank.png', 'enemies.png', 'boss.png'])('each have their own %s', (name) => {
    const files = [1, 2, 3].map((level) => readFileSync(join(FOLDER, `res/levels/${level}`, name), 'base64'));
    expect(new Set(files).size).toBe(3);
  });

  test('carry the score and the lives over', () => {
    const campaign = new Campaign(FIELD, () => {});
    Object.assign(campaign.stats, { score: 1234, spareTanks: 1 });
    campaign.battle.outcome = 'won';
    campaign.step(HOLD_FIRE);
    expect(campaign.battle).toMatchObject({ level: LEVELS[1], frame: 0, stats: { score: 1234, spareTanks: 1 } });
  });
});
