/**
 * MIDP requires a fill to stay within its outline and to leave no gap, though the outline is one pixel larger. So the
 * fill is the true shape, and the outline is the edge of that shape extended one pixel to the right and down.
 */
import { type Band, putRun } from './band.ts';
import { insetOf, insetsOf, type RoundedBox } from './corners.ts';
import type { PixelMemory } from './simd/pixel-memory.ts';

/** Traces the two sides of an outline, in the rows that both bands have been started with. */
export function traceSides(memory: PixelMemory, box: RoundedBox, leftSide: Band, rightSide: Band): void {
  const { width, height } = box;
  const { top, rows } = leftSide;
  if (rows <= 0) return;
  const insets = insetsOf(box, top - box.y - 1, rows + 1);
  const from = memory.admit(insets);
  const toLeft = memory.admit(leftSide.ends);
  const toRight = memory.admit(rightSide.ends);
  if (from !== 0 && toLeft !== 0 && toRight !== 0 && height > 0) {
    memory.loops.traceSides(toLeft, toRight, from, rows, width);
    return;
  }
  for (let row = 0; row < rows; row++) {
    const [above, here] = [insets.pixels[row], insets.pixels[row + 1]];
    const outer = height === 0 ? 0 : Math.min(above, here);
    const inner = innerInset(above, here);
    const right = rightEnd(width, above, here);
    // Where the sides meet, the left has the pixels that they share.
    const last = Math.min(inner, Math.max(right - outer, 0));
    putRun(leftSide.ends.pixels, row, outer, last);
    putRun(rightSide.ends.pixels, row, Math.max(right - inner, last + 1), right - outer);
  }
}

/** Whether the outline runs more down than across at this row. */
export function isSteep(box: RoundedBox, row: number): boolean {
  const { width, height, arcWidth, arcHeight } = box;
  if (width === 0 || height === 0) return height > 0;
  const [above, here] = [insetOf(box, row - 1), insetOf(box, row)];
  const hasInside = 2 * (innerInset(above, here) + 1) <= rightEnd(width, above, here);
  const aboveCentre = arcHeight / 2 - Math.min(row, height - row);
  return hasInside && 2 * aboveCentre * Math.sqrt(arcWidth * arcWidth + arcHeight * arcHeight) < arcHeight * arcHeight;
}

/** The inset of a side's innermost pixel, given those of the fill in the row above and in this one. */
function innerInset(above: number, here: number): number {
  return above === here ? here : Math.max(above, here) - 1;
}

/** The column that an outline's insets count from on the right. Where the shape narrows, it is the fill's own. */
function rightEnd(width: number, above: number, here: number): number {
  return here > above ? width - 1 : width;
}
