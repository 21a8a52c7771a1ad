/** Objects that come and go all the time. One that has gone is used again, so play makes no garbage. */
export class Pool<Item> {
  /** Those in use. To release some as you go, walk it backwards. */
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
