import { Battle } from '../../../midlets/planet-war/src/rules/battle.ts';
import { Body } from '../../../midlets/planet-war/src/rules/bodies.ts';
import { Field } from '../../../midlets/planet-war/src/rules/field.ts';
import { ARRIVAL_FRAMES, ASTEROID, SAUCER } from '../../../midlets/planet-war/src/rules/tuning.ts';
import { decide } from './bot.ts';
import { IDLE } from './keypad.ts';
import { LEVELS, Simulation } from './simulation.ts';

const FIRE = { ...IDLE, fire: true };
const STILL = [0, 0];
const NEVER = { at: 1e6, kind: 'asteroid', from: [0, 0], heading: STILL };

const planet = (size, from, heading = STILL, at = 0) => ({ at, kind: 'planet', size, world: 'moon', from, heading });
const raider = (model, from, at = 0) => ({ at, kind: 'raider', model, from, heading: STILL });

function run(battle, frames, controls = IDLE) {
  for (let frame = 0; frame < frames; frame++) battle.step(controls);
}

/** A field 200 square with the saucer at 100, 140, and enough asteroids parked in a corner for no more to come. */
function start(...script) {
  const heard = [];
  const level = { par: 60, pace: 1, script };
  const battle = new Battle(new Field(200, 200), level, { score: 0, lives: SAUCER.lives }, (what) => heard.push(what));
  for (let n = 0; n < ASTEROID.fewest; n++) battle.asteroids.add(4, 4, 0, 0);
  return Object.assign(battle, { heard });
}

/** A battle that cannot end, with all its enemies arrived. */
function endless(...script) {
  const battle = start(...script, NEVER);
  run(battle, ARRIVAL_FRAMES);
  return battle;
}

function give(battle, dx, dy) {
  const asteroid = battle.asteroids.add(battle.saucer.x + dx, battle.saucer.y + dy, 0, 0);
  battle.step(IDLE);
  return asteroid;
}

function throwUpwards(battle) {
  give(battle, 0, -5);
  battle.step(FIRE);
  run(battle, 8);
}

const sizes = (battle) => battle.planets.live.map(({ size }) => size);

describe('the saucer', () => {
  test.each([-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])))('flies towards %i, %i', (x, y) => {
    const battle = endless();
    run(battle, 15, { x, y, fire: false });
    const { saucer } = battle;
    expect([Math.sign(saucer.x - 100), Math.sign(saucer.y - 140)]).toEqual([x, y]);
    expect(Math.hypot(saucer.vx, saucer.vy)).toBeCloseTo(x || y ? SAUCER.speed : 0, 0);
  });

  test('passes through the headings between those of the keys, and glides to a stop', () => {
    const battle = endless();
    run(battle, 10, { ...IDLE, x: 1 });
    battle.step({ ...IDLE, y: 1 });
    expect(battle.saucer.vy / battle.saucer.vx).toBeCloseTo(0.35, 1);
    run(battle, 30);
    expect(battle.saucer.vx).toBeCloseTo(0);
  });
});

describe('asteroids', () => {
  test('stick where they touched, and travel with the saucer', () => {
    const battle = endless();
    const asteroid = battle.asteroids.add(100 + 12, 140 - 16, -3, 4);
    run(battle, 10);
    expect(asteroid.state).toBe('loose');
    run(battle, 10);
    expect(asteroid.state).toBe('stuck');
    run(battle, 12, { x: -1, y: 1, fire: false });
    const reach = SAUCER.radius + ASTEROID.radius;
    expect(battle.saucer.x).toBeLessThan(90);
    expect(asteroid.x - battle.saucer.x).toBeCloseTo(0.6 * reach);
    expect(asteroid.y - battle.saucer.y).toBeCloseTo(-0.8 * reach);
  });

  test('are all thrown at once, each along the line from the centre, however the saucer is moving', () => {
    const battle = endless();
    const offsets = [
      [3, 4],
      [-5, 0],
      [4, -3],
    ];
    const asteroids = offsets.map(([dx, dy]) => give(battle, dx, dy));
    run(battle, 5, { ...IDLE, y: -1 });
    battle.step({ ...FIRE, y: -1 });
    for (const [index, { state, vx, vy }] of asteroids.entries()) {
      expect(state).toBe('thrown');
      expect(Math.atan2(vy, vx)).toBeCloseTo(Math.atan2(offsets[index][1], offsets[index][0]));
    }
  });

  test('harm no planet while loose or stuck', () => {
    const battle = endless(planet('large', [50, 57]));
    const loose = battle.asteroids.add(100, 114, 0, 0);
    const stuck = give(battle, 0, -5);
    run(battle, 5);
    for (const asteroid of [loose, stuck]) expect(battle.field.touching(asteroid, battle.planets.live[0])).toBe(true);
    expect([loose.state, stuck.state, ...sizes(battle)]).toEqual(['loose', 'stuck', 'large']);
  });

  test('are spent by a hit, and harm only one planet', () => {
    const battle = endless(planet('large', [50, 40]), planet('large', [50, 40]));
    throwUpwards(battle);
    expect(sizes(battle).sort()).toEqual(['large', 'medium', 'medium']);
    expect(battle.asteroids.live).toHaveLength(ASTEROID.fewest);
  });

  test('fly on when they miss, and can be caught again', () => {
    const battle = endless();
    const asteroid = give(battle, 5, 0);
    battle.step(FIRE);
    run(battle, 40);
    expect(asteroid.state).toBe('loose');
    expect(asteroid.vx).toBeCloseTo(ASTEROID.driftSpeed);
    run(battle, 200);
    expect(asteroid.state).toBe('stuck');
    expect(asteroid.outX).toBeCloseTo(-1);
  });

  test('never run out for good', () => {
    const battle = endless();
    for (let time = 0; time < 3; time++) {
      battle.asteroids.releaseAll();
      run(battle, ASTEROID.fewest * ASTEROID.resupplyFrames);
      expect(battle.asteroids.live).toHaveLength(ASTEROID.fewest);
    }
  });
});

describe('planets', () => {
  test.each([
    ['large', ['medium', 'medium'], 0],
    ['medium', ['small', 'small'], 0],
    ['small', [], 2],
  ])('a %s one yields %j and %i asteroids', (size, pieces, ammunition) => {
    const battle = endless(planet(size, [50, 45]));
    const { radius } = battle.planets.live[0];
    throwUpwards(battle);
    expect(sizes(battle)).toEqual(pieces);
    for (const piece of battle.planets.live) expect(piece.radius).toBeLessThan(radius);
    expect(battle.asteroids.live).toHaveLength(ASTEROID.fewest + ammunition);
  });

  test('score more for each further hit of one throw', () => {
    const battle = endless(planet('small', [50, 50]), planet('small', [70, 70]));
    give(battle, 5, 0);
    throwUpwards(battle);
    expect(battle.stats.score).toBe(100 + 200);
  });

  test('touch nothing while they arrive', () => {
    const battle = start(planet('large', [50, 70]));
    run(battle, ARRIVAL_FRAMES - 1);
    expect(battle.stats.lives).toBe(3);
    run(battle, 1);
    expect(battle.stats.lives).toBe(2);
  });
});

describe('the field', () => {
  test.each([
    [[99, 20], [1, 0], 'x', 'toBeLessThan'],
    [[1, 20], [-1, 0], 'x', 'toBeGreaterThan'],
    [[20, 99], [0, 1], 'y', 'toBeLessThan'],
    [[20, 1], [0, -1], 'y', 'toBeGreaterThan'],
  ])('planets and asteroids from %j heading %j wrap round', (from, heading, axis, matcher) => {
    const battle = endless(planet('small', from, heading));
    const asteroid = battle.asteroids.add(from[0] * 2, from[1] * 2, ...heading);
    run(battle, 10);
    for (const body of [battle.planets.live[0], asteroid]) {
      expect(battle.field.contains(body)).toBe(true);
      expect(body[axis])[matcher](100);
    }
  });

  test('collisions are between circles, also over an edge', () => {
    const touching = (x, y) =>
      new Field(100, 100).touching(Object.assign(new Body(6), { x: 2, y: 2 }), Object.assign(new Body(4), { x, y }));
    // Boxes round the first of each pair would overlap.
    expect([touching(10, 10), touching(9, 9)]).toEqual([false, true]);
    expect([touching(94, 94), touching(95, 95)]).toEqual([false, true]);
    expect([touching(12.1, 2), touching(11.9, 2), touching(50, 2), touching(2, 50)]).toEqual([
      false,
      true,
      false,
      false,
    ]);
  });
});

describe('lives', () => {
  test('a planet costs one, the saucer is then safe for a moment, and the third loses the game', () => {
    const battle = endless(planet('large', [50, 70]));
    expect(battle.stats.lives).toBe(2);
    run(battle, SAUCER.safeFrames - 1);
    expect(battle.stats.lives).toBe(2);
    run(battle, 1);
    expect([battle.stats.lives, battle.state]).toEqual([1, 'fighting']);
    run(battle, 3 * SAUCER.safeFrames);
    expect([battle.stats.lives, battle.state, sizes(battle)]).toEqual([0, 'lost', ['large']]);
  });
});

describe('armed saucers', () => {
  test('join in from level four', () => {
    const hasRaiders = LEVELS.map(({ script }) => script.some(({ kind }) => kind === 'raider'));
    expect(hasRaiders).toEqual([false, false, false, true, true, true, true, true]);
  });

  test('fire shots that hurt and do not stick', () => {
    const battle = endless(raider('scout', [20, 50]));
    while (!battle.heard.includes('hurt') && battle.frame < 170) battle.step(IDLE);
    expect(battle.heard).toEqual(['arrival', 'shot', 'hurt']);
    expect([battle.stats.lives, battle.raiders.shots.live.length]).toEqual([2, 0]);
  });

  test('fire shots that pass a safe saucer, and are gone at the edge', () => {
    const battle = endless(raider('scout', [50, 55]));
    battle.saucer.safeFor = 1000;
    run(battle, 115);
    expect(battle.raiders.shots.live[0].y).toBeGreaterThan(160);
    run(battle, 25);
    expect([battle.stats.lives, battle.raiders.shots.live.length]).toEqual([3, 0]);
  });

  test.each([
    ['scout', 1],
    ['gunship', 3],
    ['flagship', 12],
  ])('a %s falls to %i hits', (model, hits) => {
    const battle = endless(raider(model, [50, 40]));
    for (let hit = 0; hit < hits; hit++) {
      expect(battle.raiders.live).toHaveLength(1);
      battle.saucer.safeFor = 1000;
      throwUpwards(battle);
    }
    expect(battle.raiders.live).toHaveLength(0);
  });
});

describe('a level', () => {
  test('spawns each thing at its time', () => {
    const battle = start(planet('small', [10, 10], STILL, 1), planet('large', [90, 10], STILL, 2.5));
    const counts = [20, 1, 29, 1].map((frames) => {
      run(battle, frames);
      return battle.planets.live.length;
    });
    expect(counts).toEqual([0, 1, 1, 2]);
  });

  test.each([planet('small', [50, 45], STILL, 5), raider('scout', [50, 45], 5)])(
    'is won only when its script has finished and no $kind is left',
    (last) => {
      const battle = start(last);
      run(battle, 99);
      expect(battle.state).toBe('fighting');
      run(battle, 50);
      expect(battle.state).toBe('fighting');
      throwUpwards(battle);
      expect(battle.state).toBe('won');
    },
  );

  test.each(LEVELS)('$name.en is in order of time, and has no more worlds than a small heap holds', ({ script }) => {
    const times = script.map(({ at }) => at);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(new Set(script.flatMap(({ world }) => world ?? [])).size).toBeLessThanOrEqual(2);
  });

  test('takes its shots, enemies and asteroids from pools', () => {
    const simulation = new Simulation({ width: 132, height: 176 }, 8);
    const { planets, raiders, asteroids } = simulation.battle;
    const pools = [planets, raiders, raiders.shots, asteroids].map((pool) => ({ pool, seen: new Set(), most: 0 }));
    while (!simulation.isOver) {
      simulation.step(decide(simulation.battle));
      for (const watch of pools) {
        for (const item of watch.pool.live) watch.seen.add(item);
        watch.most = Math.max(watch.most, watch.pool.live.length);
      }
    }
    // Within a frame, one may be taken just before another is released.
    for (const { seen, most } of pools) expect(seen.size).toBeLessThanOrEqual(most + 2);
    expect(Math.min(...pools.map(({ most }) => most))).toBeGreaterThan(1);
  });
});
