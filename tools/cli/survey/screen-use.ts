import type { Area, Picture } from '../../../runtime/index.ts';

/** Games of any size put their soft key labels at the bottom of the screen, so this share of it is not read. */
const SOFT_KEY_SHARE = 0.08;

export interface ScreenUse {
  /** The size of the rectangle that holds all that the suite drew, other than flat background. */
  width: number;
  height: number;
  /** The shares of the available width and height that this is. */
  across: number;
  down: number;
}

/** Measures how much of its part of the screen a MIDlet draws in, over many frames. */
export class ScreenMeter {
  private left = Number.POSITIVE_INFINITY;
  private top = Number.POSITIVE_INFINITY;
  private right = -1;
  private bottom = -1;
  private room = { width: 1, height: 1 };
  private last: Picture | null = null;

  /** `null` if every frame was flat. */
  get use(): ScreenUse | null {
    if (this.right < 0) return null;
    const [width, height] = [this.right - this.left + 1, this.bottom - this.top + 1];
    const share = (part: number, whole: number): number => Math.min(1, Math.round((100 * part) / whole) / 100);
    return { width, height, across: share(width, this.room.width), down: share(height, this.room.height) };
  }

  add(picture: Picture, area: Area): void {
    if (picture === this.last) return;
    this.last = picture;
    const { pixels, width: stride } = picture;
    const height = Math.round(area.height * (1 - SOFT_KEY_SHARE));
    this.room = { width: area.width, height };
    for (let y = area.y; y < area.y + height - 1; y++) {
      for (let x = area.x, at = y * stride + x; x < area.x + area.width - 1; x++, at++) {
        // Plain bands and backgrounds have no corners: each block of four pixels is two equal rows or columns.
        const pixel = pixels[at];
        if (pixel === pixels[at + 1] && pixels[at + stride] === pixels[at + stride + 1]) continue;
        if (pixel === pixels[at + stride] && pixels[at + 1] === pixels[at + stride + 1]) continue;
        this.left = Math.min(this.left, x);
        this.right = Math.max(this.right, x);
        this.top = Math.min(this.top, y);
        this.bottom = Math.max(this.bottom, y);
      }
    }
  }
}
