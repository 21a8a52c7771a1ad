import { Scratch } from './scratch.ts';
import type { Movable } from './simd/pixel-memory.ts';

/**
 * A shape that has at most one run of pixels in each row. Tracing it and painting it are separate loops, because that
 * is much quicker than a call for each run. One band is used again for shape after shape.
 */
export class Band {
  /** Columns count from here, so that they fit in 32 bits wherever the shape is. */
  x = 0;
  top = 0;
  rows = 0;
  private readonly scratch = new Scratch();
  /** The first and the last column of each row, which are not clipped. A row that ends before it starts is empty. */
  ends: Movable = this.scratch.take(0);

  /** Starts a shape whose rows are within the clip, and returns its ends, to be filled in. */
  start(x: number, top: number, rows: number): Int32Array {
    this.x = x;
    this.top = top;
    this.rows = rows;
    this.ends = this.scratch.take(2 * rows);
    return this.ends.pixels;
  }

  /** Visits each row's part of the overlap with another band of the same rows. It may be empty. */
  forEachRun(within: Band, visit: (y: number, first: number, last: number) => void): void {
    const [own, other] = [this.ends.pixels, within.ends.pixels];
    for (let row = 0, at = 0; row < this.rows; row++, at += 2)
      visit(this.top + row, this.x + Math.max(own[at], other[at]), this.x + Math.min(own[at + 1], other[at + 1]));
  }
}

/** `fill-loops.ts` explains the mask. */
export function putRun(ends: Int32Array, row: number, first: number, last: number): void {
  const at = (row << 1) & 0x3ffffffe;
  ends[at] = first;
  ends[at + 1] = last;
}
