/**
 * A shape as runs of pixels, which do not overlap. Tracing a shape, cutting it and painting it are separate loops over
 * such a list, because that is much quicker than a call for each run.
 */
export interface Spans {
  /** Three for each span: a row within the clip, and its first and last columns. These are not clipped. */
  readonly values: Int32Array;
  /** How many of the values are used. */
  readonly length: number;
  /** Columns count from here, so that they fit in 32 bits wherever the shape is. */
  readonly x: number;
}

/** Writes a span at an index of the values, and returns the index of the next. */
export function putSpan(values: Int32Array, index: number, y: number, first: number, last: number): number {
  const at = index & 0x3fffffff;
  values[at] = y;
  values[at + 1] = first;
  values[at + 2] = last;
  return at + 3;
}
