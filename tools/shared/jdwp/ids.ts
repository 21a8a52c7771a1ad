import type { Debuggee, Field, JavaClass, JavaObject, Method, Reference } from '../../../runtime/debug.ts';

/** Gives things numbers from 1, and keeps them alive while they have one. */
class IdTable<Thing> {
  private readonly entries = new Map<Thing, { id: number; sent: number }>();
  private readonly things = new Map<number, Thing>();
  private lastId = 0;

  /** Call this once for each time that the id is sent. */
  idOf(thing: Thing): number {
    const entry = this.entries.get(thing) ?? { id: ++this.lastId, sent: 0 };
    entry.sent++;
    this.entries.set(thing, entry);
    this.things.set(entry.id, thing);
    return entry.id;
  }

  get(id: number): Thing | undefined {
    return this.things.get(id);
  }

  /** Forgets an id, once the debugger has given it back as often as it was sent. */
  release(id: number, count: number): void {
    const thing = this.things.get(id) as Thing;
    const entry = this.entries.get(thing);
    if (entry) entry.sent -= count;
    if (!entry || entry.sent > 0) return;
    this.entries.delete(thing);
    this.things.delete(id);
  }
}

/** The ids that one debugger knows. */
export class Ids {
  readonly objects = new IdTable<Reference>();
  readonly classes = new IdTable<JavaClass>();
  readonly methods = new IdTable<Method>();
  readonly fields = new IdTable<Field>();
  /** CLDC has no thread groups, and debuggers expect every thread to be in one. */
  readonly threadGroup: JavaObject;

  constructor(readonly heap: Debuggee['heap']) {
    this.threadGroup = heap.newObject('Object');
  }
}
