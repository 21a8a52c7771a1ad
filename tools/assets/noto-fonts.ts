/** Reads the shaped scripts' fonts, which Debian's fonts-noto-core and fonts-noto-ui-core install. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { zlibSync } from 'fflate';
import { type Glyph, glyphOf } from '../../runtime/graphics/text/glyph.ts';
import type { SCRIPTS } from '../../runtime/graphics/text/shaper/scripts.ts';
import { sourcePackages } from './pixel-font.ts';

type ScriptName = (typeof SCRIPTS)[number]['name'];

/** The part of freetype2 that we use. */
interface FreeTypeFace {
  properties(): { numGlyphs: number };
  setPixelSizes(width: number, height: number): void;
  loadGlyph(
    id: number,
    flags: { render: true; monochrome: true; loadTarget: number; forceAutohint: boolean },
  ): {
    bitmap: { width: number; height: number; pitch: number; buffer: Buffer } | null;
    bitmapLeft: number | null;
    bitmapTop: number | null;
    metrics: { horiAdvance: number };
  };
}

const freeType: { NewMemoryFace(file: Buffer): FreeTypeFace; RenderMode: { MONO: number } } =
  createRequire(sourcePackages)('freetype2');

/**
 * The UI fonts are the ones made for short lines. Thai needs the serif font's loops to tell its letters apart, and
 * Arabic is raised so that its dots stay within the line. FreeType's own hinting gives cleaner strokes, but it does not
 * know Indic conjuncts.
 */
const FONTS: Record<ScriptName, { family: string; forceAutohint: boolean; raise: number }> = {
  arabic: { family: 'NotoSansArabicUI', forceAutohint: true, raise: 1 },
  hebrew: { family: 'NotoSansHebrew', forceAutohint: true, raise: 0 },
  thai: { family: 'NotoSerifThai', forceAutohint: true, raise: 0 },
  devanagari: { family: 'NotoSansDevanagariUI', forceAutohint: false, raise: 0 },
  bengali: { family: 'NotoSansBengaliUI', forceAutohint: false, raise: 0 },
};

/** What HarfBuzz reads. */
const LAYOUT_TABLES = ['GDEF', 'GPOS', 'GSUB', 'cmap', 'head', 'hhea', 'hmtx', 'maxp'];
const HEADER_BYTES = 12;
const TABLE_RECORD_BYTES = 16;

const fileOf = (script: ScriptName): Buffer =>
  readFileSync(`/usr/share/fonts/truetype/noto/${FONTS[script].family}-Regular.ttf`);

export const notoLicence = (): Buffer => readFileSync('/usr/share/doc/fonts-noto-core/copyright');

/** Every glyph of a script's font, by its id. */
export function renderedGlyphs(script: ScriptName, pixelsPerEm: number): Map<number, Glyph> {
  const { forceAutohint, raise } = FONTS[script];
  const face = freeType.NewMemoryFace(fileOf(script));
  face.setPixelSizes(0, pixelsPerEm);
  const glyphs = new Map<number, Glyph>();
  for (let id = 0, count = face.properties().numGlyphs; id < count; id++) {
    const flags = { render: true, monochrome: true, loadTarget: freeType.RenderMode.MONO, forceAutohint } as const;
    const { bitmap, bitmapLeft, bitmapTop, metrics } = face.loadGlyph(id, flags);
    const { width, height, pitch, buffer } = bitmap ?? { width: 0, height: 0, pitch: 0, buffer: [] };
    const advance = Math.round(metrics.horiAdvance / 64);
    const box = { advance, left: bitmapLeft ?? 0, ascent: (bitmapTop ?? 0) + raise, width, height };
    glyphs.set(
      id,
      glyphOf(box, (x, y) => (buffer[y * pitch + (x >> 3)] & (0x80 >> (x & 7))) !== 0),
    );
  }
  return glyphs;
}

/** A script's font as a zlib stream, with zeros in place of its outlines and all else that HarfBuzz does not read. */
export function layoutTablesOf(script: ScriptName): Uint8Array {
  const file = fileOf(script);
  for (let table = 0; table < file.readUint16BE(4); table++) {
    const record = HEADER_BYTES + table * TABLE_RECORD_BYTES;
    if (LAYOUT_TABLES.includes(file.toString('latin1', record, record + 4))) continue;
    const [offset, length] = [file.readUint32BE(record + 8), file.readUint32BE(record + 12)];
    file.fill(0, offset, offset + length).writeUint32BE(0, record + 12);
  }
  return zlibSync(file, { level: 9 });
}
