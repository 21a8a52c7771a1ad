import { Scratch } from './scratch.ts';
import { putSpan, type Spans } from './spans.ts';

/** Sines are whole multiples of this fraction, so that mirrored angles match exactly. */
const SCALE = 2 ** 24;

/** By their Taylor series, since the bits of `Math.sin` differ between hosts. */
const ACUTE_SINES = Int32Array.from({ length: 91 }, (_, degrees) => {
  const radians = (degrees * Math.PI) / 180;
  let sum = 0;
  for (let power = 1, term = radians; power < 20; power += 2) {
    sum += term;
    term *= (-radians * radians) / ((power + 1) * (power + 2));
  }
  return Math.round(sum * SCALE);
});

function sine(degrees: number): number {
  const angle = ((degrees % 360) + 360) % 360;
  const size = ACUTE_SINES[Math.min(angle % 180, 180 - (angle % 180))];
  return angle < 180 ? size : -size | 0;
}

/** The size of an arc's box, and its centre. Angles are measured as if the box were square. */
export interface ArcBox {
  readonly width: number;
  readonly height: number;
  /** From the spans' `x`. */
  readonly centreX: number;
  readonly centreY: number;
}

/** How far a sector of radius 1 reaches from its centre in a direction, rounded up. */
export function sectorReach(start: number, extent: number, direction: number): number {
  const from = ((start % 360) + Math.min(extent, 0) - direction + 1080) % 360;
  const to = from + Math.abs(extent);
  return to >= 360 ? 1 : (Math.max(sine(from + 90), sine(to + 90), 0) + 2) / SCALE;
}

const [starts, ends, cut] = [new Scratch(), new Scratch(), new Scratch()];

/**
 * The parts of the spans that lie from one angle to another, in degrees anticlockwise from the right. A sector of up
 * to half a turn is where two half-planes overlap. A larger one is all but where their opposites overlap.
 *
 * @param spans From the top down.
 * @param extent Less than a full turn, either way, and not zero.
 */
export function withinSector(spans: Spans, box: ArcBox, start: number, extent: number): Spans {
  const { values, length, x } = spans;
  if (length === 0) return spans;
  const from = (start % 360) + Math.min(extent, 0);
  const to = from + Math.abs(extent) + 180;
  const isReflex = Math.abs(extent) > 180;
  const top = values[0];
  const rows = values[length - 3] - top + 1;
  const startColumns = boundaries(starts, box, from, top, rows);
  const endColumns = boundaries(ends, box, to, top, rows);
  const isRightOfStart = sine(from) < 0 !== isReflex;
  const isRightOfEnd = sine(to) < 0 !== isReflex;
  const parts = cut.take(2 * length);
  let count = 0;
  for (let index = 0; index < length; index += 3) {
    const y = values[index];
    const first = values[index + 1];
    const last = values[index + 2];
    // The overlap is the part of the span after `before`, up to and including `until`.
    let before = first - 1;
    let until = last;
    if (isRightOfStart) before = Math.max(before, startColumns[y - top]);
    else until = Math.min(until, startColumns[y - top]);
    if (isRightOfEnd) before = Math.max(before, endColumns[y - top]);
    else until = Math.min(until, endColumns[y - top]);
    if (!isReflex) {
      if (before < until) count = putSpan(parts, count, y, before + 1, until);
    } else if (before >= until) count = putSpan(parts, count, y, first, last);
    else {
      if (first <= before) count = putSpan(parts, count, y, first, before);
      if (until < last) count = putSpan(parts, count, y, until + 1, last);
    }
  }
  return { values: parts, length: count, x };
}

/**
 * A half-plane is the line through the centre at an angle, and half a turn anticlockwise from it. That is on the right
 * if the angle's sine is negative, and otherwise on the left. This gives each row's last column on the left.
 */
function boundaries(scratch: Scratch, box: ArcBox, degrees: number, top: number, rows: number): Int32Array {
  const { width, height, centreX, centreY } = box;
  const cos = sine(degrees + 90);
  const sin = sine(degrees);
  const slope = (cos * width) / (sin * height);
  const columns = scratch.take(rows);
  for (let row = 0; row < rows; row++) {
    const up = centreY - top - row;
    const crossing = centreX + up * slope;
    const nearest = Math.floor(crossing + 0.5);
    let column = Math.floor(crossing);
    if (sin === 0) column = cos * up >= 0 ? width : -1;
    else if (Math.abs(crossing - nearest) < 0.001) {
      // The line may pass exactly through this pixel, which the rounded slope cannot tell.
      const isInside = cos * (up * width) >= sin * ((nearest - centreX) * height);
      column = isInside === sin > 0 ? nearest : nearest - 1;
    }
    columns[row] = Math.min(Math.max(column, -1), width);
  }
  return columns;
}
