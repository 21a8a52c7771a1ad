/** An array to work in, which saves making one for each shape. Nothing in it lasts from one shape to the next. */
export class Scratch {
  private values = new Int32Array(0);

  /** Returns at least `length` elements, with any values. */
  take(length: number): Int32Array {
    if (length > this.values.length) this.values = new Int32Array(2 * length);
    return this.values;
  }
}
