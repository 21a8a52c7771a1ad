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
}

export type GlyphBox = Omit<Glyph, 'ink'>;

export function glyphOf(box: GlyphBox, isInk: (x: number, y: number) => boolean): Glyph {
  const { advance, left, ascent, width, height } = box;
  const ink = new Uint8Array(width * height).map((_, at) => Number(isInk(at % width, Math.floor(at / width))));
  return { advance, left, ascent, width, height, ink };
}

export function inkAt({ width, height, ink }: Glyph, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && ink[y * width + x] === 1;
}
