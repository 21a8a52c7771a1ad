import { COSTS } from '../../kernel/costs.ts';
import { Halt } from '../../kernel/halt.ts';
import type { Machine } from '../machine.ts';
import { Marker } from './marker.ts';

/** What a suite may still allocate after a library object has outgrown the heap, so that its handler can run. */
const HANDLER_RESERVE_BYTES = 2048;
/** A suite that catches its `OutOfMemoryError`s and keeps growing is stopped at this multiple of its budget. */
const RUNAWAY_FACTOR = 3;
/** What the library may hold for a suite outside its heap: the items and text of screens, listeners, parked frames. */
const MAX_LIBRARY_BYTES = 64 * 1024 * 1024;
const GROWTHS_PER_COLLECTION = 50_000;
/** The most live objects that collections visit in the long run, which is more than any phone's did. */
const MAX_OBJECTS_PER_MS = 2000;
/** How far collections may get ahead of that rate. */
const CREDIT_MS = 1000;

interface CollectorState {
  requested: boolean;
  raisedLimit: number;
  growths: number;
  /** When the collections so far would have ended, at `MAX_OBJECTS_PER_MS`. */
  busyUntil?: number;
}

/**
 * Measures how much of the heap is live. The host's own collector frees the objects; this frees what only our tables
 * refer to. Every thread must be suspended, so that its frames can be read.
 */
export class Collector {
  state: CollectorState = { requested: false, raisedLimit: 0, growths: 0 };
  /** The number of the last collection. Like the marks, it starts again in a restored machine. */
  private epoch = 0;

  constructor(private readonly machine: Machine) {}

  get isDue(): boolean {
    return this.state.requested || this.machine.system.heap.exhausted;
  }

  /** Requests a collection before the calling thread continues. */
  request(): void {
    this.state.requested = true;
    this.machine.executor.unwinding = true;
  }

  /** Called when the library is about to hold more memory, so that a suite that never fills its heap is measured too. */
  noteGrowth(): void {
    if (++this.state.growths % GROWTHS_PER_COLLECTION === 0) this.request();
  }

  /** Collects, and returns whether the allocation that triggered the collection, if any, fits in the heap. */
  collect(): boolean {
    const { heap } = this.machine.system;
    const allocating = heap.exhausted;
    const live = this.measure();
    if (live <= heap.budget) this.state.raisedLimit = 0;
    return !allocating || live <= Math.max(heap.budget, this.state.raisedLimit);
  }

  /** Called once an `OutOfMemoryError` has reached its handler, and the failed allocation has been dropped. */
  collectAfterFailure(): void {
    const { budget } = this.machine.system.heap;
    const live = this.measure();
    if (live > budget * RUNAWAY_FACTOR)
      throw new Halt('java.lang.OutOfMemoryError', 'The suite will not stop allocating');
    if (live > budget) this.state.raisedLimit ||= live + HANDLER_RESERVE_BYTES;
  }

  private measure(): number {
    const { strings, identities, system } = this.machine;
    const marker = new Marker(++this.epoch);
    markRoots(this.machine, marker);
    if (marker.libraryBytes > MAX_LIBRARY_BYTES) {
      throw new Halt('java.lang.OutOfMemoryError', 'The suite has given the class library too much to keep');
    }

    for (const weak of marker.weakReferences) if (weak.referent && !marker.isLive(weak.referent)) weak.referent = null;
    strings.sweep(marker.isLive);
    identities.sweep(marker.isLive);
    const live = marker.bytes + system.handles.keepOnly(marker.handles);
    system.collected(live);
    this.charge(marker.objects);
    this.state.requested = false;
    return live;
  }

  /**
   * A collection is nearly free, because many games ask for one in every frame. But it is slow on the host, so a suite
   * that collects again and again with little in between is held to a rate.
   */
  private charge(objects: number): void {
    const { state } = this;
    const { clock } = this.machine;
    const ms = objects / MAX_OBJECTS_PER_MS;
    const startsAt = Math.max(state.busyUntil ?? 0, clock.now);
    state.busyUntil = startsAt + ms;
    const price = objects * COSTS.markedObject;
    clock.spend(startsAt - clock.now > CREDIT_MS ? Math.max(price, clock.workIn(ms)) : price);
  }
}

/** Marks all that the suite can reach. */
export function markRoots({ linker, scheduler, context }: Machine, marker: Marker): void {
  for (const { statics, staticLayout, state } of linker.classes.values()) {
    for (const property of staticLayout.references) marker.markFrom(statics[property]);
    marker.markFrom(state.mirror);
  }
  marker.markFrom(scheduler.state.threads);
  marker.markFrom(context.state.slots);
}
