import { type Movable, newMovable } from './simd/pixel-memory.ts';

/** The vector loops may write this far past the end of their work. */
const MARGIN = 8;

/** An array to work in, which saves making one for each shape. Nothing in it lasts from one shape to the next. */
export class Scratch {
  private values: Movable = newMovable(0);

  /** Returns at least `length` elements, with any values. */
  take(length: number): Movable {
    if (length + MARGIN > this.values.pixels.length) this.values = newMovable(2 * length + MARGIN);
    return this.values;
  }
}
