import { blend } from './alpha.ts';
import { fillColumn, fillPoints, fillRun } from './fill-loops.ts';
import type { Spans } from './spans.ts';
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

  constructor(public target: Surface) {
    this.resetClip();
  }

  resetClip(): void {
    this.setClip(0, 0, this.target.width, this.target.height);
  }

  setClip(x: number, y: number, width: number, height: number): void {
    this.left = Math.max(x, 0);
    this.top = Math.max(y, 0);
    this.right = Math.min(x + width, this.target.width);
    this.bottom = Math.min(y + height, this.target.height);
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
    if (columns === stride) this.run(start, (columns * rows) | 0);
    else if (columns === 1 && this.isOpaque) {
      fillColumn(this.target.pixels, start, stride, rows | 0, this.color);
      this.written += rows;
    } else for (let row = 0; row < rows; row++) this.run(start + row * stride, columns | 0);
  }

  /** Fills a row that is within the clip's rows, from `first` to `last` inclusive. */
  span(y: number, first: number, last: number): void {
    const left = Math.max(first, this.left);
    const length = Math.min(last + 1, this.right) - left;
    if (length > 0) this.run((y * this.target.width + left) | 0, length | 0);
  }

  fillSpans({ values, length, x }: Spans): void {
    const { pixels, width: stride } = this.target;
    const { color, isOpaque } = this;
    const left = this.left - x;
    const right = this.right - 1 - x;
    let written = 0;
    for (let index = 0; index < length; index = (index + 3) & 0x3fffffff) {
      const first = Math.max(values[index + 1], left);
      const count = Math.min(values[index + 2], right) + 1 - first;
      if (count <= 0) continue;
      const start = (Math.imul(values[index], stride) + x + first) | 0;
      if (isOpaque) {
        fillRun(pixels, start, count | 0, color);
        written += count;
      } else this.blendRun(start, count | 0);
    }
    this.written += written;
  }

  /** Like `span`, for part of an outline. Dots alternate down a steep outline, and along any other. */
  stroke(y: number, first: number, last: number, steep: boolean): void {
    if (!this.dotted || (steep && (y & 1) === 0)) this.span(y, first, last);
    else if (!steep) this.dottedSpan(y, first, last);
  }

  /** Paints some pixels of a box. Each is given as `row << 16 | column`. The whole box counts as written. */
  stencil(points: Int32Array, x: number, y: number, width: number, height: number): void {
    if (this.isOpaque && x >= this.left && y >= this.top && x + width <= this.right && y + height <= this.bottom) {
      const { pixels, width: stride } = this.target;
      this.written += width * height;
      fillPoints(pixels, (y * stride + x) | 0, stride, points, this.color);
    } else this.stencilEach(points, x, y, width, height);
  }

  private stencilEach(points: Int32Array, x: number, y: number, width: number, height: number): void {
    const left = Math.max(x, this.left);
    const top = Math.max(y, this.top);
    const columns = Math.min(x + width, this.right) - left;
    const rows = Math.min(y + height, this.bottom) - top;
    const { color } = this;
    const alpha = color >>> 24;
    if (columns <= 0 || rows <= 0 || alpha === 0) return;
    this.written += columns * rows;
    const { pixels, width: stride } = this.target;
    for (let index = 0; index < points.length; index++) {
      const column = x + (points[index] & 0xffff);
      const row = y + (points[index] >> 16);
      if (column < left || column >= this.right || row < top || row >= this.bottom) continue;
      const at = row * stride + column;
      pixels[at] = alpha === 255 ? color : blend(pixels[at], color, alpha);
    }
  }

  private dottedSpan(y: number, first: number, last: number): void {
    const end = Math.min(last + 1, this.right);
    const start = Math.max(first, this.left);
    for (let x = start + (start & 1); x < end; x += 2) this.span(y, x, x);
  }

  private run(start: number, length: number): void {
    if (this.isOpaque) {
      this.written += length;
      fillRun(this.target.pixels, start, length, this.color);
    } else this.blendRun(start, length);
  }

  private blendRun(start: number, length: number): void {
    const { pixels } = this.target;
    const { color } = this;
    const alpha = color >>> 24;
    if (alpha === 0) return;
    this.blended += length;
    for (let at = start, end = start + length; at < end; at++) pixels[at] = blend(pixels[at], color, alpha);
  }
}
