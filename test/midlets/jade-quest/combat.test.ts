import { Monster } from '../../../midlets/jade-quest/src/rules/monster.ts';
import { distance } from '../../../midlets/jade-quest/src/rules/terrain.ts';
import { packGame, STILL } from './support/suite.ts';

let game;
beforeAll(async () => {
  game = await packGame();
});

/** The Ox King's court, which is open ground, with only the given monsters, each at an offset from the hero. */
function arena(monsters, changes = {}) {
  const world = game.world('hall', 'duel', {
    level: 9,
    health: 999,
    qi: 999,
    ...changes,
    counts: { duel: 1, ...changes.counts },
  });
  Object.assign(world.hero, { x: world.area.triggers[0].x, y: world.area.triggers[0].y, invulnerableMs: 0 });
  const placed = monsters.map(
    ([name, dx, dy]) => new Monster(name, { x: world.hero.x + dx, y: world.hero.y + dy }, world.library),
  );
  world.monsters.splice(0, world.monsters.length, ...placed);
  return [world, ...placed];
}

function run(world, steps, intent = STILL, each = () => {}) {
  for (let step = 0; step < steps; step++) {
    world.step(step === 0 ? intent : STILL);
    each(step);
  }
}

const frozen = (monster) => Object.assign(monster, { update() {} });
const numbers = ({ cues }) => cues.filter(({ kind }) => kind === 'number');

describe('the hero', () => {
  test.each(['idle', 'walk', 'attack', 'hurt', 'death'])('has an animation to %s in four facings', (action) => {
    const [{ hero }] = arena([]);
    const looks = ['up', 'down', 'left', 'right'].map((facing) => {
      hero.facing = facing;
      hero.start(action);
      const first = hero.frame;
      for (let step = 0; step < 20 && hero.frame === first; step++) hero.animate();
      expect(hero.frame).not.toBe(first);
      return `${first} ${hero.isMirrored}`;
    });
    expect(new Set(looks).size).toBe(4);
  });

  test('lands a blow once, on the striking frames, with a number and a knock', () => {
    const [world, boar] = arena([['boar', 30, 0]]);
    const healths = [];
    run(world, 6, { ...STILL, order: 'act' }, () => healths.push(boar.health));
    const damage = boar.kind.health - boar.health;
    expect(healths.map((health) => health < boar.kind.health)).toEqual([false, false, true, true, true, true]);
    expect(numbers(world)).toMatchObject([{ at: boar, value: damage }]);
    expect(boar.x - world.hero.x).toBeGreaterThan(34);
  });

  test.each([
    [1, 40, 0, true],
    [1, 42, 0, false],
    [1, -20, 0, false],
    [-1, -40, 0, true],
    [1, 20, 19, true],
    [1, 20, 21, false],
  ])('swinging towards %i, reaches a toad at %i, %i: %s', (dx, x, y, isHit) => {
    const [world, toad] = arena([['toad', x, y]]);
    frozen(toad);
    run(world, 7, { dx, dy: 0, order: 'act' });
    expect(toad.health < toad.kind.health).toBe(isHit);
  });

  test('whirls through all around her for qi, and cannot be hurt meanwhile', () => {
    const [world, ...foes] = arena(
      [
        ['jiangshi', 30, 0],
        ['jiangshi', -30, 0],
        ['jiangshi', 0, 20],
      ],
      { counts: { whirl: 1 } },
    );
    run(world, 3, { ...STILL, order: 'whirl' });
    expect(foes.map(({ action }) => action)).toEqual(['hurt', 'hurt', 'hurt']);
    expect(world.progress.state.qi).toBe(world.progress.stats.qi - 12);
    expect(world.hero.takeHit({ from: foes[0], attack: 50, force: 0 }, world)).toBe(false);
  });

  test('throws a wave through a line of monsters', () => {
    const [world, ...foes] = arena(
      [
        ['jiangshi', 70, 0],
        ['jiangshi', 110, 0],
        ['jiangshi', -90, 0],
      ],
      { counts: { wave: 1 } },
    );
    foes.forEach(frozen);
    run(world, 20, { ...STILL, order: 'wave' });
    expect(foes.map(({ health, kind }) => health < kind.health)).toEqual([true, true, false]);
    expect(world.missiles).toEqual([]);
  });

  test.each([
    ['has not learnt', { qi: 50 }],
    ['has no qi for', { qi: 11, counts: { whirl: 1 } }],
  ])('cannot use a skill that she %s', (_, changes) => {
    const [world] = arena([], changes);
    run(world, 1, { ...STILL, order: 'whirl' });
    expect(world.hero.action).toBe('idle');
  });

  test('is knocked back by a blow, is then safe for a moment, and dies at no health', () => {
    const [world] = arena([]);
    const { hero, progress } = world;
    const blow = { from: { x: hero.x - 10, y: hero.y }, attack: 120, force: 8 };
    expect([hero.takeHit(blow, world), hero.action, hero.takeHit(blow, world)]).toEqual([true, 'hurt', false]);
    run(world, 20);
    expect(hero.x).toBeGreaterThan(blow.from.x + 20);
    hero.takeHit(blow, world);
    run(world, 20);
    expect([progress.state.health, world.interruption]).toEqual([0, { kind: 'death' }]);
  });

  test.each([
    [10, { salve: 1, elixir: 0 }],
    [100, { salve: 0, elixir: 1 }],
    [172, { salve: 1, elixir: 1 }],
  ])('at %i health, drinks what wastes least', (health, left) => {
    const [world] = arena([], { health, counts: { salve: 1, elixir: 1 } });
    run(world, 1, { ...STILL, order: 'drink' });
    expect(world.progress.state.counts).toMatchObject(left);
  });
});

describe('monsters', () => {
  test.each(['toad', 'boar', 'bandit', 'wisp', 'bat', 'jiangshi', 'chief'])(
    'a %s wanders, gives chase, warns and hurts',
    (name) => {
      const [world, monster] = arena([[name, 160, 0]]);
      const start = { x: monster.x, y: monster.y };
      run(world, 60);
      expect(monster.mood).toBe('wandering');
      expect(distance(start, monster)).toBeGreaterThan(1);

      monster.x = world.hero.x + 75;
      let warning = 0;
      for (let step = 0; step < 300 && numbers(world).length === 0; step++) {
        world.step(STILL);
        if (monster.move) warning += 50;
      }
      expect(numbers(world)).toMatchObject([{ at: world.hero, style: 'wound' }]);
      expect(warning).toBeGreaterThanOrEqual(400);
    },
  );

  test('a boar charges past where the hero was, and a step aside dodges it', () => {
    const [world, boar] = arena([['boar', 70, 0]]);
    const { x } = world.hero;
    while (!boar.move) world.step(STILL);
    for (let step = 0; step < 24; step++) world.step({ dx: 0, dy: step < 12 ? 1 : 0 });
    expect(boar.x).toBeLessThan(x);
    expect(numbers(world)).toEqual([]);
  });

  test('a wisp backs away and throws fire', () => {
    const [world, wisp] = arena([['wisp', 30, 0]]);
    while (world.missiles.length === 0) world.step(STILL);
    expect(distance(wisp, world.hero)).toBeGreaterThan(40);
  });

  test('a bat circles, and a toad stops between hops', () => {
    const [world, bat, toad] = arena([
      ['bat', 60, 0],
      ['toad', -80, 0],
    ]);
    const places = new Set();
    run(world, 9, STILL, () => places.add(toad.x));
    expect(Math.abs(bat.y - world.hero.y)).toBeGreaterThan(8);
    expect(places.size).toBeGreaterThan(2);
    expect(places.size).toBeLessThan(7);
  });

  test('the slain give experience, and drop coins and items to pick up', () => {
    const [world, ...boars] = arena(Array(8).fill(['boar', 16, 0]));
    for (const boar of boars) boar.takeHit({ from: world.hero, attack: 999, force: 0 }, world);
    run(world, 12);
    expect(world.pickups.map(({ action }) => action)).toEqual(expect.arrayContaining(['coin', 'tusk']));
    expect(world.progress.count('coin')).toBe(20);
    run(world, 30);
    expect([world.monsters, world.pickups, world.progress.state.experience]).toEqual([[], [], 8 * 16]);
    expect(world.progress.count('coin')).toBeGreaterThanOrEqual(20 + 8 * 5);
    expect(world.progress.count('tusk')).toBeGreaterThan(0);
  });

  test('the boss gains moves and then helpers as he weakens, and they fall with him', () => {
    const [world, boss] = arena([['ox-king', 60, 0]]);
    const seenAt = (part) => {
      const seen = new Set();
      boss.health = boss.kind.health * part;
      run(world, 400, STILL, () => {
        world.progress.rest();
        if (boss.move) seen.add(boss.action);
        for (const { action } of world.missiles) seen.add(action);
      });
      return [boss.phase, world.monsters.length, ...[...seen].sort()];
    };
    expect(seenAt(1)).toEqual([0, 1, 'attack', 'charge']);
    expect(seenAt(0.6)).toEqual([1, 1, 'attack', 'charge', 'quake', 'spike']);
    expect(seenAt(0.3)).toEqual([2, 3, 'attack', 'charge', 'fireball', 'quake', 'spike']);
    boss.takeHit({ from: world.hero, attack: 9999, force: 0 }, world);
    expect(world.monsters.some(({ isAlive }) => isAlive)).toBe(false);
  });

  test('the boss neither fights nor can be hurt before the duel', () => {
    const [world, boss] = arena([['ox-king', 30, 0]], { counts: { duel: 0 } });
    run(world, 60, { ...STILL, order: 'act' });
    expect([boss.action, numbers(world)]).toEqual(['idle', []]);
  });
});
