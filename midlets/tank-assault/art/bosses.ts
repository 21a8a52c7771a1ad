/** The aircraft and the bosses. */
import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { BLUE, FIRE, GOLD, INK, IRON, lighter, PLASMA, RED, STEEL, toneLike, VIOLET } from './palette.ts';
import { type Part, part, render, ribs, withShadow } from './relief.ts';
import { box, disc, line, pair, polygon, ring, type Shape, symmetric, times, union, without, wrap } from './shapes.ts';

const AIRCRAFT_FRAME = [76, 56] as const;
const BOSS_FRAME = [76, 68] as const;

const panels: Shape = (x) => (wrap(Math.floor(Math.abs(x)), 10) === 8 ? -1 : 0);

export function hazardStripes(shape: Shape, height: number): Part[] {
  const stripes: Shape = (x, y) => (wrap(Math.abs(x) + y, 6) < 3 ? shape(x, y) : -1);
  return [part(shape, GOLD, height), part(stripes, IRON, height, { tone: -1 })];
}

export function bomber(step: number, paint = STEEL): Part[] {
  const engines = (make: (x: number, y: number) => Shape) => pair(union(make(11, -8), make(22, -5)));
  return [
    part(symmetric(4, -11, 34, -3, 36, 0, 35, 4, 4, 5), paint, 2, { tone: panels }),
    part(pair(box(20, 3.5, 24, 2)), paint, 2, { tone: -1 }),
    part(pair(polygon(29, -4, 34, -3, 36, 0, 35, 4, 29, 4)), RED, 2),
    part(symmetric(2, 15, 14, 19, 14, 23, 2, 23), paint, 2),
    part(pair(box(14, 20, 3, 9, 1)), RED, 4),
    part(
      engines((x, y) => box(x, y, 6, 14, 3)),
      paint,
      4,
      { round: 3, tone: -0.4 },
    ),
    part(
      engines((x, y) => box(x, y - 5, 6, 3, 1)),
      GOLD,
      4,
      { round: 3 },
    ),
    part(
      engines((x, y) => box(x, y - 8.5, step ? 10 : 4, 1)),
      STEEL,
      5,
      { glows: true, tone: 2 },
    ),
    part(union(disc(0, -7, 6, 19), box(0, 10, 6, 28, 3)), paint, 6, { round: 5, tone: 0.3 }),
    part(disc(0, -16, 3, 5), BLUE, 7, { round: 3, tone: 0.4 }),
    part(box(0, -15.5, 6, 1), IRON, 7, { glows: true }),
    part(box(0, 9, 8, 3), RED, 6),
    part(pair(box(1.5, 3, 1, 6)), IRON, 7, { tone: -2 }),
    part(disc(0, -2, 3.4), RED, 8, { round: 3 }),
    part(disc(0, 24, 2.5), PLASMA, 7, { round: 2, tone: step }),
  ];
}

// The bosses face down the screen.

const mammoth = (step: number): Part[] => [
  part(pair(union(box(25, -16, 12, 24, 2), box(25, 12, 12, 26, 2))), IRON, 1, { tone: ribs(4, 2 * step) }),
  part(pair(union(box(24, -16, 12, 14, 1), box(24, 10, 12, 16, 1))), RED, 3, { tone: -0.4 }),
  part(pair(union(box(24, -18, 6, 2), box(24, -14, 6, 2))), IRON, 3, { glows: true, tone: -1 }),
  part(pair(box(9, -29, 4, 6, 1)), STEEL, 3, { round: 2 }),
  part(symmetric(14, -27, 19, -22, 19, 14, 13, 23), RED, 4, { round: 3, tone: -0.4 }),
  part(pair(box(8, -21, 12, 7)), IRON, 4, { tone: ribs(2) }),
  ...hazardStripes(symmetric(16, 18, 13, 24), 5),
  part(pair(box(24, 19, 2, 12)), STEEL, 5, { tone: 0.6 }),
  part(pair(disc(24, 10, 4.6)), STEEL, 6, { round: 4, tone: 0.4 }),
  part(pair(box(6, 19, 4, 22)), STEEL, 7, { round: 2, tone: 0.3 }),
  part(pair(union(box(6, 29, 6, 4, 1), box(6, 11, 8, 7, 1))), STEEL, 8, { round: 2 }),
  part(symmetric(9, -15, 14, -9, 14, 3, 10, 9), RED, 9, { round: 4, tone: 0.3 }),
  part(pair(union(box(10.5, -7.5, 1, 1), box(10.5, -2.5, 1, 1), box(10.5, 2.5, 1, 1))), RED, 9, { tone: 2 }),
  part(disc(0, -4, 6.5), STEEL, 11, { round: 3 }),
  part(disc(0, -4, 3.6), PLASMA, 11, { round: 3, tone: step - 0.3 }),
];

const scorpion = (step: number): Part[] => [
  ...times(3, (n) => {
    const swing = (n + step) % 2 ? 2 : -2;
    const [hip, knee, foot] = [-12 + 7 * n, -22 + 11 * n + swing, -19 + 13 * n + 2 * swing];
    return [
      part(pair(line(3, 26, knee, 34, foot)), STEEL, 1, { round: 2, tone: 0.4 }),
      part(pair(line(5, 10, hip, 25, knee)), VIOLET, 2, { round: 2.5 }),
      part(pair(disc(25, knee, 3.2)), GOLD, 3, { round: 3 }),
    ];
  }).flat(),
  part(pair(line(6, 8, 6, 20, 12)), IRON, 3, { round: 3, tone: 0.5 }),
  part(pair(polygon(21, 18, 28, 17, 27 + step, 26, 21 + 2 * step, 32)), STEEL, 4, { round: 2, tone: 1 }),
  part(pair(polygon(13, 18, 19, 19, 17 - step, 30, 13 - step, 25)), STEEL, 4, { round: 2, tone: 1 }),
  part(pair(disc(20, 15, 8, 7)), VIOLET, 5, { round: 6, tone: 0.3 }),
  part(pair(disc(20, 16, 2.2)), PLASMA, 5, { glows: true }),
  part(pair(polygon(2, 14, 7, 13, 4, 23)), GOLD, 4),
  part(symmetric(11, 2, 11, 10, 5, 17), VIOLET, 5, { round: 4, tone: 0.3 }),
  part(pair(line(2.4, 3, 13, 7, 10)), FIRE, 5, { glows: true, tone: step }),
  ...times(3, (n) => part(box(0, 1 - 8 * n, 30 - 4 * n, 11, 4), VIOLET, 6 + 2 * n, { round: 4 })),
  part(pair(union(box(10, 2, 3, 3), box(9, -6, 3, 3))), GOLD, 8, { tone: 0.4 }),
  ...times(3, (n) => part(disc(0, -26 + 6 * n, 7 - 0.7 * n, 5.4), RED, 12 + 2 * n, { round: 5 })),
  part(symmetric(3, -9, 0, 5), STEEL, 17, { round: 2, tone: 1.4 }),
  part(disc(0, -9, 4), PLASMA, 18, { round: 4, tone: step - 0.3 }),
];

const citadel = (step: number): Part[] => {
  const fans = (make: (x: number, y: number) => Shape) => pair(union(make(25, -19), make(25, 13)));
  const blades = ring(box(0, 0, 2.4, 12), 2, step / 8);
  return [
    part(
      fans((x, y) => line(9, 0, -3, x, y)),
      IRON,
      1,
      { round: 3, tone: 0.5 },
    ),
    part(
      fans((x, y) => disc(x, y, 10)),
      RED,
      3,
      { round: 4 },
    ),
    part(
      fans((x, y) => disc(x, y, 6.6)),
      IRON,
      1,
      { glows: true, tone: -2 },
    ),
    part(
      fans((x, y) => (px, py) => blades(px - x, py - y)),
      STEEL,
      2,
      { tone: 0.6 },
    ),
    part(
      fans((x, y) => disc(x, y, 2)),
      GOLD,
      3,
    ),
    part(union(box(0, 22, 6, 18), pair(box(10, 20, 4, 14))), STEEL, 3, { round: 3, tone: 0.4 }),
    part(union(box(0, 29, 8, 3), pair(box(10, 26, 6, 2))), RED, 4),
    part(pair(polygon(5, -22, 14, -20, 11, -32)), STEEL, 3, { round: 2, tone: 0.6 }),
    part(symmetric(9, -25, 21, -13, 21, 7, 10, 19), VIOLET, 5, { round: 5, tone: -0.2 }),
    ...hazardStripes(box(0, 16, 20, 4), 6),
    part(pair(box(18, -3, 4, 13)), IRON, 5, { tone: ribs(2) }),
    part(disc(0, -3, 15), IRON, 5, { glows: true, tone: -2 }),
    part((x, y) => without(ring(box(0, 11.5, 7, 6, 1), 8, step / 16), disc(0, 0, 9))(x, y + 3), STEEL, 7, {
      tone: 0.4,
    }),
    part(disc(0, -3, 8), PLASMA, 8, { round: 8, tone: -0.6 }),
    part(disc(0, -3, 2 + step, 5), PLASMA, 8, { glows: true, tone: 2 }),
  ];
};

const BOSSES = [mammoth, scorpion, citadel];

/** Two steps of the propellers, the red flash of a hit, and the shadow. */
export function aircraftSheet(): Bitmap {
  const [first, second] = times(2, (step) => render(bomber(step), ...AIRCRAFT_FRAME));
  const flash = first.recolored((color) => toneLike([RED[1], RED[2], 0xff2020, 0xff2020, RED[4], RED[5]], color));
  const far = render(bomber(0), ...AIRCRAFT_FRAME, { scale: 0.7 });
  const shadow = new Bitmap(...AIRCRAFT_FRAME).paint((x, y) => ((x + y) & 1 && far.get(x, y) !== CLEAR ? INK : CLEAR));
  return Bitmap.sheet([first, second, flash, shadow]);
}

/** Two steps, the flash of a hit, and the wreck. */
export function bossSheet(level: number, shadow: number): Bitmap {
  const [first, second] = times(2, (step) => render(BOSSES[level](step), ...BOSS_FRAME));
  const flash = first.recolored((color) => lighter(color));
  const wreck = first.recolored((color) => toneLike(IRON, color));
  return Bitmap.sheet([first, second, flash, wreck].map((frame) => withShadow(frame, shadow, 2)));
}
