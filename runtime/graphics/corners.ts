/** The shape of a rounded rectangle. An ellipse is one that consists only of corners. */
import { Scratch } from './scratch.ts';
import type { Movable } from './simd/pixel-memory.ts';

export interface RoundedBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The diameters of the corners, which are no larger than the box. */
  readonly arcWidth: number;
  readonly arcHeight: number;
}

/** The inset of the rows above and below a box. It is more than half of any width. */
const OUTSIDE = 2 ** 30;
/** Square roots are slow. Corners up to this height keep theirs, in 1 MB at most. */
const MAX_KEPT_HEIGHT = 700;
const keptDepths = new Array<Float64Array | undefined>(MAX_KEPT_HEIGHT + 1).fill(undefined);
const insetScratch = new Scratch();

export function roundedBox(
  x: number,
  y: number,
  width: number,
  height: number,
  arcWidth: number,
  arcHeight: number,
): RoundedBox {
  return {
    x,
    y,
    width,
    height,
    arcWidth: Math.min(Math.abs(arcWidth), width),
    arcHeight: Math.min(Math.abs(arcHeight), height),
  };
}

/** How many rows at the top, and at the bottom, may have an inset. At least one row lies between them. */
export function cornerRows(arcHeight: number): number {
  return Math.max(arcHeight - 1, 0) >> 1;
}

/** How many pixels the corners take from each end of a row of the fill. */
export function insetOf({ height, arcWidth, arcHeight }: RoundedBox, row: number): number {
  const fromEnd = Math.min(row, height - 1 - row);
  if (fromEnd < 0) return OUTSIDE;
  return fromEnd < cornerRows(arcHeight) ? insetAt(arcWidth, depthOf(arcHeight, fromEnd)) : 0;
}

/** The insets of `count` rows, from one row above the box at most to one below it. The next call overwrites them. */
export function insetsOf(box: RoundedBox, firstRow: number, count: number): Movable {
  const insets = insetScratch.take(count);
  const result = insets.pixels;
  const { height, arcWidth, arcHeight } = box;
  if (arcHeight > MAX_KEPT_HEIGHT) {
    for (let index = 0; index < count; index++) result[index] = insetOf(box, firstRow + index);
    return insets;
  }
  const depths = keptDepths[arcHeight] ?? keepDepths(arcHeight);
  const middle = depths.length - 1;
  const lastRow = height - 1 - firstRow;
  for (let index = 0; index < count; index++) {
    const fromEnd = Math.min((firstRow + index) | 0, (lastRow - index) | 0, middle);
    result[index] = fromEnd < 0 ? OUTSIDE | 0 : insetAt(arcWidth, depths[fromEnd]);
  }
  return insets;
}

/** The depths of a corner's rows, and then that of the rows between the corners. */
function keepDepths(arcHeight: number): Float64Array {
  const depths = new Float64Array(cornerRows(arcHeight) + 1);
  for (let row = 0; row < depths.length - 1; row++) depths[row] = depthOf(arcHeight, row);
  keptDepths[arcHeight] = depths;
  return depths;
}

/** How far a corner is from the side of the box in one of its rows, as a fraction of its radius. */
function depthOf(arcHeight: number, row: number): number {
  const sine = (arcHeight - 2 * row - 1) / arcHeight;
  return 1 - Math.sqrt(1 - sine * sine);
}

function insetAt(arcWidth: number, depth: number): number {
  // However thin the shape, it reaches all four sides of its box.
  return Math.min((arcWidth * 0.5 * depth + 0.5) | 0, Math.max(arcWidth - 1, 0) >> 1);
}
