/** The logos and the status bar's figures. */
import { Bitmap } from '../../studio/bitmap.ts';
import { BLUE, FIRE, GOLD, INK, type Ramp, RED, STEEL } from './palette.ts';
import { part, render, ribs } from './relief.ts';
import { box, line, pair, type Shape, times, union } from './shapes.ts';

/** Each is strokes of `x y x y...`, separated by commas. Latin letters are 6 by 10, and Chinese 20 by 20. */
const STROKES: Readonly<Record<string, string>> = {
  0: '1.4 0 4.6 0 6 1.4 6 8.6 4.6 10 1.4 10 0 8.6 0 1.4 1.4 0',
  1: '1 1.6 3.2 0 3.2 10, 0.6 10 5.6 10',
  2: '0 0 4.6 0 6 1.4 6 3.6 4.6 5 1.4 5 0 6.4 0 10 6 10',
  3: '0 0 4.6 0 6 1.4 6 3.6 4.6 5 6 6.4 6 8.6 4.6 10 0 10, 2 5 4.6 5',
  4: '0 0 0 5.8 6 5.8, 6 0 6 10',
  5: '6 0 0 0 0 4.6 4.6 4.6 6 6 6 8.6 4.6 10 0 10',
  6: '5 0 1.4 0 0 1.4 0 8.6 1.4 10 4.6 10 6 8.6 6 6 4.6 4.6 0 4.6',
  7: '0 0 6 0 6 2.4 2.6 6.4 2.6 10',
  8: '1.4 5 0 3.6 0 1.4 1.4 0 4.6 0 6 1.4 6 3.6 4.6 5 1.4 5 0 6.4 0 8.6 1.4 10 4.6 10 6 8.6 6 6.4 4.6 5',
  9: '1 10 4.6 10 6 8.6 6 1.4 4.6 0 1.4 0 0 1.4 0 4 1.4 5.4 6 5.4',
  A: '0 10 0 2 2 0 4 0 6 2 6 10, 0 6.4 6 6.4',
  K: '0 0 0 10, 6 0 6 2 3 5 0 5, 3 5 6 8 6 10',
  L: '0 0 0 10 6.4 10',
  N: '0 10 0 0 1 0 5 10 6 10 6 0',
  S: '6 0 1.4 0 0 1.4 0 3.6 1.4 5 4.6 5 6 6.4 6 8.6 4.6 10 0 10',
  T: '-1.4 0 6.6 0, 2.6 0 2.6 10',
  U: '0 0 0 8.4 1.6 10 4.4 10 6 8.4 6 0',
  坦: '0 6 6 6, 3 0 3 15, 0 16 6 14, 10 1 19 1 19 14 10 14 10 1, 10 7.5 19 7.5, 7 20 20 20',
  克: '0 3 20 3, 10 -0.5 10 8, 3.5 8 16.5 8 16.5 13 3.5 13 3.5 8, 7.5 13 6 17 0 20, 12.5 13 12.5 20 20 20 20 17',
  突: '10 -1 10 2, 1 5 1 2 19 2 19 5, 7 6 3.5 9, 13 6 16.5 9, 0 13.5 20 13.5, 10 9 10 14 7 18 0 20, 10 14 13 18 20 20, 14 10.4 15 11',
  击: '3 4 17 4, 0 10 20 10, 10 -0.5 10 20, 3 14.5 3 20 17 20 17 14.5',
};

interface Word {
  readonly text: string;
  readonly ramp: Ramp;
  /** The centre of the word, and the size of one unit of its strokes. */
  readonly y: number;
  readonly size: number;
  readonly weight: number;
}

const WORDS: Readonly<Record<string, readonly Word[]>> = {
  en: [
    { text: 'TANK', ramp: GOLD, y: -9, size: 1.7, weight: 6 },
    { text: 'ASSAULT', ramp: STEEL, y: 12, size: 1.15, weight: 3.8 },
  ],
  zh: [{ text: '坦克突击', ramp: GOLD, y: 0, size: 1.15, weight: 3.5 }],
};

const LOGO_SIZE = [128, 48] as const;
const SLANT = 0.16;

function shapeOf({ text, y: middle, size, weight }: Word, slant = SLANT): Shape {
  const [width, height, pitch] = /\w/.test(text) ? [6, 10, 12.4] : [20, 20, 25];
  const left = -(pitch * (text.length - 1) + width) / 2;
  const strokes = [...text].flatMap((letter, n) =>
    STROKES[letter].split(',').map((stroke) => {
      const points = stroke.trim().split(' ').map(Number);
      return line(weight, ...points.map((at, axis) => size * (axis % 2 ? at - height / 2 : at + left + n * pitch)));
    }),
  );
  const upright = union(...strokes);
  return (x, y) => upright(x + slant * (y - middle), y - middle);
}

/** Polished metal: bright above the middle, dark just below it, and bright again at the foot. */
function shineOf({ y: middle, size }: Word): Shape {
  return (_, y) => (y < middle - 4 * size ? 2 : y < middle || y > middle + 4 * size ? 1 : 0);
}

export function logo(language: string, scale: number): Bitmap {
  const [width, height] = LOGO_SIZE.map((length) => 2 * Math.round((length * scale) / 2));
  const faces = WORDS[language].map((word) => part(shapeOf(word), word.ramp, 1, { tone: shineOf(word) }));
  const badges = language === 'en' ? [-15, -9, -3].map((y, n) => wing(y, 58 - 4 * n)) : [wing(19, 52), wing(-19, 52)];
  const face = render([...badges, ...faces], width, height, { scale, outline: RED[0] });
  const side = face.recolored(() => RED[1]);
  const solid = new Bitmap(width, height);
  for (let depth = Math.round(1.6 * scale); depth > 0; depth--) solid.draw(side, 0, depth);
  return solid.draw(face, 0, 0).outlined(INK);
}

function wing(y: number, reach: number) {
  const stripe = line(3, Math.abs(y) > 16 ? 0 : 45, y, reach, y);
  return part((x, down) => stripe(Math.abs(x + SLANT * (down + 9)), down), RED, 1, { tone: 0.4 });
}

/** The digits, a flag for the level and a tank for a life. */
const SMALL_GLYPHS = [
  ' aaaa     aa    aaaaa   aaaaa   aa  aa  aaaaaa   aaaa   aaaaaa   aaaa    aaaa   wrrrr      w    ',
  'aa  aa   aaa        aa      aa  aa  aa  aa      aa          aa  aa  aa  aa  aa  wrrrrrr    w    ',
  'aa  aa    aa        aa      aa  aa  aa  aa      aa          aa  aa  aa  aa  aa  wrrrrr  t dwd t ',
  'bb  bb    bb     bbbb    bbbb   bbbbbb  bbbbb   bbbbb      bb    bbbb    bbbbb  wqqqqqq sddwdds ',
  'bb  bb    bb    bb          bb      bb      bb  bb  bb    bb    bb  bb      bb  w   qq  tdllldt ',
  'cc  cc    cc    cc          cc      cc      cc  cc  cc    cc    cc  cc      cc  s       sdllDds ',
  'cc  cc    cc    cc          cc      cc      cc  cc  cc    cc    cc  cc      cc  s       tdDDDdt ',
  ' cccc    cccc   cccccc  ccccc       cc  ccccc    cccc     cc     cccc    cccc   s       s ddd s ',
];

/** In cells of 9 by 10. */
export function smallStatusSheet(): Bitmap {
  const metal = { w: STEEL[5], s: STEEL[4], t: STEEL[2], l: BLUE[4], d: BLUE[3], D: BLUE[1] };
  const glyphs = Bitmap.fromRows(SMALL_GLYPHS, { a: FIRE[5], b: GOLD[4], c: GOLD[3], r: RED[4], q: RED[3], ...metal });
  return Bitmap.sheet(times(12, (n) => glyphs.crop(8 * n - 1, -1, 9, 10).outlined(INK)));
}

/** The same in cells of 18 by 20. */
export function largeStatusSheet(): Bitmap {
  const digits = times(10, (n) => {
    const word = { text: `${n}`, ramp: GOLD, y: 0, size: 1.2, weight: 3 };
    return [part(shapeOf(word, 0), GOLD, 1, { tone: shineOf(word) })];
  });
  const cloth: Shape = (x, y) => box(1, -3, 12, 8)(x, y + Math.sin(x / 2));
  const flag = [
    part(cloth, RED, 1, { tone: (x) => 0.6 * Math.cos(x / 2) }),
    part(box(-6, 0, 2, 16), STEEL, 1, { tone: 1 }),
  ];
  const tank = [
    part(pair(box(5, 2, 2, 12)), STEEL, 1, { tone: ribs(4, 0, 1) }),
    part(box(0, 2, 8, 10), BLUE, 2, { tone: -0.6 }),
    part(box(0, -4, 2, 8), STEEL, 2, { tone: 1.5 }),
    part(box(0, 2, 6, 6, 2), BLUE, 3, { tone: 1 }),
  ];
  return Bitmap.sheet([...digits, flag, tank].map((model) => render(model, 18, 20)));
}
