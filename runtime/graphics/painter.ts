import type { Band } from './band.ts';
import { blendRows, fillRows } from './fill-loops.ts';
import { PixelMemory } from './simd/pixel-memory.ts';
import { OPAQUE, type Surface } from './surface.ts';

/**
 * Where and how to paint: a surface, a clip and a colour. The functions that draw shapes, images and text take one.
 * They loop only over the pixels inside the clip, so coordinates may be any integers.
 */
export class Painter {
  /** The clip lies within the target, and ends before `right` and `bottom`. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** ARGB. */
  color = OPAQUE;
  dotted = false;
  /** Running counts of the work done, in pixels. */
  written = 0;
  blended = 0;

  /** @param memory With it, painting is quicker, and the surfaces' pixels may move. */
  constructor(
    public target: Surface,
    readonly memory = PixelMemory.NONE,
  ) {
    this.admitTarget();
    this.resetClip();
  }

  /** Moves the target into the memory of the vector loops, if it can. The pixels of any other surface may move out. */
  admitTarget(): void {
    this.memory.reclaim();
    this.memory.admit(this.target);
  }

  /** Where the target is in that memory, or 0 if it is not there. */
  get address(): number {
    return this.memory.addressOf(this.target);
  }

  resetClip(): void {
    this.setClip(0, 0, this.target.width, this.target.height);
  }

  setClip(x: number, y: number, width: number, height: number): void {
    // The vector loops check nothing, so the clip must be whole numbers within the target.
    const { target } = this;
    this.left = Math.min(Math.max(x, 0), target.width) | 0;
    this.top = Math.min(Math.max(y, 0), target.height) | 0;
    this.right = Math.min(Math.max(x + width, 0), target.width) | 0;
    this.bottom = Math.min(Math.max(y + height, 0), target.height) | 0;
  }

  /** Sets an opaque colour from `0xRRGGBB`. */
  setColor(rgb: number): void {
    this.color = OPAQUE | rgb;
  }

  get isOpaque(): boolean {
    return this.color >>> 24 === 255;
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const left = Math.max(x, this.left);
    const top = Math.max(y, this.top);
    const columns = Math.min(x + width, this.right) - left;
    const rows = Math.min(y + height, this.bottom) - top;
    if (columns <= 0 || rows <= 0) return;
    const stride = this.target.width;
    const start = (top * stride + left) | 0;
    if (columns === stride) this.fillRows(start, (columns * rows) | 0, 1);
    else this.fillRows(start, columns | 0, rows | 0);
  }

  /** Fills a row that is within the clip's rows, from `first` to `last` inclusive. */
  span(y: number, first: number, last: number): void {
    const left = Math.max(first, this.left);
    const length = Math.min(last + 1, this.right) - left;
    if (length > 0) this.fillRows((y * this.target.width + left) | 0, length | 0, 1);
  }

  /** Fills a band, or its overlap with another that has the same origin and rows. */
  fillBand(band: Band, within = band): void {
    const { memory, address, target } = this;
    const { x, top, rows } = band;
    const left = this.left - x;
    const right = Math.min(this.right - 1 - x, 0x7fffffff);
    if (rows <= 0 || left > right) return;
    const ends = memory.admit(band.ends);
    const limits = memory.admit(within.ends);
    if (address !== 0 && ends !== 0 && limits !== 0 && this.isOpaque) {
      const to = address + top * target.width + x;
      this.written += memory.loops.fillBand(to, target.width, ends, limits, rows, left, right, this.color);
    } else band.forEachRun(within, (y, first, last) => this.span(y, first, last));
  }

  /** Like `span`, for part of an outline. Dots alternate down a steep outline, and along any other. */
  stroke(y: number, first: number, last: number, steep: boolean): void {
    if (!this.dotted || (steep && (y & 1) === 0)) this.span(y, first, last);
    else if (!steep) this.dottedSpan(y, first, last);
  }

  private dottedSpan(y: number, first: number, last: number): void {
    const end = Math.min(last + 1, this.right);
    const start = Math.max(first, this.left);
    for (let x = start + (start & 1); x < end; x += 2) this.span(y, x, x);
  }

  private fillRows(start: number, width: number, rows: number): void {
    const { memory, color, target } = this;
    if (this.isOpaque) {
      const { address } = this;
      this.written += width * rows;
      if (address !== 0) memory.loops.fillRows(address + start, target.width, width, rows, color);
      else fillRows(target.pixels, start, target.width, width, rows, color);
    } else if (color >>> 24 !== 0) {
      this.blended += width * rows;
      blendRows(target.pixels, start, target.width, width, rows, color);
    }
  }
}
