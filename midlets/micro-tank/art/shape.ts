/** The `0xRRGGBB` of each pixel, or `null` where there is none. */
export type Shape = (x: number, y: number) => number | null;

export function outlined(shape: Shape, color: number): Shape {
  return (x, y) => {
    const neighbours = [shape(x - 1, y), shape(x + 1, y), shape(x, y - 1), shape(x, y + 1)];
    return shape(x, y) ?? (neighbours.some((neighbour) => neighbour !== null) ? color : null);
  };
}

/** A picture typed as rows of letters. A letter that is not in the palette is clear. */
export function typed(palette: Record<string, number>, picture: string): Shape {
  const rows = picture.trim().split(/\s+/);
  return (x, y) => palette[rows[y]?.[x]] ?? null;
}
