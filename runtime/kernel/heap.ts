/**
 * Tracks a suite's memory use, in the bytes that a real handset would need. Allocations are added as they happen, and a
 * collection replaces the total with what is still reachable. The engine does the collecting.
 */
export class Heap {
  /** Live objects, and garbage not yet collected. */
  used = 0;
  /** Whether an allocation has passed the budget since the last collection. */
  exhausted = false;
  /** The largest such allocation, or 0 if compiled code made it without `charge`. */
  overflowBytes = 0;
  private highest = 0;

  constructor(readonly budget: number) {}

  get free(): number {
    return Math.max(0, this.budget - this.used);
  }

  /** The most that was in use at once, uncollected garbage included. */
  get peak(): number {
    return Math.min(this.budget, Math.max(this.highest, this.used));
  }

  /** Whether a single allocation of this size could succeed after a collection. Ask before the host allocates it. */
  canHold(bytes: number): boolean {
    return bytes <= this.budget;
  }

  /** Counts an allocation. Past the budget the engine collects, and throws `OutOfMemoryError` if that is not enough. */
  charge(bytes: number): void {
    this.used += bytes;
    if (this.used <= this.budget) return;
    this.exhausted = true;
    this.overflowBytes = Math.max(this.overflowBytes, bytes);
  }

  /** Records the result of a collection. */
  collected(liveBytes: number): void {
    this.highest = this.peak;
    this.used = liveBytes;
    this.exhausted = false;
    this.overflowBytes = 0;
  }
}
