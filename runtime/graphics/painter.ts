import { blend } from './alpha.ts';
import { OPAQUE, type Surface } from './surface.ts';

/** From this length on, `fill` is quicker than a loop. */
const LONG_RUN = 24;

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

  fillRect(x: number, y: number, width: number, height: number): void {
    const left = Math.max(x, this.left);
    const top = Math.max(y, this.top);
    const columns = Math.min(x + width, this.right) - left;
    const rows = Math.min(y + height, this.bottom) - top;
    if (columns <= 0 || rows <= 0) return;
    const stride = this.target.width;
    const start = (top * stride + left) | 0;
    if (columns === stride) this.run(start, (columns * rows) | 0);
    else for (let row = 0; row < rows; row++) this.run(start + row * stride, columns | 0);
  }

  /** Fills a row that is within the clip's rows, from `first` to `last` inclusive. */
  span(y: number, first: number, last: number): void {
    const left = Math.max(first, this.left);
    const length = Math.min(last + 1, this.right) - left;
    if (length > 0) this.run((y * this.target.width + left) | 0, length | 0);
  }

  /** Like `span`, for part of an outline. Dots alternate down a steep outline, and along any other. */
  stroke(y: number, first: number, last: number, steep: boolean): void {
    if (!this.dotted || (steep && (y & 1) === 0)) this.span(y, first, last);
    else if (!steep) {
      const end = Math.min(last + 1, this.right);
      const start = Math.max(first, this.left);
      for (let x = start + (start & 1); x < end; x += 2) this.span(y, x, x);
    }
  }

  /** Paints through a mask of `width` by `height` bytes, where it is not zero. */
  stencil(mask: Uint8Array, x: number, y: number, width: number, height: number): void {
    const left = Math.max(x, this.left);
    const top = Math.max(y, this.top);
    const columns = (Math.min(x + width, this.right) - left) | 0;
    const bottom = Math.min(y + height, this.bottom);
    const { color } = this;
    const alpha = color >>> 24;
    if (left >= x + width || left >= this.right || top >= bottom || alpha === 0) return;
    const { pixels, width: stride } = this.target;
    for (let row = top; row < bottom; row++) {
      let from = ((row - y) * width + left - x) | 0;
      for (let at = (row * stride + left) | 0, end = at + columns; at < end; at++) {
        if (mask[from++] !== 0) pixels[at] = alpha === 255 ? color : blend(pixels[at], color, alpha);
      }
    }
    this.written += columns * (bottom - top);
  }

  private run(start: number, length: number): void {
    const { pixels } = this.target;
    const { color } = this;
    const end = start + length;
    const alpha = color >>> 24;
    if (alpha === 255) {
      this.written += length;
      if (length >= LONG_RUN) pixels.fill(color, start, end);
      else for (let index = start; index < end; index++) pixels[index] = color;
    } else if (alpha > 0) {
      this.blended += length;
      for (let index = start; index < end; index++) pixels[index] = blend(pixels[index], color, alpha);
    }
  }
}
