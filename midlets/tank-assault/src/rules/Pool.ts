/** An object pool. The objects in use are the first `count` of `items`. */
export class Pool<Item> {
  readonly items: Item[];
  count = 0;

  constructor(size: number, make: () => Item) {
    this.items = Array.from({ length: size }, make);
  }

  get room(): number {
    return this.items.length - this.count;
  }

  /** An item as its last use left it, or `null` if all are in use. */
  take(): Item | null {
    return this.count < this.items.length ? this.items[this.count++] : null;
  }

  /** The last item in use takes its place, so a loop that releases items must run backwards. */
  release(index: number): void {
    const item = this.items[index];
    this.items[index] = this.items[--this.count];
    this.items[this.count] = item;
  }
}
