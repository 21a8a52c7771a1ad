import { Bitmap, CLEAR } from '../../studio/bitmap.ts';

const tile = (colorAt: (x: number, y: number) => number): Bitmap => new Bitmap(16, 16).paint(colorAt);

/** A tile from rows of letters, separated by white space. */
function typed(inks: Record<string, number>, picture: string): Bitmap {
  const rows = picture.trim().split(/\s+/);
  return tile((x, y) => inks[rows[y]?.[x]] ?? CLEAR);
}

const SAND = 0xe3c58a;
const GROUND = { s: 0xd5b376, l: 0xefd8a4, p: 0xa98a5c, g: 0x8aa852, G: 0x668a45 };

const sand = (): Bitmap => tile((x, y) => [GROUND.s, GROUND.l][(x * 7 + y * 13 + x * y * 5 + 3) % 31] ?? SAND);
const onSand = (picture: string): Bitmap => sand().draw(typed(GROUND, picture), 0, 0);

const pebbles = onSand('. . . ...ll ..lssp ...pp . . . ...........l ..........lsp ...........p .....lp');
const tufts = onSand('. . . .....g ...g.g.g ....GgG ....sGs . . . ..........g.g ...........G');

const wall = tile((x, y) => {
  const [across, down] = [(x + (y & 4)) % 8, y % 4];
  if (down === 3 || across === 7) return 0x4a2c2a;
  const isWorn = ((((x + (y & 4)) % 16) >> 3) + (y >> 2) * 3) % 4 === 0;
  if (down === 0) return isWorn ? 0xc97b55 : 0xdb8f62;
  return isWorn ? 0x96493a : 0xb25d42;
});

const boulder = typed(
  { k: 0x35323f, d: 0x5f5d70, m: 0x878799, l: 0xb0b3bd, w: 0xdcdfe2 },
  `................
   .....kkkkk......
   ...kkwwwllkk....
   ..kwwwllllmmk...
   ..kwllllllmmmk..
   .kwlllllmmmmmk..
   .kllllmmdmmmmdk.
   .klllmmmmdmmmdk.
   kllmmmmmmdmmddk.
   klmmmmmmdmmdddk.
   kmmmdmmmmmddddk.
   kmmmmddmddddkkk.
   .kdddddddddkllmk
   ..kkddddddkkmmdk
   ....kkkkkk..kkk.`,
);

const bush = typed(
  { k: 0x1c3a2b, d: 0x2c5e3a, m: 0x438547, l: 0x74b356, r: 0xf2655a },
  `.....kkkk.......
   ...kkllllkkkk...
   ..kllllmmdlllk..
   ..kllrmmdlllmmk.
   .kkmmmmmdlmmmmk.
   klldmmmddmmrmdk.
   klllddllldmmddk.
   kllmmllllmdddllk
   kmrmmllmmmmdllmk
   kmmmdlmmrmmdmmmk
   .kdddmmmmmddmmdk
   .klmmdmmmddmrddk
   .kmmmdddddmmddk.
   ..kdddkddddddk..
   ...kkk.kkkkkk...`,
);

const crate = tile((x, y) => {
  const inset = Math.min(x, y, 15 - x, 15 - y);
  if (inset === 0) return 0x4a2c2a;
  if (inset < 3) return x % 11 === 2 && y % 11 === 2 ? 0x4a2c2a : x === 1 || y === 1 ? 0xe8b56a : 0xc68a45;
  if (Math.abs(x + y - 15) < 2) return x + y === 14 ? 0xe8b56a : 0xc68a45;
  return inset === 3 || x % 3 === 0 ? 0x70452e : 0x9a6236;
});

/** The whole pond, which is two tiles each way. */
function pond(x: number, y: number, ripple: number): number {
  const angle = Math.atan2(y - 15.5, x - 15.5);
  const radius = Math.hypot(x - 15.5, y - 15.5) + 0.7 * Math.sin(3 * angle + 1);
  if (radius > 15) return CLEAR;
  if (radius > 13.9) return 0x668a45;
  if (radius > 12.6) return y < 16 ? 0x70553a : 0x8aa852;
  if (radius > 11.4) return y < 14 ? 0x25608f : 0xa5e3e0;
  const isCrest = Math.floor(radius + 6 - 2 * ripple) % 6 === 3 && Math.sin(2 * angle + radius / 5) > -0.2;
  if (isCrest) return 0x8fd6e3;
  return radius > 8 ? 0x3f9bc4 : 0x3182b5;
}

const pondQuarters = [0, 1, 2].flatMap((ripple) =>
  [0, 1, 2, 3].map((quarter) => tile((x, y) => pond(x + (quarter & 1) * 16, y + (quarter >> 1) * 16, ripple))),
);

/** In the order that src/Board.ts numbers them. */
export const TILES: Bitmap[] = [sand(), pebbles, tufts, wall, boulder, bush, crate, ...pondQuarters];
