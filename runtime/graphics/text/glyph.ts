/** The picture of a character. */
export interface Glyph {
  readonly advance: number;
  /** From the pen to the first column. */
  readonly left: number;
  /** How many of the rows are above the baseline. */
  readonly ascent: number;
  readonly width: number;
  readonly height: number;
  /** Rows from the top: 1 for ink. */
  readonly ink: Uint8Array;
  /** The same ink for drawing, as `row << 16 | column`. */
  readonly points: Int32Array;
}

export type GlyphBox = Omit<Glyph, 'ink' | 'points'>;

export function glyphOf(box: GlyphBox, isInk: (x: number, y: number) => boolean): Glyph {
  const { advance, left, ascent, width, height } = box;
  const ink = new Uint8Array(width * height);
  const points: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isInk(x, y)) continue;
      ink[y * width + x] = 1;
      points.push((y << 16) | x);
    }
  }
  return { advance, left, ascent, width, height, ink, points: Int32Array.from(points) };
}

export function inkAt({ width, height, ink }: Glyph, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && ink[y * width + x] === 1;
}
