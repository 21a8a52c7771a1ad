/** Fits HarfBuzz's glyphs to whole pixels. Letters take their bitmaps' own advances, so that their joins meet. */
import { inkAt } from '../glyph.ts';
import type { ShapedGlyph } from './harfbuzz.ts';
import type { Script } from './scripts.ts';
import { advanceLine, type PlacedGlyph, type ShapedLine, type TextRun, type Typeface } from './shaped-line.ts';

/** How many pixels a mark may be moved to keep it clear. */
const MAX_NUDGE = 3;
/** A mark is kept clear of this many glyphs before it, which is enough for any real text. */
const MAX_NEIGHBOURS = 3;

/** Whether a pixel of the mark is on, just above or just below one of the other glyph. */
function touches({ glyph, x, y }: PlacedGlyph, other: PlacedGlyph): boolean {
  const right = x + glyph.left - other.x - other.glyph.left;
  const down = other.y + other.glyph.ascent - y - glyph.ascent;
  return glyph.ink.some((ink, at) => {
    const [column, row] = [(at % glyph.width) + right, Math.floor(at / glyph.width) + down];
    return ink === 1 && [-1, 0, 1].some((step) => inkAt(other.glyph, column, row + step));
  });
}

function nudged(mark: PlacedGlyph, neighbours: readonly PlacedGlyph[], scale: number): PlacedGlyph {
  const direction = mark.y + mark.glyph.ascent > mark.glyph.height ? 1 : -1;
  for (let distance = 0; distance <= MAX_NUDGE * scale; distance++) {
    const moved = { ...mark, y: mark.y + direction * distance };
    if (!neighbours.some((other) => touches(moved, other))) return moved;
  }
  return mark;
}

/** Adds the glyphs of one cluster, given from left to right, at the end of the line. Returns their width. */
function addCluster(line: ShapedLine, run: TextRun, cluster: ShapedGlyph[], script: Script, face: Typeface): number {
  let width = 0;
  /** How far the last bitmap's advance is from its outline's. A mark that follows it must make up for that. */
  let error = 0;
  const placed = cluster.map(({ id, advance, x, y }) => {
    const glyph = face.scriptGlyph(script.name, id);
    const isMark = advance === 0;
    const left = line.width + width + Math.round(x * face.scale - (isMark && !run.isRightToLeft ? error : 0));
    if (!isMark) {
      width += glyph.advance;
      error = glyph.advance - advance * face.scale;
    }
    return { glyph, x: left, y: Math.round(y * face.scale), isMark };
  });
  for (const each of run.isRightToLeft ? placed.reverse() : placed) {
    const floats = each.isMark && script.hasFloatingMarks;
    line.glyphs.push(floats ? nudged(each, line.glyphs.slice(-MAX_NEIGHBOURS), face.scale) : each);
  }
  return width;
}

export function addShaped(line: ShapedLine, run: TextRun, glyphs: ShapedGlyph[], script: Script, face: Typeface): void {
  for (let from = 0, to = 0; from < glyphs.length; from = to) {
    const { cluster } = glyphs[from];
    while (glyphs[to]?.cluster === cluster) to++;
    const end = glyphs[run.isRightToLeft ? from - 1 : to]?.cluster ?? run.text.length;
    advanceLine(line, run, cluster, end, addCluster(line, run, glyphs.slice(from, to), script, face));
  }
}
