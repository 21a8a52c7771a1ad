/** An image, grid or sound that the system holds for a suite. It is plain data, so that it can go into a snapshot. */
export interface Held {
  /** The kind of resource, such as `surface` or `sound`. */
  readonly kind: string;
  /** The bytes that it is charged in the suite's heap. */
  readonly heapBytes: number;
}

/** The images and sounds that the system holds for a suite, which knows them only by number. */
export class Handles {
  private readonly held = new Map<number, Held>();
  private lastId = 0;

  /** Returns a new id, above zero. Charging the heap is the caller's job. */
  add(thing: Held): number {
    this.held.set(++this.lastId, thing);
    return this.lastId;
  }

  get<Thing extends Held>(id: number, kind: Thing['kind']): Thing {
    const thing = this.held.get(id);
    if (thing?.kind !== kind) throw new Error(`Handle ${id} is not a ${kind}`);
    return thing as Thing;
  }

  all(): ReadonlyMap<number, Held> {
    return this.held;
  }

  release(id: number): void {
    this.held.delete(id);
  }

  /** Frees every resource that is not reachable, and returns the heap bytes of the rest. */
  keepOnly(reachable: ReadonlySet<number>): number {
    let bytes = 0;
    for (const [id, thing] of this.held) {
      if (reachable.has(id)) bytes += thing.heapBytes;
      else this.held.delete(id);
    }
    return bytes;
  }
}
