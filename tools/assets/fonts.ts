/** Bakes `assets/fonts` from the pixel fonts in `font-sources`, and from Noto. Run it with `npm run fonts`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { type GlyphSet, glyphFilePath, glyphSetOf } from '../../runtime/graphics/text/font-sizes.ts';
import type { Glyph } from '../../runtime/graphics/text/glyph.ts';
import { encodeGlyphs } from '../../runtime/graphics/text/glyph-file.ts';
import {
  COMPOSITIONS_PATH,
  layoutFilePath,
  PIXELS_PER_EM,
  SCRIPTS,
} from '../../runtime/graphics/text/shaper/scripts.ts';
import { firstOf, inCells, moved, spaced, stretched, withLowEllipsis } from './fit-glyphs.ts';
import { layoutTablesOf, notoLicence, renderedGlyphs } from './noto-fonts.ts';
import { type GlyphSource, pixelFont, sourcePackages } from './pixel-font.ts';

const assets = new URL('../../assets/', import.meta.url);

/** The first and last code of each block that is baked. */
const BLOCKS = [
  [0x0020, 0x007e], // ASCII
  [0x00a0, 0x024f], // Latin
  [0x02c6, 0x02dd], // Accents on their own
  [0x0300, 0x036f], // Combining accents
  [0x0370, 0x04ff], // Greek and Cyrillic
  [0x1ea0, 0x1ef9], // Vietnamese
  [0x2000, 0x27bf], // Punctuation, currency, arrows, boxes and other symbols
  [0x3000, 0x33ff], // East Asian punctuation, kana and jamo
  [0x4e00, 0x9fff], // Han
  [0xac00, 0xd7a3], // Hangul
  [0xfe30, 0xfe6f], // Vertical and small forms
  [0xff00, 0xffef], // Full-width and half-width forms
];

const LICENCES = {
  'galmuri.txt': 'galmuri/dist/LICENSE.txt',
  'fusion-pixel.txt': '@fontsource/fusion-pixel-12px-proportional-sc/LICENSE',
  'unifont.txt': '@fontsource/unifont/LICENSE',
};

function fontsource(name: string, pixelsPerEm: number): GlyphSource {
  return pixelFont(`@fontsource/${name}/files/${name}-latin-400-normal.woff`, pixelsPerEm);
}

const [galmuri7, galmuri9, galmuri11, galmuri14] = [7, 9, 11, 14].map((size) =>
  pixelFont(`galmuri/dist/Galmuri${size}.ttf`, size + 1),
);
const galmuriMono = moved(pixelFont('galmuri/dist/GalmuriMono11.ttf', 12), 0, 1);
const [fusion8, fusion10, fusion12] = [8, 10, 12].map((size) =>
  fontsource(`fusion-pixel-${size}px-proportional-sc`, size),
);
const unifont = fontsource('unifont', 16);

const smallest = firstOf(
  galmuri7,
  fusion10,
  stretched(galmuri9, { capital: 9, lowerCase: 6 }, { capital: 7, lowerCase: 5 }),
);
const accents = firstOf(galmuri11, unifont);
const LARGEST = { capital: 14, lowerCase: 10 };
const tallGalmuri11 = spaced(moved(stretched(galmuri11, { capital: 11, lowerCase: 8 }, LARGEST), 1, 0), 1);
const tallUnifont = stretched(unifont, { capital: 10, lowerCase: 8 }, LARGEST);

/** By the height of a capital. Galmuri 7 and 14 lack Greek and Cyrillic, and no Galmuri has simplified Chinese. */
const SIZES: Record<number, Record<GlyphSet, GlyphSource>> = {
  7: {
    proportional: smallest,
    monospace: inCells(smallest, 6),
    han: firstOf(fusion8, galmuri7),
    hangul: galmuri7,
    accents,
  },
  9: {
    proportional: firstOf(galmuri9, fusion12),
    monospace: firstOf(galmuriMono, inCells(firstOf(galmuri9, fusion12), 6)),
    han: firstOf(fusion10, galmuri9, fusion8),
    hangul: galmuri9,
    accents,
  },
  11: {
    proportional: firstOf(galmuri11, unifont),
    monospace: unifont,
    han: firstOf(fusion12, galmuri11, fusion10, fusion8),
    hangul: galmuri11,
    accents,
  },
  14: {
    proportional: firstOf(galmuri14, tallGalmuri11, tallUnifont),
    monospace: spaced(tallUnifont, 1),
    han: unifont,
    hangul: galmuri14,
    accents,
  },
};

function glyphsOf(set: GlyphSet, source: GlyphSource): Map<number, Glyph> {
  const glyphs = new Map<number, Glyph>();
  for (const [first, last] of BLOCKS) {
    for (let code = first; code <= last; code++) {
      const glyph = glyphSetOf(code, set === 'monospace') === set && source(code);
      if (glyph) glyphs.set(code, glyph);
    }
  }
  return glyphs;
}

/** Every pair of a baked character and an accent that Unicode composes into one character. */
function compositions(): Record<string, string> {
  const codesIn = ([first, last]: number[]): string[] =>
    Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index));
  const letters = BLOCKS.filter(([first]) => first < 0x2000).flatMap(codesIn);
  const baked = new Set(letters);
  const pairs = letters.flatMap((letter) => codesIn([0x0300, 0x036f]).map((accent) => letter + accent));
  return Object.fromEntries(pairs.map((pair) => [pair, pair.normalize()]).filter(([, one]) => baked.has(one)));
}

function write(path: string, content: Uint8Array | string): void {
  writeFileSync(new URL(path, assets), content);
  console.log(`${path}: ${Buffer.byteLength(content)} bytes`);
}

for (const [key, sets] of Object.entries(SIZES)) {
  const size = Number(key);
  for (const [set, source] of Object.entries(sets) as [GlyphSet, GlyphSource][])
    write(glyphFilePath(size, set), encodeGlyphs(glyphsOf(set, withLowEllipsis(source))));
  for (const { name } of SCRIPTS)
    write(glyphFilePath(size, name), encodeGlyphs(renderedGlyphs(name, PIXELS_PER_EM[size])));
}
for (const script of SCRIPTS) write(layoutFilePath(script), layoutTablesOf(script.name));
write(COMPOSITIONS_PATH, `${JSON.stringify(compositions(), null, 2)}\n`);
write('fonts/licence-noto.txt', notoLicence());
for (const [name, path] of Object.entries(LICENCES)) {
  write(`fonts/licence-${name}`, readFileSync(new URL(path, sourcePackages), 'utf8').replaceAll('\r', ''));
}
