/** The styles and sizes that are made from a plain glyph, and so need no file. */
import { type Glyph, glyphOf, inkAt } from './glyph.ts';

/** Rows for each pixel of slant. */
const SLANT = 4;

/** Thickens strokes rightwards, except where that would close the gap between two of them. */
export function emboldened(glyph: Glyph): Glyph {
  return glyphOf(
    { ...glyph, advance: glyph.advance + 1, width: glyph.width + 1 },
    (x, y) => inkAt(glyph, x, y) || (inkAt(glyph, x - 1, y) && !inkAt(glyph, x + 1, y)),
  );
}

export function slanted(glyph: Glyph): Glyph {
  const shiftOf = (y: number): number => Math.floor((glyph.ascent - 1 - y) / SLANT);
  const least = shiftOf(glyph.height - 1);
  return glyphOf({ ...glyph, left: glyph.left + least, width: glyph.width + shiftOf(0) - least }, (x, y) =>
    inkAt(glyph, x + least - shiftOf(y), y),
  );
}

/** Doubles a glyph, and fills in the steps of its diagonals. */
export function doubled(glyph: Glyph): Glyph {
  const { advance, left, ascent, width, height } = glyph;
  const box = { advance: 2 * advance, left: 2 * left, ascent: 2 * ascent, width: 2 * width, height: 2 * height };
  return glyphOf(box, (fineX, fineY) => {
    const [x, y] = [fineX >> 1, fineY >> 1];
    const nearX = fineX & 1 ? x + 1 : x - 1;
    const nearY = fineY & 1 ? y + 1 : y - 1;
    return inkAt(glyph, x, y) || (inkAt(glyph, nearX, y) && inkAt(glyph, x, nearY) && !inkAt(glyph, nearX, nearY));
  });
}
