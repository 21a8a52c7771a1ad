/** From clip space to the viewport. */
import type { Matrix } from './matrix.ts';
import { FARTHEST, type Target } from './render-state.ts';
import { DEPTH, DEPTH_UNIT, INVERSE_W, RECORD, SCREEN_X, SCREEN_Y, VERTICES } from './workspace.ts';

/** A triangle is split at the sides only if it reaches this many times further out than the viewport does. */
const GUARD_BAND = 16;
/** Vertices are snapped to this fraction of a pixel. */
const SUBPIXELS = 256;
/** Adding and then subtracting this rounds a double to a multiple of `1 / SUBPIXELS`. */
const SNAP = (3 * 2 ** 51) / SUBPIXELS;

/** The low six bits of an outcode are the planes of the view volume that a vertex is outside. */
export const OUTSIDE_VIEW = 0b111111;
const OUTSIDE_GUARD_BAND = 0b1000000;
export const NEEDS_CLIPPING = OUTSIDE_GUARD_BAND | 0b110000;

export function outcode(x: number, y: number, z: number, w: number): number {
  let code = z >= -w ? (z <= w ? 0 : 32) : 16;
  if (!(x >= -w)) code |= 1;
  if (!(x <= w)) code |= 2;
  if (!(y >= -w)) code |= 4;
  if (!(y <= w)) code |= 8;
  if (code !== 0 && !(Math.abs(x) <= GUARD_BAND * w && Math.abs(y) <= GUARD_BAND * w)) code |= OUTSIDE_GUARD_BAND;
  return code;
}

/** Whether a box lies wholly outside one plane of the view volume. */
export function isOutOfView(box: Float32Array, m: Matrix): boolean {
  for (let plane = 0; plane < 6; plane++) {
    const row = (plane >> 1) * 4;
    const sign = plane & 1 ? -1 : 1;
    let distance = m[15] + sign * m[row + 3];
    for (let axis = 0; axis < 3; axis++) {
      const slope = m[12 + axis] + sign * m[row + axis];
      distance += slope * box[slope > 0 ? axis + 3 : axis];
    }
    if (distance < 0) return true;
  }
  return false;
}

/** Fills in a record's place in the viewport. */
export function project(at: number, { width, height, near, far }: Target): void {
  const inverseW = 1 / VERTICES[at + 3];
  VERTICES[at + SCREEN_X] = (1 + VERTICES[at] * inverseW) * 0.5 * width + SNAP - SNAP;
  VERTICES[at + SCREEN_Y] = (1 - VERTICES[at + 1] * inverseW) * 0.5 * height + SNAP - SNAP;
  VERTICES[at + DEPTH] =
    (((1 + VERTICES[at + 2] * inverseW) * 0.5 * (far - near) + near) * FARTHEST + 0.5) * DEPTH_UNIT;
  VERTICES[at + INVERSE_W] = inverseW;
}

const MAX_CORNERS = 9;

/** Cuts triangles down to the polygons that lie between the near and far planes and within the guard band. */
export class Clipper {
  /** The offsets of the last polygon's records. */
  corners = new Int32Array(MAX_CORNERS);
  /** Where the next new record goes. */
  free = 0;
  private spare = new Int32Array(MAX_CORNERS);

  /**
   * Returns the number of corners, which are projected.
   * @param outcodes Those of the three vertices, joined.
   */
  clip(a: number, b: number, c: number, outcodes: number, target: Target): number {
    this.corners[0] = a;
    this.corners[1] = b;
    this.corners[2] = c;
    let count = 3;
    const lastPlane = outcodes & OUTSIDE_GUARD_BAND ? 0 : 4;
    for (let plane = 5; plane >= lastPlane && count >= 3; plane--) count = this.cut(count, plane);
    for (let i = 0; i < count; i++) project(this.corners[i], target);
    return count;
  }

  private cut(count: number, plane: number): number {
    const { corners, spare } = this;
    let kept = 0;
    let crossings = 0;
    let from = corners[count - 1];
    let before = distance(from, plane);
    for (let i = 0; i < count; i++) {
      const to = corners[i];
      const after = distance(to, plane);
      if (before >= 0 !== after >= 0) {
        // Rounding can make a polygon with no area cross a plane again and again.
        if (++crossings > 2) return 0;
        // Going from the inside out gives both triangles of an edge the same point.
        spare[kept++] = before >= 0 ? this.between(from, to, before, after) : this.between(to, from, after, before);
      }
      if (after >= 0) spare[kept++] = to;
      from = to;
      before = after;
    }
    this.corners = spare;
    this.spare = corners;
    return kept;
  }

  private between(inside: number, outside: number, insideDistance: number, outsideDistance: number): number {
    const at = this.free;
    const share = insideDistance / (insideDistance - outsideDistance);
    for (let i = 0; i < SCREEN_X; i++) {
      VERTICES[at + i] = VERTICES[inside + i] + share * (VERTICES[outside + i] - VERTICES[inside + i]);
    }
    this.free += RECORD;
    return at;
  }
}

function distance(at: number, plane: number): number {
  const limit = VERTICES[at + 3] * (plane < 4 ? GUARD_BAND : 1);
  const value = VERTICES[at + (plane >> 1)];
  return plane & 1 ? limit - value : limit + value;
}
