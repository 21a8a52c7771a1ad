import { Graphics, type Image } from 'jamjar/midp';
import type { Place } from './sheets.ts';

const TOP_LEFT = Graphics.TOP | Graphics.LEFT;

/** A row of frames on a shared sheet. It has no place of its own, so one serves every body that looks like it. */
export class Strip {
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  private readonly left: number;
  private readonly top: number;

  constructor(
    private readonly sheet: Image,
    place: Place,
  ) {
    [this.left, this.top, this.width, this.height, this.frames] = place;
  }

  /** Draws a frame centred on a point. Frame numbers wrap around. */
  draw(g: Graphics, frame: number, x: number, y: number): void {
    const { width, height } = this;
    const left = this.left + ((frame | 0) % this.frames) * width;
    g.drawRegion(this.sheet, left, this.top, width, height, 0, (x - width / 2) | 0, (y - height / 2) | 0, TOP_LEFT);
  }

  /** For a strip of digits: draws a number centred on a point, with zeros in front up to `places`. */
  drawNumber(g: Graphics, value: number, x: number, y: number, places = 1): void {
    const step = this.width - 1;
    let count = places;
    while (value >= 10 ** count) count++;
    for (let place = 0, rest = value; place < count; place++, rest /= 10) {
      this.draw(g, rest, x + ((count - 1) / 2 - place) * step, y);
    }
  }
}
