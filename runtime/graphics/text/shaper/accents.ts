/** Lays out characters that need no OpenType shaping, with their combining accents. */
import type { Glyph } from '../glyph.ts';
import { advanceLine, type PlacedGlyph, type ShapedLine, type TextRun, type Typeface } from './shaped-line.ts';

export interface CharacterTables {
  compose(base: string, accent: string): string | undefined;
  mirror(character: string): string | null;
}

const CLUSTERS = /[\s\S][\u0300-\u036f]*/g;
const ACCENT = /[\u0300-\u036f]/;

/** Centres accents on a letter, and stacks them above or below it. */
function stack(base: Glyph, accents: readonly Glyph[], x: number, gap: number): PlacedGlyph[] {
  const centre = x + base.left + base.width / 2;
  let top = base.ascent;
  let bottom = Math.min(0, base.ascent - base.height);
  return accents.map((glyph) => {
    const left = Math.round(centre - glyph.width / 2) - glyph.left;
    if (glyph.ascent > glyph.height) {
      top += gap + glyph.height;
      return { glyph, x: left, y: top - glyph.ascent };
    }
    bottom -= gap + glyph.height;
    return { glyph, x: left, y: bottom + glyph.height - glyph.ascent };
  });
}

export function addCharacters(line: ShapedLine, run: TextRun, face: Typeface, tables: CharacterTables): void {
  const glyphOf = (character: string): Glyph => face.glyph(character.charCodeAt(0));
  const clusters = [...run.text.matchAll(CLUSTERS)];
  for (const { 0: cluster, index } of run.isRightToLeft ? clusters.reverse() : clusters) {
    const hasBase = !ACCENT.test(cluster[0]);
    let base = (run.isRightToLeft && tables.mirror(cluster[0])) || cluster[0];
    const accents: Glyph[] = [];
    for (const accent of cluster.slice(hasBase ? 1 : 0)) {
      const composed = tables.compose(base, accent);
      if (composed && face.has(composed.charCodeAt(0))) base = composed;
      else accents.push(glyphOf(accent));
    }
    // A suite that draws an accent by itself has just drawn its letter, which we take to be of average size.
    const glyph = glyphOf(hasBase ? base : 'a');
    const x = hasBase ? line.width : line.width - glyph.advance;
    if (hasBase) line.glyphs.push({ glyph, x, y: 0 });
    for (const placed of stack(glyph, accents, x, face.scale)) line.glyphs.push(placed);
    advanceLine(line, run, index, index + cluster.length, hasBase ? glyph.advance : 0);
  }
}
