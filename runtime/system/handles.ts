/** An image, grid or sound that the system holds for a suite. It is plain data, so that it can go into a snapshot. */
export interface Resource {
  /** The kind of resource, such as `surface` or `sound`. */
  readonly kind: string;
  /** The bytes that it is charged in the suite's heap. */
  readonly heapBytes: number;
}

/** The images and sounds that the system holds for a suite, which knows them only by number. */
export class Handles {
  /** Grows whenever an id may have lost its resource. Until then, what `get` returned may be kept. */
  revision = 0;
  private resources = new Map<number, Resource>();
  private lastId = 0;

  /** Returns a new id, above zero. Charging the heap is the caller's job. */
  add(resource: Resource): number {
    this.resources.set(++this.lastId, resource);
    return this.lastId;
  }

  get<Kind extends Resource>(id: number, kind: Kind['kind']): Kind {
    const resource = this.resources.get(id);
    if (resource?.kind !== kind) throw new Error(`Handle ${id} is not a ${kind}`);
    return resource as Kind;
  }

  all(): ReadonlyMap<number, Resource> {
    return this.resources;
  }

  release(id: number): void {
    this.resources.delete(id);
    this.revision++;
  }

  /** Frees every resource that is not reachable, and returns the heap bytes of the rest. */
  keepOnly(reachable: ReadonlySet<number>): number {
    let bytes = 0;
    for (const [id, resource] of this.resources) {
      if (reachable.has(id)) bytes += resource.heapBytes;
      else this.release(id);
    }
    return bytes;
  }

  save(): object {
    return { resources: this.resources, lastId: this.lastId };
  }

  restore(state: object): void {
    Object.assign(this, state, { revision: this.revision + 1 });
    // A surface's pixels can move, so nothing else may hold it, as a part of an altered state could.
    this.resources = new Map(Array.from(this.resources, ([id, resource]) => [id, { ...resource }]));
  }
}
