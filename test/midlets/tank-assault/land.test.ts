import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stretchesOf } from '../../../midlets/tank-assault/art/land.ts';
import { LANDS } from '../../../midlets/tank-assault/art/levels.ts';
import { LEVELS } from '../../../midlets/tank-assault/src/data/levels.ts';
import { Land } from '../../../midlets/tank-assault/src/rules/Land.ts';
import { Player } from '../../../midlets/tank-assault/src/rules/Player.ts';
import { FIELD, FIELDS, newBattle, readyBattle } from './field.ts';

const RIVER = [
  [0, -12, 12],
  [180, -1, 1],
  [185, -12, 12],
];

test('a river stops a tank, and the ground waits until it drives to the bridge', () => {
  const battle = readyBattle({ land: RIVER });
  battle.run(600, { x: -1, y: -1 });
  const { player, remaining } = battle;
  expect([player.x, battle.isScrolling]).toEqual([12, false]);
  expect(remaining + player.y).toBeGreaterThan(185 * 16);
  battle.run(200);
  expect(battle.remaining + player.y).toBeLessThan(179 * 16);
  expect(Math.abs(player.x - FIELD.width / 2)).toBeLessThan(16);
});

test('a map with a dead end is refused', () => {
  expect(() => stretchesOf((column, row) => column === 4 && row === 9)).toThrow('row 9');
});

describe.each(LEVELS.map((level, n) => [n + 1, level]))('level %i', (number, level) => {
  const { obstacles } = LANDS[number - 1].terrain();

  test('has the land that its art draws, with none of its open water, and room for the boss', () => {
    expect(level.land).toEqual(stretchesOf(obstacles));
    const map = readFileSync(join(__dirname, `../../../midlets/tank-assault/res/levels/${number}/ground.map`), 'utf8');
    const rows = map.trim().split('\n\n')[1].split('\n');
    // Only open water is animated, and an animated cell is negative.
    const water = rows.flatMap((text, row) =>
      text
        .trim()
        .split(/ +/)
        .flatMap((cell, column) => (Number(cell) < 0 ? [[16 * column + 8, 16 * row + 8]] : [])),
    );
    const land = new Land(level.land, { width: 384, height: 616 });
    expect(water.length).toBeGreaterThan(20);
    expect(water.filter(([x, y]) => land.holds(x, y))).toEqual([]);
    expect(level.land[0]).toEqual([0, -12, 12]);
    expect(16 * level.land[1][0]).toBeGreaterThan(FIELDS.at(-1).height);
  });

  test.each(FIELDS)('cannot trap a tank at the bottom of a field $width wide', (field) => {
    const land = new Land(level.land, field);
    const player = Object.assign(new Player(level.tank, field, land), { state: 'driving' });
    const y = field.height - 15;
    const [trapped, waits] = [[], []];
    for (land.top = level.length; land.top > 0; land.top--) {
      if (!land.holds(field.width >> 1, y + 30)) trapped.push(['where a new tank enters', land.top]);
      for (let x = 12; x <= field.width - 12; x++) {
        if (!land.holds(x, y) || land.holds(x, y - 1)) continue;
        Object.assign(player, { x, y });
        let frames = 0;
        for (; frames < 60 && !player.makeWayForScroll(); frames++) player.step({ x: 0, y: 0, fire: false });
        waits.push(frames);
        if (frames === 60 || !land.holds(player.x, player.y - 1)) trapped.push([x, land.top]);
      }
    }
    expect(waits.length).toBeGreaterThan(0);
    expect(trapped).toEqual([]);
  });

  test.each(FIELDS)('keeps every vehicle off water and cliffs on a field $width wide', (field) => {
    const battle = newBattle({ ...level, field });
    battle.makeInvulnerable();
    const strays = [];
    for (let frame = 0; frame < 6000 && battle.remaining > 0; frame++) {
      battle.run(1, { x: [-1, 0, 1, 0][(frame >> 6) & 3], y: (Math.floor(frame / 90) % 3) - 1 });
      for (const { x, y } of [battle.player, ...battle.enemies()]) {
        const corner = [Math.round((x - field.width / 2) / 16), Math.round((y + battle.remaining) / 16)];
        if (obstacles(...corner)) strays.push(corner);
      }
    }
    expect([strays, battle.remaining]).toEqual([[], 0]);
  });
});
