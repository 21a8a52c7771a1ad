import { encodeImage } from '../../tools/pack/png.ts';

/** The colour of a pixel that has not been drawn. An opaque colour is `0xRRGGBB`. */
export const CLEAR = -1;

/** A colour, or a function that gives one for each pixel. `CLEAR` leaves a pixel as it is. */
export type Paint = number | ((x: number, y: number) => number);

/** A translucent colour has its transparency in the top byte, which is zero in an opaque one. */
export function translucent(color: number, alpha: number): number {
  return ((255 - alpha) << 24) | color;
}

export function isOpaque(color: number): boolean {
  return color >>> 24 === 0;
}

/**
 * The image that all the games' art is drawn on. Drawing replaces pixels without blending, and does nothing outside the
 * image. Coordinates are rounded, and are relative to an origin, such as the point that a sprite stands on.
 */
export class Bitmap {
  readonly pixels: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly originX = 0,
    readonly originY = 0,
  ) {
    this.pixels = new Int32Array(width * height).fill(CLEAR);
  }

  /** Makes an image from rows of characters. A character that is not in `inks` is clear. */
  static fromRows(rows: readonly string[], inks: Readonly<Record<string, number>>): Bitmap {
    return new Bitmap(rows[0].length, rows.length).paint((x, y) => inks[rows[y][x]] ?? CLEAR);
  }

  /** Lays frames of one size out in rows, as `Sprite` and `TiledLayer` number them. */
  static sheet(frames: readonly Bitmap[], across = frames.length): Bitmap {
    const [{ width, height }] = frames;
    const sheet = new Bitmap(width * across, height * Math.ceil(frames.length / across));
    for (const [n, frame] of frames.entries()) sheet.draw(frame, (n % across) * width, Math.floor(n / across) * height);
    return sheet;
  }

  get(x: number, y: number): number {
    const index = this.indexOf(x, y);
    return index < 0 ? CLEAR : this.pixels[index];
  }

  set(x: number, y: number, paint: Paint): this {
    const color = typeof paint === 'number' ? paint : paint(x, y);
    const index = this.indexOf(x, y);
    if (color !== CLEAR && index >= 0) this.pixels[index] = color;
    return this;
  }

  rect(left: number, top: number, width: number, height: number, paint: Paint): this {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.set(left + x, top + y, paint);
    return this;
  }

  /** Paints every pixel. */
  paint(paint: Paint): this {
    return this.rect(-this.originX, -this.originY, this.width, this.height, paint);
  }

  /** Draws another image, with its origin at a point. */
  draw(source: Bitmap, x = 0, y = 0): this {
    const { originX, originY, width, height } = source;
    return this.rect(x - originX, y - originY, width, height, (px, py) => source.get(px - x, py - y));
  }

  /** An empty image of the same class, size and origin. */
  blank(): this {
    const SameClass = this.constructor as new (...size: number[]) => this;
    return new SameClass(this.width, this.height, this.originX, this.originY);
  }

  crop(left: number, top: number, width: number, height: number): Bitmap {
    return new Bitmap(width, height).paint((x, y) => this.get(left + x, top + y));
  }

  /** A copy with each drawn pixel changed. */
  recolored(change: (color: number, x: number, y: number) => number): this {
    return this.blank().paint((x, y) => (this.get(x, y) === CLEAR ? CLEAR : change(this.get(x, y), x, y)));
  }

  /** A copy with a line round all that is drawn. A function chooses the line's colour from the colour beside it. */
  outlined(color: number | ((beside: number) => number)): this {
    const line = this.blank().paint((x, y) => {
      const neighbors = [this.get(x, y - 1), this.get(x - 1, y), this.get(x + 1, y), this.get(x, y + 1)];
      const beside = neighbors.find((neighbor) => neighbor !== CLEAR);
      if (beside === undefined) return CLEAR;
      return typeof color === 'number' ? color : color(beside);
    });
    return line.draw(this);
  }

  toPng(): Uint8Array {
    const pixels = this.pixels.map((color) => (color === CLEAR ? 0 : color ^ 0xff000000));
    return encodeImage({ width: this.width, height: this.height, pixels });
  }

  private indexOf(x: number, y: number): number {
    const column = Math.round(x) + this.originX;
    const row = Math.round(y) + this.originY;
    return column >= 0 && column < this.width && row >= 0 && row < this.height ? row * this.width + column : -1;
  }
}
