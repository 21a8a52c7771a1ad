/** The picture behind the menu and the two endings: a tank on a ridge, seen from the side. */
import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { dither, hash, noise } from '../../studio/noise.ts';
import { explosionSheet } from './effects.ts';
import {
  BLUE,
  FIRE,
  GOLD,
  INK,
  IRON,
  PLASMA,
  type Ramp,
  RED,
  STEEL,
  tone,
  toneLike,
  VIOLET,
  WHITE,
} from './palette.ts';
import { type Part, part, render, ribs } from './relief.ts';
import { box, disc, line, polygon, type Shape, times, union, without, wrap } from './shapes.ts';

export type Mood = 'title' | 'victory' | 'defeat';

/** `sky` runs from the top down, and `land` from the horizon forwards. */
const LIGHT: Readonly<Record<Mood, { sky: Ramp; land: Ramp }>> = {
  title: {
    sky: [BLUE[0], VIOLET[1], VIOLET[2], 0x8f3a6c, 0xcf4c58, RED[4], FIRE[3], FIRE[4]],
    land: [0xcf4c58, 0x8f3a6c, VIOLET[2], VIOLET[1], VIOLET[0]],
  },
  victory: {
    sky: [BLUE[1], BLUE[2], BLUE[3], 0x5cade9, BLUE[4], 0xb4e2f5, GOLD[5], WHITE],
    land: [0x9db0cd, 0x7384ab, 0x367040, 0x24543a, 0x12262a],
  },
  defeat: {
    sky: [INK, VIOLET[0], RED[0], RED[0], RED[1], RED[1], RED[2], RED[3]],
    land: [RED[1], RED[0], VIOLET[0], STEEL[0], INK],
  },
};

const TILT = -0.018;

function tank(mood: Mood): Part[] {
  const aim = { title: -7, victory: -24, defeat: 12 }[mood];
  const gun = (width: number, from: number, to: number) =>
    polygon(
      ...[
        [from, -1],
        [to, -1],
        [to, 1],
        [from, 1],
      ].flatMap(([at, side]) => [14 + at, -19 + (aim * at) / 56 + (side * width) / 2]),
    );
  const belt = union(line(20, -40, 21, 38, 21), line(16, -48, 14, 48, 13));
  const links: Shape = (x) => (wrap(x, 5) < 1.6 ? -2 : 0);
  const wheels = (radius: number) =>
    union(
      ...times(6, (n) => disc(15 * n - 38, 20.5, radius)),
      disc(-49, 13.5, radius * 0.7),
      disc(49, 12.5, radius * 0.7),
    );
  const camouflage: Shape = (x, y) => (noise(x / 11 + y / 14, y / 7, 3) > 0.62 ? -1 : 0);
  const star = polygon(
    ...times(10, (n) => [
      -8 + Math.sin((n * Math.PI) / 5) * (n % 2 ? 2.4 : 6),
      -18 - Math.cos((n * Math.PI) / 5) * (n % 2 ? 2.4 : 6),
    ]).flat(),
  );
  const flag: Shape = (x, y) => box(-40, -49, 22, 12)(x, y + 1.6 * Math.sin(x / 3.5));
  return [
    ...(mood === 'defeat'
      ? []
      : [
          part(line(1.8, -25, -26, -29, -55), STEEL, 1),
          part(mood === 'victory' ? flag : polygon(-29, -55, -28, -47, -38, -48, -46, -53, -37, -52), GOLD, 1, {
            tone: (x) => 0.6 + Math.cos(x / 3.5),
          }),
        ]),
    part(belt, IRON, 2, { round: 2, tone: links }),
    part((x, y) => belt(x, y) - 3.4, IRON, 2, { glows: true, tone: -3 }),
    part(wheels(6.8), STEEL, 3, { round: 2.5, tone: -0.3 }),
    part(wheels(4.2), BLUE, 3, { glows: true, tone: -2 }),
    part(wheels(2), STEEL, 3, { round: 2, tone: 1 }),
    part(box(-48, -8, 15, 10, 3), RED, 2, { round: 4, tone: (x) => links(x + 1, 0) / 2 }),
    part(polygon(-54, 6, -51, -5, -34, -8, 30, -8, 57, 3, 57, 7), BLUE, 3, { round: 4, tone: camouflage }),
    part(box(-37, -1.5, 16, 6), IRON, 3, { tone: (x) => ribs(3)(0, x) }),
    part(box(41, -4, 6, 5, 2), GOLD, 4, { round: 2, tone: 1.4 }),
    ...times(5, (n) =>
      part(box(20 * n - 40, 9, 19, 11, 1.5), BLUE, 5, { tone: (x, y) => camouflage(x, y) - (y > 11.5 ? 1 : 0) }),
    ),
    part(union(...times(10, (n) => disc(10 * n - 45, 7, 0.9))), BLUE, 5, { glows: true, tone: 2 }),
    part(gun(5.5, 0, 56), STEEL, 3, { round: 3, tone: 0.3 }),
    part(union(gun(8, 24, 33), gun(9, 50, 59)), STEEL, 5, { round: 3 }),
    part(gun(13, -2, 11), BLUE, 5, { round: 5, tone: -0.5 }),
    part(union(box(-12, -31, 17, 7, 2), box(5, -30, 6, 5, 1)), STEEL, 3, { round: 2 }),
    part(union(line(1.8, -12, -38, 6, -40), box(-11, -37, 7, 5)), IRON, 3, { tone: 0.4 }),
    part(box(-33, -18, 12, 11, 1), IRON, 3, { tone: ribs(4) }),
    part(polygon(-30, -10, -29, -23, -21, -29, 6, -29, 17, -23, 19, -12, 13, -7, -24, -7), BLUE, 7, {
      round: 7,
      tone: (x, y) => 0.3 + camouflage(x, y),
    }),
    part(star, GOLD, 7, { glows: true, tone: 1.6 }),
  ];
}

/** The enemy's fortress on the horizon. */
const fortress = union(
  box(0, 0, 54, 18),
  box(-20, -10, 8, 16),
  box(20, -12, 8, 18),
  polygon(-9, 0, -6, -28, -2, -32, 0, -46, 2, -32, 6, -28, 9, 0),
  box(0, -24, 18, 4),
  ...times(7, (n) => box(8 * n - 24, -10, 4, 4)),
);
const plane = union(
  disc(0, 0, 9, 1.8),
  polygon(-3, 0, 2, 0, 7, -7, 5, -7),
  polygon(-3, 0, 2, 0, 7, 6, 4, 6),
  polygon(6, 0, 9, 0, 11, -4, 10, -4),
);

/** It is drawn for a screen 240 wide, with the origin in the middle of its lower edge, and scaled. */
export function poster(mood: Mood, width: number, height: number): Bitmap {
  const scale = Math.min(width / 240, height / 174);
  const { sky, land } = LIGHT[mood];
  const picture = new Bitmap(width, height);
  const paint = (colorAt: (x: number, y: number, grain: number) => number) =>
    picture.paint((x, y) => colorAt((x - width / 2) / scale, (y - height) / scale, dither(x, y) - 0.5));

  paint((x, y, grain) => {
    const fromSun = Math.hypot(x + 92, y + 72);
    if (fromSun < 21 && mood !== 'defeat') return sky[7];
    const glow = 6.2 + (y + 56) / 21 + Math.max(0, 1.1 - fromSun / 60);
    const cloud = (down: number) =>
      noise(x / 44 + 9, (y + down) / 6.5, 2) * 0.75 + noise(x / 10, (y + down) / 3.5) * 0.25 > 0.67;
    if (y < -72 && cloud(0))
      return tone(sky, Math.min(6, glow + (cloud(2.2) ? (mood === 'victory' ? 2 : -1) : mood === 'victory' ? 3 : 1.6)));
    if (glow < 1.8 && mood !== 'victory' && hash(x * 4, y * 4) < 0.004) return VIOLET[5];
    return tone(sky, Math.min(6, glow + 0.5 * grain));
  });
  const ridge = (x: number, seed: number, size: number) =>
    Math.abs(noise(x / size + 20, 0, seed) - 0.5) * 2 + 0.16 * noise(x / 5, 0, seed);
  paint((x, y) => {
    const summit = -76 + 26 * ridge(x, 5, 30);
    if (y < summit) return CLEAR;
    return ridge(x + (y - summit) * 0.7 + 2, 5, 30) < ridge(x + (y - summit) * 0.7, 5, 30) || y > summit + 14
      ? land[0]
      : land[1];
  });
  const keep =
    mood === 'victory'
      ? without(fortress, polygon(-14, -60, -12, -20, -3, -26, 2, -15, 12, -21, 30, -8, 30, -60))
      : fortress;
  paint((x, y) => {
    const isWindow = mood !== 'victory' && keep(x - 91, y + 52) > 2.5 && wrap(x, 6) < 2 && wrap(y, 9) < 2;
    if (keep(x - 91, y + 52) > 0) return isWindow ? PLASMA[3] : mood === 'victory' ? STEEL[2] : land[3];
    const squadron = [
      [-88, -116],
      [-66, -124],
      [-104, -130],
    ];
    return mood !== 'victory' && squadron.some(([px, py]) => plane(x - px, y - py) > 0) ? land[4] : CLEAR;
  });
  paint((x, y, grain) => (y > -56 + 14 * ridge(x, 8, 46) ? land[y + 8 * grain > -36 ? 3 : 2] : CLEAR));
  paint((x, y) => (y > -42 + 9 * hash(Math.floor(x / 7)) + 3 * Math.abs(wrap(x, 7) - 3.5) ? land[3] : CLEAR));

  const stand = (figure: Bitmap, x: number, y: number) =>
    picture.draw(
      figure,
      Math.round(width / 2 + x * scale - figure.width / 2),
      Math.round(height + y * scale - figure.height / 2),
    );
  const size = 2 * Math.round(14 * scale);
  const fire = (frame: number) => explosionSheet(size * 1.5, 10).crop(frame * size * 1.5, 0, size * 1.5, size * 1.5);
  const figure = render(tank(mood), Math.round(170 * scale), Math.round(130 * scale), {
    scale: scale * 1.08,
    turns: TILT,
  });
  if (mood === 'defeat')
    for (const [frame, x, y] of [
      [8, -4, -136],
      [7, -18, -118],
      [6, -28, -98],
      [4, -30, -82],
    ])
      stand(fire(frame), x, y);
  stand(mood === 'defeat' ? figure.recolored((color) => toneLike(IRON, color, 0.4)) : figure, -22, -50);
  if (mood === 'defeat') stand(fire(3), -62, -58);
  if (mood === 'title') {
    const blast = (grow: number) =>
      union(
        polygon(
          -16,
          0,
          -4,
          -5 - grow,
          -2,
          -10 - 2 * grow,
          4,
          -4 - grow,
          16 + 5 * grow,
          0,
          4,
          4 + grow,
          -2,
          10 + 2 * grow,
          -4,
          5 + grow,
        ),
      );
    const flame = [2.4, 0.4, -2].map((grow, n) => part(blast(grow), FIRE, 1, { glows: true, tone: [-1, 1, 2][n] }));
    stand(render(flame, size * 3, size * 2, { scale, turns: -0.04, outline: FIRE[1] }), 68, -88);
  }

  paint((x, y, grain) => {
    const depth = y + 19 + (x < 40 ? 0.11 * (x + 22) : 6.8 - 0.2 * (x - 40)) + 3 * noise(x / 6, 0, 4) - 1.5;
    const blade = depth > -5 * hash(Math.round(x * scale), 3) ** 6;
    if (!blade) return CLEAR;
    if (depth < 1.6) return land[mood === 'victory' ? 2 : 1];
    const stone = noise(x / 7, y / 3.4, 6) - depth / 42 + 0.08 * grain;
    return y + 6 * grain > -5 ? INK : stone > 0.55 ? land[2] : stone > 0.3 ? land[3] : land[4];
  });
  return picture;
}
