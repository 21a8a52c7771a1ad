import { LEVELS } from '../../../midlets/tank-assault/src/data/levels.ts';
import { AIRCRAFT_MARGIN } from '../../../midlets/tank-assault/src/rules/Aircraft.ts';
import { FIELD, FIELDS, newBattle } from './field.ts';

function battleUntil(condition, changes) {
  const battle = newBattle(changes);
  battle.makeInvulnerable();
  battle.runUntil(() => condition(battle));
  return battle;
}

/** The shells that leave together next. */
function nextSalvo(battle, hold = () => {}) {
  battle.enemyShells.clear();
  battle.runUntil(() => {
    hold();
    return battle.shellsInFlight().length > 0;
  });
  return battle.shellsInFlight();
}

describe('the aircraft', () => {
  const fighting = (changes) => battleUntil(({ aircraft }) => aircraft.state === 'fighting', changes);

  test('comes in from above the top, 1,000 pixels before the end', () => {
    const battle = battleUntil(({ aircraft }) => aircraft.isPresent);
    expect([battle.remaining, battle.aircraft.y]).toEqual([1000, -27]);
    battle.run(40);
    expect(battle.aircraft).toMatchObject({ x: FIELD.width / 2, y: 13 });
  });

  test('picks a direction towards the player, and holds it until it reaches an edge', () => {
    const battle = fighting();
    const { aircraft, player } = battle;
    const isAtEdge = () =>
      [aircraft.x, aircraft.y, FIELD.width - aircraft.x, FIELD.height - aircraft.y].includes(AIRCRAFT_MARGIN);
    for (const place of [
      { x: 60, y: 120 },
      { x: 180, y: 90 },
      { x: 100, y: 200 },
    ]) {
      const { dx, dy } = aircraft;
      Object.assign(player, place);
      for (battle.run(1); !isAtEdge(); battle.run(1)) expect(aircraft).toMatchObject({ dx, dy });
      expect(Math.atan2(aircraft.dy, aircraft.dx)).toBeCloseTo(Math.atan2(place.y - aircraft.y, place.x - aircraft.x));
    }
  });

  test('climbs from the bottom edge, so that a player who stays there can shoot it', () => {
    const battle = fighting();
    battle.runUntil(() => battle.aircraft.y === FIELD.height - AIRCRAFT_MARGIN);
    battle.run(60);
    expect(battle.aircraft.y).toBeLessThan(battle.player.y - 60);
  });

  test('is marked as hit for one frame', () => {
    const battle = fighting();
    battle.shoot(battle.aircraft);
    const marks = [1, 2].map(() => {
      battle.run(1);
      return battle.aircraft.isHit;
    });
    expect(marks).toEqual([true, false]);
  });

  test.each([
    [3, 'below', 250],
    [1, 'above', 20],
  ])('fires %i at a player %s it', (count, _, y) => {
    const battle = fighting();
    battle.player.y = y;
    const shells = nextSalvo(battle, () => Object.assign(battle.aircraft, { y: 140 }));
    expect(shells.map(({ dy }) => Math.sign(dy))).toEqual(new Array(count).fill(Math.sign(y - 140)));
  });

  test('gives one life when it is shot down, however many shells arrive together', () => {
    const battle = fighting();
    battle.aircraft.armor = 1;
    for (let n = 0; n < 3; n++) battle.shoot(battle.aircraft);
    battle.run(1);
    expect([battle.aircraft.state, battle.stats.spareTanks]).toEqual(['gone', 4]);
    expect(battle.events).toContain('aircraftDestroyed');
  });

  test.each(FIELDS)('flies off $height pixels before the end, and gives nothing', (field) => {
    const battle = battleUntil(({ aircraft }) => aircraft.state === 'leaving', { field });
    expect(battle.remaining).toBe(field.height);
    battle.runUntil(() => !battle.aircraft.isPresent);
    expect(battle.aircraft.y).toBeLessThan(-28);
    expect(battle.remaining).toBeGreaterThan(0);
    expect(battle.stats).toMatchObject({ score: 0, spareTanks: 3 });
  });
});

describe.each(LEVELS.map((level, n) => [n + 1, level]))('the boss of level %i', (_, { boss: model }) => {
  const fighting = () => battleUntil(({ boss }) => boss.state === 'fighting', { boss: model });

  test('comes when the ground, which scrolls a pixel a frame, has stopped', () => {
    const battle = battleUntil(({ boss }) => boss.isPresent, { boss: model });
    expect([battle.frame, battle.remaining]).toEqual([battle.level.length, 0]);
    battle.run(200);
    expect([battle.remaining, battle.outcome]).toEqual([0, null]);
  });

  test("moves by the player's position", () => {
    const battle = fighting();
    battle.run(200, { x: -1 });
    expect(battle.boss.x).toBeLessThan(FIELD.width / 3);
    battle.run(250, { x: 1 });
    expect(battle.boss.x).toBeGreaterThan((2 * FIELD.width) / 3);
  });

  test('fires in at least two patterns', () => {
    const battle = fighting();
    const pattern = (shells) => `${shells.length} at ${Math.hypot(shells[0].dx, shells[0].dy).toFixed(1)}`;
    const patterns = new Set(Array.from({ length: 30 }, () => pattern(nextSalvo(battle))));
    expect(patterns.size).toBeGreaterThanOrEqual(2);
  });

  test('destroys a tank that rams it', () => {
    const battle = fighting();
    Object.assign(battle.player, { x: battle.boss.x, y: battle.boss.y + 20, shield: 0 });
    battle.run(1);
    expect(battle.player.state).toBe('exploding');
  });

  test('takes a hit for each point of armour, and its end wins the level', () => {
    const battle = fighting();
    for (let hit = 0; hit < model.armor; hit++) {
      expect(battle.boss.state).toBe('fighting');
      battle.shoot(battle.boss);
      battle.run(1);
    }
    expect([battle.boss.state, battle.shellsInFlight(), battle.stats.score]).toEqual(['wrecked', [], model.points]);
    battle.runUntil(() => battle.outcome);
    expect(battle.outcome).toBe('won');
  });
});
