import { encodeImage } from '../../tools/pack/png.ts';

/** The colour of a pixel that has not been drawn. All others are `0xRRGGBB`. */
export const CLEAR = -1;

/** A picture whose pixels are opaque or clear, as every handset can show. Drawing outside it does nothing. */
export class Bitmap {
  readonly pixels: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height).fill(CLEAR);
  }

  /** Makes a picture from rows of characters. One that `inks` lacks is clear. */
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
    return this.holds(x, y) ? this.pixels[y * this.width + x] : CLEAR;
  }

  set(x: number, y: number, color: number): void {
    if (color !== CLEAR && this.holds(x, y)) this.pixels[y * this.width + x] = color;
  }

  /** Asks for the colour of every pixel. `CLEAR` leaves one as it is. */
  paint(colorAt: (x: number, y: number) => number): this {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) this.set(x, y, colorAt(x, y));
    return this;
  }

  draw(source: Bitmap, left: number, top: number): this {
    for (let y = 0; y < source.height; y++) {
      for (let x = 0; x < source.width; x++) this.set(left + x, top + y, source.get(x, y));
    }
    return this;
  }

  crop(left: number, top: number, width: number, height: number): Bitmap {
    return new Bitmap(width, height).paint((x, y) => this.get(left + x, top + y));
  }

  recolored(change: (color: number) => number): Bitmap {
    return new Bitmap(this.width, this.height).paint((x, y) =>
      this.get(x, y) === CLEAR ? CLEAR : change(this.get(x, y)),
    );
  }

  /** A copy with a line round all that is drawn. */
  outlined(color: number): Bitmap {
    const isDrawn = (x: number, y: number) => this.get(x, y) !== CLEAR;
    const touches = (x: number, y: number) =>
      isDrawn(x - 1, y) || isDrawn(x + 1, y) || isDrawn(x, y - 1) || isDrawn(x, y + 1);
    return new Bitmap(this.width, this.height).paint((x, y) => (touches(x, y) ? color : CLEAR)).draw(this, 0, 0);
  }

  enlarged(scale: number): Bitmap {
    const large = new Bitmap(this.width * scale, this.height * scale);
    return large.paint((x, y) => this.get(Math.floor(x / scale), Math.floor(y / scale)));
  }

  toPng(): Uint8Array {
    const pixels = this.pixels.map((color) => (color === CLEAR ? 0 : color | 0xff000000));
    return encodeImage({ width: this.width, height: this.height, pixels });
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}
