import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Glyph, glyphOf } from '../../runtime/graphics/text/glyph.ts';

/** The part of opentype.js that we use. */
interface Outline {
  advanceWidth: number;
  path: { commands: { type: string; x: number; y: number }[] };
  getBoundingBox(): { x1: number; y1: number; x2: number; y2: number };
}
interface OpenTypeFont {
  unitsPerEm: number;
  tables: { cmap: { glyphIndexMap: Record<number, number | undefined> } };
  glyphs: { get(index: number): Outline };
}

export const sourcePackages = new URL('font-sources/node_modules/', import.meta.url);
const opentype: { parse(file: ArrayBuffer): OpenTypeFont } = createRequire(sourcePackages)('opentype.js');

/** Gives a character's glyph, if it has one. */
export type GlyphSource = (code: number) => Glyph | undefined;

/** Reads a font whose outlines are made of squares, `pixelsPerEm` to the em, by sampling the centre of each. */
export function pixelFont(path: string, pixelsPerEm: number): GlyphSource {
  const font = opentype.parse(new Uint8Array(readFileSync(new URL(path, sourcePackages))).buffer);
  const unit = font.unitsPerEm / pixelsPerEm;
  return (code) => {
    const index = font.tables.cmap.glyphIndexMap[code];
    if (!index) return undefined;
    const outline = font.glyphs.get(index);
    const { x1, y1, x2, y2 } = outline.getBoundingBox();
    const [left, bottom, right, ascent, advance] = [x1, y1, x2, y2, outline.advanceWidth].map((units) =>
      Math.round(units / unit),
    );
    const box = { advance, left, ascent, width: right - left, height: ascent - bottom };
    return glyphOf(box, (x, y) => isInside(outline, (left + x + 0.5) * unit, (ascent - y - 0.5) * unit));
  };
}

/** By the non-zero winding rule. Every edge is horizontal or vertical. */
function isInside(outline: Outline, x: number, y: number): boolean {
  let winding = 0;
  let start = { x: 0, y: 0 };
  let from = start;
  for (const command of outline.path.commands) {
    const to = command.type === 'Z' ? start : command;
    if (command.type === 'M') start = command;
    else if (from.x > x && from.y < y !== to.y < y) winding += Math.sign(to.y - from.y);
    from = to;
  }
  return winding !== 0;
}
