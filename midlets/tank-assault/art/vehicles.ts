/** The player's tanks and the enemy's vehicles. Each model faces up; `step` is 0 or 1, and moves its tracks. */
import { Bitmap } from '../../studio/bitmap.ts';
import { BLUE, FIRE, GOLD, IRON, PLASMA, type Ramp, RED, STEEL, STONE, TEAL, VIOLET } from './palette.ts';
import { type Part, part, render, ribs, withShadow } from './relief.ts';
import { box, disc, pair, polygon, ring, symmetric, times, union } from './shapes.ts';

const TANK_FRAME = 32;
const ENEMY_FRAME = 28;
const LEAN = 0.04;

function tracks(x: number, width: number, length: number, step: number, y = 0): Part {
  return part(pair(box(x, y, width, length, 1)), IRON, 1, { tone: ribs(4, 2 * step) });
}

/** The turret points ahead while the hull leans. */
function ahead(...parts: Part[]): Part[] {
  return parts.map((each) => ({ ...each, turns: 0 }));
}

const badger = (step: number): Part[] => [
  tracks(8, 4, 22, step, 2),
  part(symmetric(4, -8, 7, -5, 7, 11, 5, 12), BLUE, 2),
  part(box(0, 9.5, 8, 3), IRON, 2, { tone: ribs(2) }),
  part(pair(box(5, -5, 2, 2)), GOLD, 2, { glows: true, tone: 1 }),
  ...ahead(
    part(union(box(0, -7, 2, 12), box(0, -12.5, 4, 3)), STEEL, 4, { tone: 0.6 }),
    part(box(0, 1, 10, 11, 4), BLUE, 5, { round: 4, tone: 0.7 }),
    part(box(0, 2, 4, 4, 1.5), STEEL, 6, { tone: 1 }),
  ),
];

const jackal = (step: number): Part[] => [
  tracks(8, 4, 9, step, -4.5),
  tracks(8, 4, 11, step, 7.5),
  part(symmetric(2, -10, 6, -5, 6, 1, 8, 3, 8, 8, 5, 12), TEAL, 2),
  part(pair(box(3, 11, 2, 3)), FIRE, 2, { glows: true, tone: step - 0.5 }),
  ...ahead(
    part(pair(box(2, -7, 2, 12)), STEEL, 4, { tone: 0.6 }),
    part(symmetric(3, -4, 6, 0, 5, 7, 2, 8), TEAL, 5, { round: 3, tone: 0.7 }),
    part(box(0, 1, 4, 4, 1), GOLD, 5, { round: 2, tone: 0.5 }),
  ),
];

const tiger = (step: number): Part[] => [
  tracks(8.5, 5, 24, step, 1),
  part(symmetric(5, -9, 7, -7, 7, 12), BLUE, 2, { tone: -1 }),
  part(pair(box(9, 3, 4, 14, 1)), BLUE, 3, { tone: ribs(5, 1, 1) }),
  part(box(0, 10.5, 8, 3), IRON, 2, { tone: ribs(2) }),
  ...ahead(
    part(pair(box(4, -6, 2, 9)), STEEL, 4),
    part(union(box(0, -8, 2, 12), box(0, -13, 4, 2)), STEEL, 4, { tone: 1 }),
    part(symmetric(4, -4, 6, -2, 6, 5, 3, 8), STEEL, 5, { round: 3, tone: 1.4 }),
    part(symmetric(0, -2, 4, 3, 4, 5, 0, 3), BLUE, 5, { glows: true }),
  ),
];

type Vehicle = (paint: Ramp, step: number) => Part[];

const tank: Vehicle = (paint, step) => [
  tracks(6, 4, 18, step),
  part(symmetric(3, -8, 5, -6, 5, 8), paint, 2, { tone: -0.3 }),
  part(box(0, 7, 6, 2), IRON, 2),
  part(box(0, -7, 2.4, 10), STEEL, 4, { tone: 0.6 }),
  part(disc(0, 0, 4.6), paint, 5, { round: 4, tone: 0.7 }),
  part(disc(0, 0, 1.5), IRON, 5),
];

const buggy: Vehicle = (paint, step) => [
  part(pair(union(box(6, -5, 4, 5, 1), box(6, 5.5, 4, 6, 1))), IRON, 1, { tone: ribs(2, step, 1) }),
  part(symmetric(2, -10, 4, -7, 4, 2, 5, 8), paint, 2, { tone: 0.3 }),
  part(box(0, -2.5, 6, 3), BLUE, 3, { tone: 1 }),
  part(box(0, 4, 6, 6, 1), IRON, 2),
  part(union(disc(0, 5, 2), box(0, 2, 2, 6)), STEEL, 4, { tone: 1 }),
];

const bunker: Vehicle = (paint, step) => [
  part(symmetric(5, -11, 11, -5, 11, 5, 5, 11), STONE, 1, { round: 4, tone: 0.6, turns: 0 }),
  part(ring(box(0, 9, 4, 2), 4), GOLD, 1, { glows: true, turns: 0 }),
  part(disc(0, 0, 7.4), IRON, 1, { tone: -2 }),
  part(pair(box(2, -7, 2.2, 10)), STEEL, 3, { tone: 1 }),
  part(disc(0, 0, 6), paint, 4, { round: 6, tone: 0.4 }),
  part(disc(0, 0, 2), PLASMA, 4, { glows: true, tone: step - 0.5 }),
];

/** It has no gun. Its stripes warn that it rams. */
const hunter: Vehicle = (_, step) => [
  tracks(5.5, 4, 13, step, 2.5),
  part(union(symmetric(0, -13, 3, -5), pair(polygon(7, -11, 8, -3, 2, -4))), STEEL, 2, { tone: 1.2 }),
  part(symmetric(5, -6, 6, -3, 4, 8), GOLD, 3, { tone: 0.5 }),
  part(union(box(0, 3, 9, 2), box(0, 7, 8, 2)), IRON, 3, { glows: true, tone: -1 }),
  part(disc(0, -1.5, 2.6), RED, 4, { round: 2, tone: 1.6 * step }),
];

const launcher: Vehicle = (paint, step) => [
  tracks(6, 4, 11, step, 3.5),
  part(pair(box(5.5, -6, 3, 4, 1)), IRON, 1),
  part(symmetric(3, -11, 4, -9, 5, 9), paint, 2),
  part(box(0, -7, 6, 2), BLUE, 2, { tone: 1, glows: true }),
  part(union(...times(3, (n) => box(4 * n - 4, 3, 2.6, 11, 1))), STEEL, 4, { tone: 1 }),
  part(union(...times(3, (n) => box(4 * n - 4, -2.5, 2.6, 3, 1))), RED, 4, { tone: 0.5 }),
];

const heavy: Vehicle = (paint, step) => [
  tracks(7, 5, 17, step),
  part(symmetric(4, -8, 6, -6, 6, 9), paint, 2, { tone: -0.4 }),
  part(pair(box(7.5, 1, 4, 7)), paint, 3),
  part(pair(box(2, -7, 2.2, 10)), STEEL, 4, { tone: 0.8 }),
  part(symmetric(4, -4, 5, -2, 5, 4, 3, 6), paint, 5, { round: 3, tone: 0.8 }),
  part(disc(0, 1, 2), FIRE, 5, { glows: true }),
];

const sled: Vehicle = (paint, step) => [
  part(pair(box(6, -1, 2.4, 18, 1)), STEEL, 1, { tone: 0.4 }),
  part(union(box(0, -3, 12, 2), box(0, 4, 12, 2)), IRON, 1),
  part(disc(0, -1, 4, 10), paint, 3, { round: 4, tone: 0.4 }),
  part(disc(0, -3, 2, 3), BLUE, 4, { round: 2, tone: 1 }),
  part(box(0, 9, step ? 12 : 6, 2), STEEL, 5, { tone: 1.5 }),
];

const TANKS = [badger, jackal, tiger];

/** Each level's vehicles, in the order of `enemies` in its data. */
const ARMIES: readonly (readonly [Vehicle, Ramp])[][] = [
  [
    [tank, RED],
    [buggy, RED],
    [bunker, RED],
    [hunter, GOLD],
  ],
  [
    [tank, VIOLET],
    [launcher, RED],
    [bunker, VIOLET],
    [hunter, GOLD],
  ],
  [
    [heavy, VIOLET],
    [sled, RED],
    [launcher, VIOLET],
    [hunter, GOLD],
  ],
];

/** Leaning left, straight and leaning right, each in two steps. */
export function tankSheet(level: number, shadow: number): Bitmap {
  const frame = (turns: number, step: number) => render(TANKS[level](step), TANK_FRAME, TANK_FRAME, { turns });
  return Bitmap.sheet([-LEAN, 0, LEAN].flatMap((turns) => times(2, (step) => withShadow(frame(turns, step), shadow))));
}

/** A row for each vehicle: eight headings, clockwise from up, each in two steps. */
export function enemySheet(level: number, shadow: number): Bitmap {
  const frames = ARMIES[level].flatMap(([vehicle, paint]) =>
    times(16, (n) => render(vehicle(paint, n & 1), ENEMY_FRAME, ENEMY_FRAME, { turns: (n >> 1) / 8 })),
  );
  return Bitmap.sheet(
    frames.map((frame) => withShadow(frame, shadow)),
    16,
  );
}

export function icon(): Bitmap {
  return render(badger(0), 24, 24, { scale: 0.8 });
}
