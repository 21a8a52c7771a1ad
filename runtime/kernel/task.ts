/** Work that yields every few milliseconds. */
export type Steps<Result> = Generator<void, Result>;

/** Work that a host can spread between frames. What a step throws ends the work, and is thrown by `finish`. */
export class Task<Result> {
  private ending: { result: Result } | { error: unknown } | null = null;

  constructor(private readonly steps: Steps<Result>) {}

  /** Returns false if there was nothing left to do. */
  step(): boolean {
    if (this.ending) return false;
    try {
      const { done, value } = this.steps.next();
      if (done) this.ending = { result: value };
    } catch (error) {
      this.ending = { error };
    }
    return true;
  }

  /** Does whatever is left. */
  finish(): Result {
    while (!this.ending) this.step();
    if ('error' in this.ending) throw this.ending.error;
    return this.ending.result;
  }
}
