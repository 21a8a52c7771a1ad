import { CLEAR, translucent } from '../../../studio/bitmap.ts';
import { dice, hash, noise, times } from '../paint/noise.ts';
import {
  EARTH,
  GOLD,
  GRASS,
  JADE,
  LEAF,
  PAPER,
  PINK,
  type Ramp,
  RED,
  SEDGE,
  STRAW,
  shift,
  tone,
  WATER,
} from '../paint/palette.ts';
import { lightAt, type Picture, type Point, path, polar, tones } from '../paint/picture.ts';
import { canvas, type Prop, prop } from './prop.ts';

type Bough = readonly [x: number, y: number, radiusX: number, radiusY: number];

/** Leaves, as small tufts that each take one tone from the light on their bough and on the whole crown. */
function foliage(picture: Picture, boughs: Bough[], colors: Ramp, seed: number): Picture {
  const roll = dice(seed);
  const heights = boughs.map(([, y]) => y);
  const middle = (Math.min(...heights) + Math.max(...heights)) / 2;
  return picture.part((crown) => {
    for (const [x, y, radiusX, radiusY] of boughs) {
      crown.oval(x, y + 1, radiusX, radiusY, colors[1]);
      const tufts = times(Math.round(radiusX * radiusY * 0.75), () => polar([0, 0], roll(0, 360), Math.sqrt(roll())));
      for (const [dx, dy] of tufts.sort((a, b) => b[1] - a[1])) {
        const level = 2.45 + lightAt(dx * 0.95, dy * 0.95) * 1.9 - (y - middle) / 26 - x / 45 + roll(-0.25, 0.25);
        const legend = { A: tone(colors, Math.max(1, level)), b: tone(colors, Math.max(1, level - 0.7)) };
        const tuft = roll() < 0.5 ? '.AA. AAAA bAAb .b..' : 'AAA. AAAA .bAb';
        crown.stamp(Math.round(x + dx * (radiusX - 1)) - 2, Math.round(y + dy * (radiusY - 1)) - 2, tuft, legend);
      }
    }
  });
}

function trunk(points: Point[], radius: number, ...branches: Point[][]): Picture {
  return canvas().part((wood) => {
    wood.limb(path(-1, -4, -radius - 3, 0), 2, 1, EARTH, 2).limb(path(1, -4, radius + 3, 0), 2, 1, EARTH, 1.6);
    for (const branch of branches) wood.limb(branch, 2.2, 1.2, EARTH, 2);
    wood.limb(points, radius, radius * 0.6, EARTH, 2);
    wood.draw(wood.recolored((color, x, y) => (noise(x * 0.9, y / 4, 3) > 0.72 ? shift(color, -1) : color)));
  });
}

const CROWN: Bough[] = [
  [1, -53, 13, 9],
  [-14, -44, 12, 9],
  [15, -43, 12, 9],
  [0, -41, 13, 10],
  [-17, -32, 10, 7],
  [17, -31, 10, 7],
  [-2, -29, 11, 7],
];

function tree(colors: Ramp, seed: number): Prop {
  const wood = trunk(path(0, -1, 1, -12, -1, -28), 4, path(0, -14, -13, -28), path(1, -15, 13, -28));
  return prop(1, foliage(wood, CROWN, colors, seed).shadow(20, 7, 3, 0));
}

export function pineOn(picture: Picture, colors: Ramp): Picture {
  const boughs: Bough[] = [
    [-13, -26, 11, 4],
    [14, -33, 12, 5],
    [-10, -42, 13, 5],
    [9, -48, 11, 4],
    [-1, -56, 11, 5],
  ];
  const wood = trunk(path(0, -1, -2, -12, 3, -26, -1, -40, 0, -53), 3.2, path(0, -18, -12, -24), path(3, -27, 14, -31));
  return foliage(picture.draw(wood), boughs, colors, 5);
}

function willow(): Prop {
  const boughs = CROWN.slice(0, 4).map(([x, y, across, down]): Bough => [x, y - 4, across, down - 1]);
  const picture = foliage(trunk(path(0, -1, -3, -14, 2, -40), 4, path(-2, -18, -13, -40)), boughs, GRASS, 8);
  const roll = dice(4);
  for (const x of [-26, 26, -22, 22, -18, 18, -13, 14, -8, 9, -3, 4]) {
    const [top, bottom] = [-48 + Math.abs(x) / 8 + roll(-3, 3), -30 + Math.abs(x) * 0.7 + roll(-4, 4)];
    const level = 3.6 - x / 22;
    for (let y = top; y < bottom; y += 3) {
      const legend = { A: tone(GRASS, level + roll(0, 1)), b: tone(GRASS, level - 1), c: LEAF[1] };
      picture.stamp(Math.round(x * (0.85 + (y - top) / 130)) - 1, Math.round(y), '.Ac AAb Abc .c.', legend);
    }
  }
  return prop(1, picture.shadow(22, 8, 2, 0));
}

function bamboo(seed: number): Prop {
  const roll = dice(seed);
  const picture = canvas();
  const tips: Point[] = [];
  for (const [foot, ground] of path(-3, -4, 8, -3, -9, -1, 3, 1)) {
    const height = roll(46, 62);
    const xAt = (up: number): number => Math.round(foot + (foot * up * up) / 4200);
    picture.part((cane) => {
      for (let up = 0; up < height; up++) {
        const level = (ground < -2 ? 2 : 3) + ((up + foot + 20) % 9 === 0 ? -1 : (up + foot + 20) % 9 === 1 ? 1 : 0);
        cane.set(xAt(up), ground - up, tone(GRASS, level + 1)).set(xAt(up) + 1, ground - up, tone(GRASS, level));
      }
    });
    for (let up = 28 + roll(0, 6); up < height + 5; up += 9) tips.push([xAt(up) + roll(-3, 3), ground - up]);
  }
  for (const [index, tip] of tips.entries()) {
    const level = 2.6 + (-tip[1] - 30) / 22 - tip[0] / 20;
    for (const angle of index % 2 ? [-15, 25, 65] : [195, 155, 115]) {
      const end = polar(tip, angle + roll(-10, 10), roll(7, 11));
      picture.stroke(
        [
          [tip[0], tip[1] + 1],
          [end[0], end[1] + 1],
        ],
        1.5,
        0.5,
        LEAF[1],
      );
      picture.stroke([tip, end], 1.4, 0.5, tone(LEAF, level + (angle === -15 || angle === 195 ? 1 : 0)));
    }
  }
  return prop(1, picture.shadow(15, 6, 2, -1));
}

function bush(colors: Ramp, seed: number, flower?: number): Prop {
  const boughs: Bough[] = [
    [1, -11, 9, 6],
    [-8, -5, 8, 6],
    [8, -4, 8, 6],
  ];
  const picture = foliage(canvas(), boughs, colors, seed);
  for (const [x, y] of path(-10, -8, -2, -14, 5, -11, -5, -3, 9, -5)) {
    if (flower) picture.stamp(x, y, '.f. fyf .f.', { f: flower, y: GOLD[4] });
  }
  return prop(1, picture.shadow(17, 5, 1, 1));
}

function reeds(colors: Ramp): Prop {
  const picture = canvas();
  for (const [x, height] of path(-5, 9, -2, 15, 1, 12, 4, 17, 6, 8)) {
    picture.line(path(x / 2 + 1, 0, x + 1, -height + 2), colors[0]);
    picture.line(path(x / 2, 0, x, -height), (_, y) => tone(colors, 2 - y / 5));
    if (height > 11) picture.rect(x, -height - 3, 2, 4, (px) => EARTH[px > x ? 1 : 3]);
  }
  return prop(0, picture);
}

function tussock(colors: Ramp, flower?: number): Prop {
  const picture = canvas().stamp(
    -6,
    -7,
    '....L....... .L..L...L... .l..lL..l..L ..l.ll.ll.l. L.ldlldl.ll. .lldldldlld. ..ddDdDddd..',
    tones('.Dd.lL', colors),
  );
  if (flower) {
    for (const [x, y] of path(-7, -7, -2, -10, 3, -7)) picture.stamp(x, y, '.f. fyf .f.', { f: flower, y: GOLD[4] });
  }
  return prop(0, picture);
}

function lotus(): Prop {
  const picture = canvas();
  for (const [x, y] of path(-7, -2, 7, 0, -1, 3)) {
    picture.oval(x, y + 1, 6, 3, WATER[1]);
    picture.oval(x, y, 6, 3, (dx, dy) => (dx > 0 && Math.abs(dy - dx / 2) < 0.2 ? CLEAR : LEAF[dx + dy < 0 ? 4 : 3]));
  }
  const petals = { P: PINK[5], p: PINK[4], q: PINK[2], y: GOLD[4] };
  return prop(0, picture.stamp(-3, -7, '...P... P.PPp.P pPpypPp qpPpPpq .qqpqq.', petals));
}

function mushrooms(): Prop {
  const picture = canvas();
  for (const [x, height, size] of [
    [3, 14, 7],
    [-6, 7, 5],
    [8, 3, 3],
  ]) {
    picture.part((part) => {
      part.limb(path(x, 0, x, -height), size / 4 + 0.4, size / 4, WATER, 4);
      part.oval(x, -height, size, size * 0.8, (dx, dy) =>
        dy > 0.3 ? CLEAR : tone(JADE, 3 + lightAt(dx, dy) * 1.3 + (hash(dx * 9, dy * 5) > 0.88 ? 2 : 0)),
      );
    });
  }
  return prop(0, canvas().oval(1, 0, 15, 6, translucent(0x6ee0ac, 0x30)).draw(picture));
}

export const PLANTS: Record<string, () => Prop> = {
  oak: () => tree(LEAF, 1),
  peach: () => tree(PINK, 2),
  maple: () => tree(RED, 3),
  ginkgo: () => tree(GOLD, 4),
  pine: () => prop(1, pineOn(canvas(), JADE.slice(0, 3).concat(LEAF.slice(3))).shadow(17, 6, 2, 0)),
  willow,
  bamboo: () => bamboo(1),
  'bamboo-2': () => bamboo(7),
  bush: () => bush(LEAF, 1),
  'rose-bush': () => bush(LEAF, 2, PINK[4]),
  'dry-bush': () => bush(STRAW, 3),
  'red-bush': () => bush(RED, 4),
  reeds: () => reeds(GRASS),
  'dry-reeds': () => reeds(STRAW),
  grass: () => tussock(GRASS),
  'dry-grass': () => tussock(SEDGE),
  daisies: () => tussock(GRASS, PAPER[5]),
  poppies: () => tussock(GRASS, RED[3]),
  lotus,
  mushrooms,
};
