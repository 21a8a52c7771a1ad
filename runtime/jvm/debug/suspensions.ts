import type { GreenThread } from '../threads/green-thread.ts';

/**
 * Counts how often each thread has been suspended. The handset has one clock, so one suspended thread stops them all,
 * and a thread that is resumed for a step takes all the others with it.
 */
export class Suspensions {
  private counts = new WeakMap<GreenThread, number>();
  /** The count of a thread that has none of its own yet. */
  private common = 0;
  /** The counts that do not stop the handset, while a step lasts. */
  private overridden = new Map<GreenThread, number>();

  /** @param threads The threads that are alive. */
  constructor(private readonly threads: () => readonly GreenThread[]) {}

  get stopsHandset(): boolean {
    return this.threads().some((thread) => this.countOf(thread) > (this.overridden.get(thread) ?? 0));
  }

  countOf(thread: GreenThread): number {
    return this.counts.get(thread) ?? this.common;
  }

  /** Suspends or resumes one thread, or with `null` all of them. */
  add(change: 1 | -1, thread: GreenThread | null): void {
    for (const each of thread ? [thread] : this.threads()) {
      this.counts.set(each, Math.max(0, this.countOf(each) + change));
    }
    if (!thread) this.common = Math.max(0, this.common + change);
  }

  override(isOverridden: boolean): void {
    this.overridden = new Map(isOverridden ? this.threads().map((thread) => [thread, this.countOf(thread)]) : []);
  }

  clear(): void {
    this.counts = new WeakMap();
    this.common = 0;
    this.override(false);
  }
}
