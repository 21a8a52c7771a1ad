import type { Stretch } from '../data/types.ts';
import { clamp, type Field } from './geometry.ts';

const TILE = 16;
/** How near a vehicle's centre comes to a bank or cliff at its side. */
const SIDE_CLEARANCE = 10;

/**
 * Where ground vehicles can be. Water and cliffs reach in from the sides and never cover the middle, so the land in
 * each row of the map is one span, and a vehicle that drives towards the middle always finds the way on.
 */
export class Land {
  /** How much of the map is above the field. */
  top = 0;
  /** The least and greatest x of a vehicle's centre, for each row. */
  private readonly lefts: Int16Array;
  private readonly rights: Int16Array;
  private readonly middle: number;

  constructor(stretches: readonly Stretch[], field: Field) {
    const rows = stretches[stretches.length - 1][0] + 2;
    this.middle = field.width >> 1;
    this.lefts = new Int16Array(rows).fill(0);
    this.rights = new Int16Array(rows).fill(field.width);
    for (const [n, [first, left, right]] of stretches.entries()) {
      // A vehicle also covers the rows before and after its own.
      const last = stretches[n + 1]?.[0] ?? rows - 1;
      for (let row = Math.max(0, first - 1); row <= last; row++) {
        this.lefts[row] = Math.max(this.lefts[row], this.middle + (left - 0.5) * TILE + SIDE_CLEARANCE);
        this.rights[row] = Math.min(this.rights[row], this.middle + (right + 0.5) * TILE - SIDE_CLEARANCE);
      }
    }
  }

  /** The nearest x at which a vehicle can be at this y. */
  nearestX(x: number, y: number): number {
    const row = clamp(Math.round((this.top + y) / TILE), 0, this.lefts.length - 1);
    return clamp(x, this.lefts[row], this.rights[row]);
  }

  holds(x: number, y: number): boolean {
    return this.nearestX(x, y) === x;
  }

  /** The direction in which a vehicle that is stopped at this x can get round: -1 for left, 1 for right. */
  wayRound(x: number): number {
    return x < this.middle ? 1 : -1;
  }
}
