import fc from 'fast-check';
import { NO_CELL, Terrain, toPoint } from '../../../midlets/jade-quest/src/rules/terrain.ts';

const SIZE = 40;

/** Open ground, with walls where a function says. */
function terrainOf(isWall) {
  const cells = Uint8Array.from({ length: SIZE * SIZE }, (_, cell) =>
    isWall(cell % SIZE, Math.floor(cell / SIZE)) ? 2 : 1,
  );
  const map = { width: SIZE, tiles: [{ properties: {} }, { properties: { solid: true } }], tileLayers: [{ cells }] };
  return new Terrain(map, { x: -300, y: 100, width: 600, height: 380 });
}
const uOf = ({ x, y }) => y + x / 2;
const vOf = ({ x, y }) => y - x / 2;

test('no speed passes through a wall one tile thick, straight or slanting', () => {
  const speed = fc.double({ min: -3000, max: 3000, noNaN: true });
  const walls = [
    [terrainOf((u) => u === 22), (point) => uOf(point) < 22 * 16],
    [terrainOf((u, v) => u + v === 44), (point) => point.y < 45 * 8],
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(speed, speed), { maxLength: 8 }), (moves) => {
      for (const [terrain, isOnThisSide] of walls) {
        const mover = toPoint(300, 300);
        for (const [dx, dy] of moves) terrain.move(mover, dx, dy);
        expect(isOnThisSide(mover) && terrain.canStand(mover)).toBe(true);
      }
    }),
  );
});

test('a free move goes exactly as far as asked', () => {
  const mover = { x: 0, y: 300 };
  expect(terrainOf(() => false).move(mover, 20, -12)).toBe(NO_CELL);
  expect([mover.x, mover.y]).toEqual([expect.closeTo(20), expect.closeTo(288)]);
});

test('a mover slides along a wall, and is told what it met', () => {
  const mover = toPoint(22 * 16 - 5, 300);
  const met = terrainOf((u) => u === 22).move(mover, 40, 0);
  expect(uOf(mover)).toBeCloseTo(22 * 16 - 5);
  expect(vOf(mover)).toBeCloseTo(280);
  expect(met % SIZE).toBe(22);
});

test('a mover that clips a corner gets round it, and one that meets a wall squarely stops', () => {
  const terrain = terrainOf((u, v) => u === 22 && v >= 20);
  const [clipping, square] = [toPoint(340, 20 * 16 - 1), toPoint(340, 22 * 16)];
  for (const mover of [clipping, square]) terrain.move(mover, 42, 21);
  expect(uOf(clipping)).toBeGreaterThan(23 * 16);
  expect(uOf(square)).toBeLessThan(22 * 16);
  expect(vOf(square)).toBeCloseTo(22 * 16);
});
