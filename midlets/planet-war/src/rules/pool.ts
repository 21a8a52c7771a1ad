/** An object pool. Released objects are reused, so that play allocates nothing. */
export class Pool<Item> {
  /** The items in use. Iterate backwards if you release any in the loop. */
  readonly live: Item[] = [];
  private readonly spare: Item[] = [];

  constructor(private readonly create: () => Item) {}

  /** The item still has the values of its last use. */
  take(): Item {
    const item = this.spare.pop() ?? this.create();
    this.live.push(item);
    return item;
  }

  /** The last item takes the place of the one at `index`. */
  release(index: number): void {
    const { live } = this;
    this.spare.push(live[index]);
    live[index] = live[live.length - 1];
    live.pop();
  }

  releaseAll(): void {
    while (this.live.length > 0) this.release(0);
  }
}
