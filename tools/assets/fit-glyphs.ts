/** Adjusts the glyphs of one font to match the metrics of another. */
import { type Glyph, glyphOf } from '../../runtime/graphics/text/glyph.ts';
import type { GlyphSource } from './pixel-font.ts';

/** In pixels above the baseline. */
export interface Heights {
  readonly capital: number;
  readonly lowerCase: number;
}

export function firstOf(...sources: GlyphSource[]): GlyphSource {
  return (code) => sources.reduce<Glyph | undefined>((found, source) => found ?? source(code), undefined);
}

function mapped(source: GlyphSource, change: (glyph: Glyph, character: string) => Glyph): GlyphSource {
  return (code) => {
    const glyph = source(code);
    return glyph && change(glyph, String.fromCharCode(code));
  };
}

export function moved(source: GlyphSource, right: number, down: number): GlyphSource {
  return mapped(source, (glyph) => ({ ...glyph, left: glyph.left + right, ascent: glyph.ascent - down }));
}

export function spaced(source: GlyphSource, extra: number): GlyphSource {
  return mapped(source, (glyph) => ({ ...glyph, advance: glyph.advance + extra }));
}

/** Centres each glyph in a cell. One that is too wide keeps its own width, and so stays legible. */
export function inCells(source: GlyphSource, cell: number): GlyphSource {
  return mapped(source, (glyph) =>
    glyph.width > cell ? glyph : { ...glyph, advance: cell, left: Math.max(0, (cell - 1 - glyph.width) >> 1) },
  );
}

/**
 * Changes heights by repeating or dropping rows that cross only upright strokes, so that horizontal strokes stay one
 * pixel thick.
 */
export function stretched(source: GlyphSource, from: Heights, to: Heights): GlyphSource {
  const capitalGain = to.capital - from.capital;
  const lowerCaseGain = to.lowerCase - from.lowerCase;
  return mapped(source, (glyph, character) => {
    if (/\p{Ll}/u.test(character)) {
      // An ascender goes on from the body of the letter, and an accent floats above it.
      const hasAscender = glyph.ascent >= from.capital && rowAt(glyph, from.lowerCase).includes('1');
      const tall = hasAscender
        ? withRowsAdded(glyph, from.lowerCase, from.capital, capitalGain - lowerCaseGain)
        : glyph;
      return withRowsAdded(tall, 0, from.lowerCase, lowerCaseGain);
    }
    const bottom = glyph.ascent - glyph.height;
    if (bottom <= 0 && glyph.ascent >= from.lowerCase) {
      return withRowsAdded(glyph, 0, Math.min(glyph.ascent, from.capital), capitalGain);
    }
    const lift = bottom <= 0 ? 0 : Math.round((capitalGain * (bottom + glyph.height / 2)) / from.capital);
    return { ...glyph, ascent: glyph.ascent + lift };
  });
}

/** The row that is `level` rows above the one on the baseline, as ones and zeros. */
function rowAt({ ink, width, ascent }: Glyph, level: number): string {
  const y = ascent - 1 - level;
  return y < 0 ? '' : ink.subarray(y * width, (y + 1) * width).join('');
}

/** Repeats `count` rows, or drops them if it is negative, spread evenly from level `low` up to `high`. */
function withRowsAdded(glyph: Glyph, low: number, high: number, count: number): Glyph {
  const rows = Array.from({ length: glyph.height }, (_, y) => y);
  const levelOf = (y: number): number => glyph.ascent - 1 - y;
  let candidates = rows.filter((y) => levelOf(y) >= low && levelOf(y) < high);
  const changes = Math.abs(count);
  if (candidates.length <= Math.max(0, -count)) return glyph;
  for (let done = 0; done < changes; done++) {
    const ideal = low + ((done + 0.5) * (high - low)) / changes - 0.5;
    const harm = (y: number): number => {
      const row = rowAt(glyph, levelOf(y));
      const isInStem = row === rowAt(glyph, levelOf(y) - 1) || row === rowAt(glyph, levelOf(y) + 1);
      return Math.abs(levelOf(y) - ideal) + (isInStem ? 0 : 1.5) + (row.includes('11') ? 5 : 0);
    };
    const chosen = candidates.reduce((best, y) => (harm(y) < harm(best) ? y : best));
    if (count > 0) rows.push(chosen);
    else {
      rows.splice(rows.indexOf(chosen), 1);
      candidates = candidates.filter((y) => y !== chosen);
    }
  }
  rows.sort((a, b) => a - b);
  const box = { ...glyph, ascent: glyph.ascent + count, height: rows.length };
  return glyphOf(box, (x, y) => glyph.ink[rows[y] * glyph.width + x] === 1);
}

/** East Asian fonts put the ellipsis half way up the line, where it looks wrong after Latin letters. */
export function withLowEllipsis(source: GlyphSource): GlyphSource {
  return mapped(source, (glyph, character) => (character === '…' ? { ...glyph, ascent: glyph.height } : glyph));
}
