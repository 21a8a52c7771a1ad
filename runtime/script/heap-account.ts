import { COSTS } from '../kernel/costs.ts';
import type { System } from '../system/system.ts';

/** The heap cost of the host's record of an image, grid or sound, so that a million tiny ones are not free. */
const HANDLE_BYTES = 64;
/** Measuring walks the whole heap, so routine checks come this far apart, and further as the heap grows. */
const CHECK_INTERVAL_MS = 10;
const BYTES_PER_INTERVAL_MS = 20_000;
/** The average size of an object. */
const OBJECT_BYTES = 100;

/** What the heap account needs from the guest. */
export interface GuestHeap {
  readonly bytesInUse: number;
  collect(): void;
  reachableHandles(): Set<number>;
}

export interface HeapAccountState {
  /** The bytes in use before the suite ran: QuickJS, the library and the suite's compiled code. They are not charged. */
  baselineBytes: number;
  /** The part of the heap's `used` that is in the sandbox. */
  guestBytes: number;
  /** When the next routine check may be made, and whether the guest has run since the last. */
  checkAt: number;
  isCheckPending: boolean;
}

/** Tracks a TypeScript suite's use of the handset's heap: its objects in the sandbox, and its images outside. */
export class HeapAccount {
  state: HeapAccountState = { baselineBytes: 0, guestBytes: 0, checkAt: 0, isCheckPending: false };

  constructor(
    private readonly system: System,
    private readonly guest: GuestHeap,
  ) {}

  /** When a check must be made even if the suite is still asleep. */
  get checkDueAt(): number {
    return this.state.isCheckPending ? this.state.checkAt : Number.POSITIVE_INFINITY;
  }

  setBaseline(): void {
    this.state.baselineBytes = this.guest.bytesInUse;
  }

  freeMemory(): number {
    this.spend(COSTS.scriptMeasure);
    this.measure();
    return this.system.heap.free;
  }

  /** Whether the suite is within its budget, as far as is known without measuring too often. */
  passesRoutineCheck(isForced: boolean, newHandle?: number): boolean {
    const { state } = this;
    const { now } = this.system.clock;
    state.isCheckPending = now < state.checkAt && !isForced;
    if (state.isCheckPending) return true;
    const fits = this.fits(newHandle);
    state.checkAt = now + CHECK_INTERVAL_MS + state.guestBytes / BYTES_PER_INTERVAL_MS;
    return fits;
  }

  /** Whether the heap has room for a resource that the system has just created and charged. If not, it is freed. */
  admit(handle: number): boolean {
    this.spend(COSTS.scriptMeasure);
    const { heap, handles, trace } = this.system;
    heap.charge(HANDLE_BYTES);
    if (this.fits(handle)) return true;
    trace.record({ kind: 'outOfMemory', requestedBytes: new Map(handles.all()).get(handle)?.heapBytes ?? null });
    this.collect();
    return false;
  }

  /** @param newHandle An id that the guest has not yet wrapped in a `Handle`. */
  collect(newHandle?: number): void {
    const { handles } = this.system;
    this.spend(COSTS.scriptCollection);
    this.guest.collect();
    const reachable = this.guest.reachableHandles();
    if (newHandle) reachable.add(newHandle);
    this.state.guestBytes = this.guestBytes();
    this.system.collected(this.state.guestBytes + handles.keepOnly(reachable) + reachable.size * HANDLE_BYTES);
  }

  /** Brings the heap's `used` up to date. */
  measure(): void {
    const { heap } = this.system;
    const outside = heap.used - this.state.guestBytes;
    this.state.guestBytes = this.guestBytes();
    heap.collected(outside + this.state.guestBytes);
  }

  private fits(newHandle?: number): boolean {
    const { heap } = this.system;
    this.measure();
    if (heap.used > heap.budget) this.collect(newHandle);
    return heap.used <= heap.budget;
  }

  private guestBytes(): number {
    return Math.max(0, this.guest.bytesInUse - this.state.baselineBytes);
  }

  private spend(fixedCost: number): void {
    this.system.clock.spend(fixedCost + this.state.guestBytes / OBJECT_BYTES);
  }
}
