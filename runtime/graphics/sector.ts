import { type Band, putRun } from './band.ts';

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
  /** From a band's `x`. */
  readonly centreX: number;
  readonly centreY: number;
}

/** How far a sector of radius 1 reaches from its centre in a direction, rounded up. */
export function sectorReach(start: number, extent: number, direction: number): number {
  const from = ((start % 360) + Math.min(extent, 0) - direction + 1080) % 360;
  const to = from + Math.abs(extent);
  return to >= 360 ? 1 : (Math.max(sine(from + 90), sine(to + 90), 0) + 2) / SCALE;
}

/**
 * Traces the columns that lie from one angle to another, in degrees anticlockwise from the right. A sector of up to half
 * a turn is where two half-planes overlap. A larger one is the first half-plane, and then what the second adds to that.
 *
 * @param shape Gives the origin and the rows.
 * @param extent Less than a full turn, either way, and not zero.
 */
export function traceSector(band: Band, added: Band, shape: Band, box: ArcBox, start: number, extent: number): void {
  const from = (start % 360) + Math.min(extent, 0);
  const to = from + Math.abs(extent) + 180;
  startWhole(band, shape, box.width);
  cutToHalfPlane(band, box, from, false);
  if (Math.abs(extent) <= 180) cutToHalfPlane(band, box, to, false);
  else {
    startWhole(added, shape, box.width);
    cutToHalfPlane(added, box, from, true);
    cutToHalfPlane(added, box, to, false);
  }
}

function startWhole(band: Band, { x, top, rows }: Band, width: number): void {
  const ends = band.start(x, top, rows);
  for (let row = 0; row < rows; row++) putRun(ends, row, 0, width);
}

/**
 * A half-plane is the line through the centre at an angle, and half a turn anticlockwise from it. That is on the right
 * if the angle's sine is negative, and otherwise on the left.
 */
function cutToHalfPlane(
  { ends: { pixels: ends }, top, rows }: Band,
  box: ArcBox,
  degrees: number,
  isOpposite: boolean,
): void {
  const { width, height, centreX, centreY } = box;
  const cos = sine(degrees + 90);
  const sin = sine(degrees);
  const slope = (cos * width) / (sin * height);
  const side = sin < 0 === isOpposite ? 1 : 0;
  for (let row = 0, up = centreY - top; row < rows; row++, up--) {
    const crossing = sin === 0 ? (cos * up >= 0 ? width + 0.5 : -0.5) : centreX + up * slope;
    // The last column on the left is the one before the first on the right, which is not negative and fits in 32 bits.
    let column = (Math.min(Math.max(crossing + 1.001, 0), 0x7fffffff) | 0) - 1;
    // The line may pass exactly through this pixel, which the rounded slope cannot tell.
    if (Math.abs(crossing - column) < 0.001 && cos * (up * width) >= sin * ((column - centreX) * height) !== sin > 0)
      column--;
    const at = (2 * row + side) & 0x3fffffff;
    ends[at] = side === 0 ? Math.max(ends[at], column + 1) : Math.min(ends[at], column);
  }
}
