import { LEVELS } from '../../../midlets/tank-assault/src/data/levels.ts';
import { EXPLOSION_FRAMES, SHIELD_FRAMES } from '../../../midlets/tank-assault/src/rules/Player.ts';
import { DUMMY, FIELD, FIELDS, newBattle, readyBattle } from './field.ts';

const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

describe('the tank', () => {
  test.each(DIRECTIONS)('moves by $x, $y, and leans only when that is sideways', (direction) => {
    const battle = readyBattle();
    const { x, y } = battle.player;
    battle.run(1, direction);
    expect({ x: Math.sign(battle.player.x - x), y: Math.sign(battle.player.y - y) }).toEqual(direction);
    expect(battle.player.lean).toBe(direction.x);
    battle.run(1);
    expect(battle.player.lean).toBe(0);
  });

  test.each(FIELDS)('stays within a field of $width by $height', (field) => {
    const battle = readyBattle({ field });
    battle.run(300, { x: -1, y: -1 });
    expect(battle.player).toMatchObject({ x: 12, y: 15 });
    battle.run(300, { x: 1, y: 1 });
    expect(battle.player).toMatchObject({ x: field.width - 12, y: field.height - 15 });
  });
});

describe('its gun', () => {
  test('fires volleys of three, with at most three in the air', () => {
    const battle = readyBattle();
    const counts = new Set();
    for (let frame = 0; frame < 100; frame++) {
      battle.run(1, { fire: true });
      counts.add(battle.playerShells().length);
    }
    expect([...counts]).toEqual([3, 6, 9]);
  });

  test('counts a volley as in the air until its last shell is spent', () => {
    const battle = readyBattle();
    battle.put({ ...DUMMY, armor: 99 }, battle.player.x - 14, battle.player.y - 45);
    battle.run(14, { fire: true });
    expect(battle.playerShells().length).toBeLessThanOrEqual(6);
    expect(battle.events.filter((event) => event === 'fired')).toHaveLength(3);
  });

  test.each(LEVELS.map(({ tank }) => tank))('reaches $range pixels and no farther', (tank) => {
    const battle = readyBattle({ tank });
    battle.run(1, { fire: true });
    const [, shell] = battle.playerShells();
    let [start, last] = [shell.y, shell.y];
    for (; battle.playerShells().length > 0; battle.run(1)) last = shell.y;
    expect(start - last).toBe(tank.range);
  });

  test('can hit a different enemy with each shell of a volley', () => {
    const battle = readyBattle();
    const { x, y } = battle.player;
    for (const [dx, dy] of [
      [-15, -50],
      [15, -50],
      [0, -100],
    ])
      battle.put({ ...DUMMY, armor: 1 }, x + dx, y + dy);
    battle.run(1, { fire: true });
    battle.run(14);
    expect(battle.enemies()).toEqual([]);
  });

  test('can hit one enemy with all three', () => {
    const battle = readyBattle();
    const target = battle.put({ ...DUMMY, armor: 10 }, battle.player.x, battle.player.y - 60);
    battle.run(1, { fire: true });
    battle.run(14);
    expect(target.armor).toBe(7);
  });
});

describe('lives', () => {
  test('an explosion plays to its end, and cannot be steered, fired from or hit', () => {
    const battle = readyBattle();
    battle.shootPlayer();
    battle.run(1);
    const { x, y } = battle.player;
    battle.shootPlayer();
    battle.put(DUMMY, x, y - 10);
    for (let frame = 1; frame < EXPLOSION_FRAMES; frame++) {
      battle.run(1, { x: 1, y: -1, fire: true });
      expect(battle.player).toMatchObject({ state: 'exploding', age: frame, x, y });
    }
    expect(battle.events).toEqual(['playerDestroyed']);
    battle.run(1);
    expect([battle.player.state, battle.stats.spareTanks]).toEqual(['entering', 2]);
  });

  test('the next tank drives in from below at 2 pixels a frame, with the keys locked', () => {
    const battle = readyBattle();
    battle.run(9, { x: -1, y: -1 });
    battle.shootPlayer();
    battle.runUntil(() => battle.player.state === 'entering');
    expect(battle.player.y).toBeGreaterThanOrEqual(FIELD.height + 15);
    while (battle.player.state === 'entering') {
      const { y } = battle.player;
      expect(battle.playerShells()).toEqual([]);
      battle.run(1, { x: 1, y: 1, fire: true });
      expect(battle.player).toMatchObject({ x: FIELD.width / 2, y: y - 2 });
    }
    expect(battle.player.y).toBeLessThan(FIELD.height - 15);
  });

  test('a new tank cannot be hurt until its shield has run out', () => {
    const battle = newBattle();
    let framesDriven = 0;
    while (battle.player.state !== 'exploding' && battle.frame < 200) {
      if (battle.player.state === 'driving') framesDriven++;
      battle.shootPlayer();
      battle.run(1);
    }
    expect(framesDriven).toBe(SHIELD_FRAMES);
  });

  test('the battle is lost when the fourth explosion has ended', () => {
    const battle = newBattle();
    for (let life = 0; life < 4; life++) {
      battle.runUntil(() => battle.player.canBeHurt);
      battle.shootPlayer();
      battle.run(EXPLOSION_FRAMES);
      expect(battle.outcome).toBeNull();
    }
    battle.run(1);
    expect(battle.outcome).toBe('lost');
  });
});
