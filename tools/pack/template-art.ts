/** Generates the images and the sound in the templates. Run it with `npx tsx tools/pack/template-art.ts`. */
import { Bitmap, CLEAR } from '../../midlets/studio/bitmap.ts';
import { writeFiles } from '../../midlets/studio/output.ts';
import { recordWav } from '../../midlets/studio/wav.ts';

const INK = 0x2b1b36;

/** Draws rows of letters, separated by white space, and outlines the result. */
function sketch(width: number, height: number, inks: Record<string, number>, text: string): Bitmap {
  const rows = text.trim().split(/\s+/);
  const all: Record<string, number> = { g: 0x3f8f46, G: 0x7dc95e, w: 0xffffff, ...inks };
  return new Bitmap(width, height).paint((x, y) => all[rows[y - 1]?.[x - 1]] ?? CLEAR).outlined(INK);
}

function jarPixel(x: number, y: number): number {
  const side = Math.abs(x - 15.5);
  const halfWidth = [0, 12, 12, 12, 11, 11, 12, 13][y] ?? Math.min(14, [13, 12, 0][y - 29] ?? 14);
  if (side > halfWidth) return CLEAR;
  if (y < 4) return y === 1 ? 0xffffff : 0xbfe3ea;
  if (y >= 14 && y <= 22 && side < 8) return Math.hypot(side, y - 18) < 2.8 ? 0xe8455f : 0xfff1d0;
  if (x === 5 && y > 7 && y < 25) return 0xffd9e2;
  if (y < 9 || side > halfWidth - 1 || y === 30) return y === 4 ? 0x8fb8c9 : 0xdcf2f4;
  return y < 11 ? 0xe8558a : x > 24 || y > 28 ? 0x961d4c : 0xc42a5a;
}

const strawberry = sketch(
  16,
  16,
  { r: 0xe8455f, d: 0xb02a4a, y: 0xffe08a },
  `......gG ...GG.gG.GG ..rgGGGGGGgr .rrrrgGgrgrrr .rwrrrgrrrrrd .rwryrrrryrrd .rrrrrryrrrrd
   .rryrrrrrrydd ..rrrryrrrdd ..rrrrrrrydd ...ryrrrrdd ....rrrydd .....rddd ......dd`,
);
const orange = sketch(
  16,
  16,
  { o: 0xff9f38, l: 0xffc56b, d: 0xdb6d28 },
  `........GGG .......gGGg ....ooogoo ..oolloooooo ..owwloooooo .olwlooooooood .ollooooooodod
   .ooooooooooodd .oooooooodoodd .ooooooooooddd ..ooooodooddd ..dooooooddd ...dddddddd .....dddd`,
);
const plum = sketch(
  16,
  16,
  { p: 0x8a4fc4, l: 0xb583e6, d: 0x5e3394 },
  `...GGG.g ....GGgg ....pppgpp ...pllppdpp ..plwlpppdpp ..lwlppppdpd .pllpppppdppd
   .ppppppppdppd .ppppppppdpdd .pppppppdppdd ..ppppppdpdd ..dppppdpddd ...dddddddd .....dddd`,
);
const heart = sketch(11, 10, { r: 0xff5a76 }, '.rr...rr rwrr.rrrr rwrrrrrrr rrrrrrrrr .rrrrrrr ..rrrrr ...rrr ....r');

/** A note that rises quickly as it fades. */
const POP_SECONDS = 0.12;
const pop = recordWav(
  POP_SECONDS,
  (time) => 0.7 * (1 - time / POP_SECONDS) ** 2 * Math.sin(2 * Math.PI * (500 + 3000 * time) * time),
);

const jar = new Bitmap(32, 32).paint(jarPixel).outlined(INK);

writeFiles(new URL('java/template/res/', import.meta.url), { 'jar.png': jar, 'fruit.png': strawberry });
writeFiles(new URL('template/res/', import.meta.url), {
  'jar.png': jar,
  'heart.png': heart,
  'pop.wav': pop,
  'fruit.frames/1.png': strawberry,
  'fruit.frames/2.png': orange,
  'fruit.frames/3.png': plum,
});
