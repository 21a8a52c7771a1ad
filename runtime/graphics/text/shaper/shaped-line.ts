import type { Glyph } from '../glyph.ts';

/** What the shaper needs from a font. Its glyphs have the font's style and scale. */
export interface Typeface {
  /** The height of a capital in its files. */
  readonly size: number;
  /** 2 if the glyphs of its files are doubled, and otherwise 1. */
  readonly scale: number;
  has(code: number): boolean;
  glyph(code: number): Glyph;
  scriptGlyph(script: string, id: number): Glyph;
}

/** A glyph and its pen position: `x` from the left of the line, and `y` up from the baseline. */
export interface PlacedGlyph {
  readonly glyph: Glyph;
  readonly x: number;
  readonly y: number;
}

export interface ShapedLine {
  width: number;
  readonly glyphs: PlacedGlyph[];
  /** Where the caret is after each number of characters, from 0 to all of them. */
  readonly carets: number[];
}

/** A part of a line that has one script and one direction. */
export interface TextRun {
  readonly start: number;
  readonly text: string;
  readonly isRightToLeft: boolean;
}

/** Widens a line by a cluster, which stands for the characters of the run from `first` up to `end`. */
export function advanceLine(line: ShapedLine, run: TextRun, first: number, end: number, width: number): void {
  line.carets.fill(line.width + (run.isRightToLeft ? 0 : width), run.start + first + 1, run.start + end + 1);
  line.width += width;
}
