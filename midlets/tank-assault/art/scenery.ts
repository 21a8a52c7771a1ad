/** Trees, buildings and marks on the ground. Their outlines are softer than those of the things that can hurt. */
import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { hash, noise } from '../../studio/noise.ts';
import { bomber } from './bosses.ts';
import { CLAY, EARTH, FIRE, GRASS, LEAF, PINE, type Ramp, SAND, SNOW, STONE, tone, WATER, WHEAT } from './palette.ts';
import { type Part, part, render, ribs } from './relief.ts';
import { box, disc, line, pair, polygon, ring, type Shape, symmetric, times, union, without, wrap } from './shapes.ts';

function prop(width: number, height: number, ...model: Part[]): Bitmap {
  return render(model, width, height, { outline: model[0].ramp[0] });
}

const planks: Shape = (x) => (wrap(Math.floor(x), 4) === 0 ? -1 : 0);
const bricks: Shape = (x, y) => (wrap(y, 4) < 1 || wrap(x + 4 * Math.floor(y / 4), 8) < 1 ? -1 : 0);

export function tree(radius: number, lift = 0, ramp = LEAF): Bitmap {
  const leaves: Shape = (x, y) => lift + 1.3 * (hash(Math.floor(x / 2), Math.floor(y / 2 + x / 4)) - 0.5);
  const clump = (x: number, y: number, size: number, height: number, light: number) =>
    part(disc(x * radius, y * radius, size * radius), ramp, height, {
      round: size * radius,
      tone: (px, py) => light + leaves(px, py),
    });
  const outer = times(6, (n) => clump(0.52 * Math.cos(n * 1.05 + 1), 0.52 * Math.sin(n * 1.05 + 1), 0.48, 1, -0.4));
  return prop(2 * radius + 4, 2 * radius + 4, ...outer, clump(-0.12, -0.18, 0.58, 2, 0.5));
}

export const shrub = prop(
  14,
  12,
  ...[
    [0, -1.5],
    [-3, 1.5],
    [3, 1.5],
  ].map(([x, y]) => part(disc(x, y, 3, 2.8), LEAF, 1, { round: 3, tone: (px, py) => 0.2 + hash(px * 2, py * 2) })),
);

export function pine(scale: number): Bitmap {
  const snowy =
    (top: number): Shape =>
    (x, y) =>
      y - top < 5.5 - Math.abs(x) * 0.1 - wrap(x, 3) + (x < 0 ? 1.5 : -1) ? (x < 1 ? 2 : 1) : x < 0 ? 0 : -1;
  const tier = (top: number, width: number) =>
    part(symmetric(0, top - 1, width, top + 8, width / 2, top + 9.5), PINE, 1, { glows: true, tone: snowy(top) });
  const model = [part(box(0, 9, 2, 5), EARTH, 1, { tone: -2 }), tier(-1, 9), tier(-6, 7), tier(-11, 5)];
  return render(model, 24, 28, { scale, outline: PINE[0] });
}

export const palm = prop(
  30,
  30,
  part(ring(disc(0, 7, 2.4, 6), 5, 0.1), LEAF, 1, { round: 2 }),
  part(ring(disc(0, 6, 2.4, 6.5), 5), LEAF, 2, { round: 2, tone: 1 }),
  part(disc(0, 0, 2), EARTH, 3, { round: 2 }),
);

export const cactus = prop(
  12,
  14,
  part(union(line(3.4, 0, -4, 0, 4), line(2, -4, -2, -4, 1, 0, 2), line(2, 4, -3, 4, 0, 0, 1)), GRASS, 1),
);

export function rocks(ramp: Ramp): Bitmap {
  const large = part(polygon(-5, -1, -2, -5, 2, -4, 4, 1, 1, 3, -4, 3), ramp, 1, { round: 3, tone: 0.4 });
  return prop(12, 12, large, part(disc(3, 3, 2.4, 2), ramp, 2, { round: 2, tone: 0.6 }));
}

export const haystack = prop(12, 12, part(disc(0, 0, 5), WHEAT, 1, { round: 5, tone: (x, y) => hash(x * 2, y * 2) }));

export function house(roof: Ramp, width: number): Bitmap {
  const windows = union(...[-1, 1].map((side) => box(side * (width / 2 - 7), 9.5, 4, 3)));
  return prop(
    width + 2,
    28,
    part(box(0, 9, width - 4, 8), EARTH, 1, { tone: 2 }),
    part(windows, WATER, 1, { glows: true, tone: -2 }),
    part(box(0, 10.5, 4, 5), EARTH, 1, { glows: true, tone: -2 }),
    part(box(0, -3, width, 18), roof, 3, { tone: (x, y) => bricks(x * 2, y * 1.34) + (y < -5 ? 1 : 0) }),
    part(box(0, -5, width, 2), roof, 4, { tone: 1.4 }),
    part(box(6, -9, 4, 6), STONE, 6, { tone: (_, y) => (y > -11 && y < -9 ? -2 : 1) }),
  );
}

/** What is left of a house is low enough to drive over. */
export const ruin = prop(
  30,
  28,
  part(box(0, 0, 24, 22), EARTH, 1, {
    tone: (x, y) => planks(x, y) - (noise(x / 5 + 9, y / 5 + 9) > 0.55 ? 1.6 : 0.4),
  }),
  part(union(line(2, -6, -4, 7, 3), line(2, -3, 7, 2, -7)), EARTH, 2, { tone: -2 }),
  part(union(line(3.4, -12, 6, -12, -11, 4, -11), line(3.4, 12, -5, 12, 11, 5, 11)), STONE, 4, {
    tone: (x, y) => 1 + bricks(x, y),
  }),
  part(union(disc(-9, 11, 2), disc(-5, 10, 1.4), disc(9, -10, 1.8), disc(6, 6, 1.6)), STONE, 3, { tone: 1 }),
);

export const windmill = prop(
  44,
  44,
  part(symmetric(6, -2, 9, 18, 5, 20), STONE, 1, { round: 7, tone: (x, y) => 1 + 0.6 * bricks(x, y) }),
  part(box(0, 17, 4, 6), EARTH, 1, { tone: -2 }),
  part(disc(0, 0, 8), CLAY, 3, { round: 7 }),
  part(ring(box(3, 13, 6, 14), 4, 1 / 8), SAND, 5, { tone: (x, y) => 2 + ribs(3, 0, 1)(0, Math.hypot(x, y)) }),
  part(union(ring(box(0, 10, 1.6, 20), 4, 1 / 8), disc(0, 0, 2.4)), EARTH, 5, { tone: -1 }),
);

export function bridge(ramp: Ramp, length: number): Bitmap {
  return prop(
    60,
    length + 2,
    part(box(0, 0, 52, length), ramp, 1, {
      tone: (x, y) => ribs(4, 0, 1)(x, y) + 0.7 * hash(Math.floor(y / 4) % 4, Math.floor(x / 16)),
    }),
    part(pair(box(26, 0, 3, length)), ramp, 3, { tone: 0.6 }),
    part(pair(union(...times(length / 16, (n) => box(26, 16 * n + 8 - length / 2, 5, 5)))), ramp, 5, { tone: 1 }),
  );
}

export function tent(ramp: Ramp): Bitmap {
  return prop(
    26,
    28,
    part(symmetric(0, -13, 11, -9, 11, 12), ramp, 1, {
      tone: (x, y) => (x < 0 ? 1 : -0.6) + ribs(6, 0, 0.7)(x, y + Math.abs(x) * -0.4),
    }),
    part(symmetric(0, 3, 11, 12), ramp, 1, { glows: true, tone: (x) => (Math.abs(x) < 2.5 ? -3 : -1) }),
  );
}

export function crates(ramp: Ramp): Bitmap {
  const crate = (x: number, y: number, height: number) => [
    part(box(x, y, 10, 10), ramp, height, { tone: 0.6 }),
    part(without(box(x, y, 6, 6), line(1.6, x - 3, y + 3, x + 3, y - 3)), ramp, height, { glows: true, tone: -1 }),
  ];
  return prop(26, 24, ...crate(-6, -4, 1), ...crate(6, -5, 1), ...crate(1, 5, 3));
}

export function sandbags(ramp: Ramp): Bitmap {
  const bags = times(7, (n) => box(n < 4 ? 7 * n - 10.5 : 7 * (n - 4) - 7, n < 4 ? 2 : -1.5, 7, 5, 2));
  return prop(30, 12, ...bags.map((bag, n) => part(bag, ramp, n < 4 ? 1 : 2, { round: 2.5, tone: 0.8 })));
}

export function crater(ramp: Ramp, base: number): Bitmap {
  return new Bitmap(30, 30).paint((x, y) => {
    const distance = Math.hypot(x - 14.5, y - 14.5) + 3 * noise(x / 3, y / 3) - 1.5;
    const light = (29 - x - y) / (distance + 4);
    if (distance < 7.5) return tone(ramp, base - 1.2 - 1.1 * light);
    if (distance < 10.5) return tone(ramp, base + 1.2 * light);
    return distance < 14 && hash(x, y) < (14 - distance) / 7 ? ramp[base - 1] : CLEAR;
  });
}

export function parkedBomber(ramp: Ramp, turns: number): Bitmap {
  const model = bomber(1, ramp).map((each) => ({ ...each, ramp: each.ramp === ramp ? ramp : STONE }));
  return render(model, 60, 60, { scale: 0.75, turns, outline: ramp[0] });
}

export const pyramid = prop(
  60,
  60,
  ...times(6, (n) =>
    part(box(0, -n, 56 - 9 * n, 56 - 9 * n), SAND, 1 + 2 * n, {
      tone: (x, y) => (x + y + n > 0 ? -0.6 : 1) + 0.6 * bricks(x, y),
    }),
  ),
  part(box(0, 14, 8, 28), SAND, 12, { tone: (x, y) => 2 + ribs(2)(x, y) }),
  part(box(0, -3, 4, 4), CLAY, 12, { glows: true, tone: -3 }),
);

export const column = prop(
  12,
  14,
  part(box(0, 4, 10, 4), SAND, 1, { tone: 1 }),
  part(box(0, 0, 6, 9), SAND, 1, { tone: (x) => 1 - x * 0.5 }),
  part(disc(0, -4, 4, 2.2), SAND, 2, { tone: 2 }),
);

export const skeleton = render(
  [
    part(
      union(
        line(2, 0, -10, 0, 14, 3, 20),
        ...times(5, (n) => pair(line(1.6, 0, 4 * n - 6, 7 - n * 0.7, 4 * n - 6, 10 - n, 4 * n - 3))),
      ),
      SAND,
      1,
      { tone: 3 },
    ),
    part(
      without(
        union(symmetric(2, -21, 5, -14, 3, -10), pair(line(1.6, 4, -12, 8, -13, 9, -17))),
        pair(disc(2.5, -15, 1.3)),
      ),
      SAND,
      2,
      { tone: 3 },
    ),
  ],
  44,
  44,
  { turns: 0.15, outline: SAND[1] },
);

export function silo(lid: Ramp): Bitmap {
  return prop(
    30,
    30,
    part(box(0, 1, 26, 26, 12), STONE, 1, { tone: (x) => -x / 9 }),
    part(disc(0, -3, 13, 11), lid, 2, { round: 3, tone: 1 }),
    part(without(disc(0, -3, 8, 6.6), disc(0, -3, 7, 5.6)), lid, 2),
    part(disc(0, -4, 2.5), STONE, 4, { round: 2 }),
    part(box(5, 9, 4, 9), STONE, 3, { tone: ribs(2) }),
  );
}

export function hangar(roof: Ramp): Bitmap {
  return prop(
    46,
    46,
    part(box(0, 14, 44, 16), STONE, 1, { tone: 0.5 }),
    part(box(0, 18, 26, 8), STONE, 1, { glows: true, tone: (x, y) => planks(x, y) - 2 }),
    part(without(box(0, -3, 44, 38, 3), disc(0, 20, 25, 9)), roof, 3, {
      tone: (x, y) => 0.9 - (x + 6) ** 2 / 330 + ribs(6, 0, 1)(x, y - (x * x) / 120),
    }),
  );
}

export const radar = prop(
  30,
  30,
  part(box(0, 4, 20, 20, 2), STONE, 1),
  part(disc(0, -2, 13, 11), SNOW, 4, { round: 2, tone: 1.4 }),
  part(disc(0, -2, 10.5, 8.5), SNOW, 4, { glows: true, tone: (x, y) => (x + y + 2) / 8 }),
  part(union(line(1, -8, 2, 0, -6, 8, 2), disc(0, -6, 2)), STONE, 5, { tone: -1 }),
);

export const railway = new Bitmap(16, 24).paint((x, y) => {
  if (y === 6 || y === 16) return STONE[5];
  if (y === 7 || y === 17) return STONE[1];
  if (y > 2 && y < 21 && x % 8 < 3) return EARTH[x % 8 === 2 ? 1 : 2];
  return Math.abs(y - 11.5) < 9.5 + 2 * hash(x, y) ? STONE[hash(x, y, 1) < 0.2 ? 4 : 3] : CLEAR;
});

export function wagon(ramp: Ramp): Bitmap {
  return prop(
    48,
    24,
    part(union(box(0, 0, 48, 3), pair(box(14, 7, 10, 4, 2))), STONE, 1, { tone: -1 }),
    part(box(0, -1, 42, 16, 2), ramp, 3, { round: 4, tone: planks }),
    part((x, y) => box(0, -5, 38, 7, 3)(x, y) + 3 * noise(x / 4, y / 4) - 1.5, SNOW, 4, { tone: 1.4 }),
  );
}

/** One length of the wall that closes each level. */
export function rampart(ramp: Ramp): Bitmap {
  return new Bitmap(16, 32).paint((x, y) => {
    if (y < 9) return tone(ramp, 2 + bricks(x, y / 2));
    if (y < 15) return x % 8 < 5 ? ramp[y === 9 || x % 8 === 0 ? 5 : 4] : ramp[y < 13 ? 1 : 3];
    return y > 28 ? ramp[0] : tone(ramp, (y < 17 ? 1.6 : 2.6) + bricks(x, y));
  });
}

export function gate(ramp: Ramp): Bitmap {
  return prop(
    96,
    44,
    part(box(0, 3, 64, 34), ramp, 1, { tone: bricks }),
    part(box(0, 16, 44, 32, 10), STONE, 1, {
      glows: true,
      tone: (x, y) => (wrap(x, 4) < 1 || wrap(y, 6) < 1 ? -1 : -3),
    }),
    part(pair(box(36, 6, 22, 30, 5)), ramp, 3, { round: 6, tone: bricks }),
    part(pair(disc(36, -7, 11, 9)), ramp, 5, { round: 2, tone: 1 }),
    part(pair(disc(36, -7, 7, 5)), ramp, 3),
    part(pair(box(36, 10, 2, 6)), FIRE, 3, { glows: true }),
  );
}

export function paintMark(shape: Shape, size: number, color = STONE[5]): Bitmap {
  const isWorn = (x: number, y: number) => hash(x, y, 4) < 0.1;
  return new Bitmap(size, size).paint((x, y) =>
    shape(x + 0.5 - size / 2, y + 0.5 - size / 2) > 0 && !isWorn(x, y) ? color : CLEAR,
  );
}
