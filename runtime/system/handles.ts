/** Something held for a suite. It is plain data, so that it can go into a snapshot. */
export interface Held {
  /** Tells apart the kinds of thing held, such as `surface` and `sound`. */
  readonly kind: string;
  /** What it counts for in the suite's heap. */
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

  /** Frees all but the given things, and returns what those count for in the heap. */
  keepOnly(reachable: ReadonlySet<number>): number {
    let bytes = 0;
    for (const [id, thing] of this.held) {
      if (reachable.has(id)) bytes += thing.heapBytes;
      else this.held.delete(id);
    }
    return bytes;
  }
}
