import { STEPS_PER_INTERRUPT } from './binary.ts';

/** A prime, so that sampling does not fall into step with a loop. */
export const STEPS_PER_SAMPLE = 499;

/**
 * QuickJS's countdown to its next interrupt. For sampling, it is split into short parts. The interrupt at the end of a
 * part goes only to the sampler, so the other interrupts happen at the same steps as without sampling.
 */
export class StepCounter {
  /** What the countdown would read if it had not been reset since `take`. */
  private counted: number;
  /** The part of the countdown that has not yet been given to QuickJS. */
  private reserve = 0;
  private sampler: (() => void) | null = null;

  /** @param cell The countdown's one word. */
  constructor(private readonly cell: Int32Array) {
    this.counted = cell[0];
  }

  /** How many calls and branches the guest has made since this was last asked. */
  take(): number {
    const left = this.cell[0] + this.reserve;
    const steps = this.counted - left;
    this.counted = left;
    return steps;
  }

  /** Set it back to `null` before the sandbox is saved. */
  setSampler(sampler: (() => void) | null): void {
    this.sampler = sampler;
    this.setCountdown(this.cell[0] + this.reserve);
  }

  /** Called on each of QuickJS's interrupts. Returns false if it was only for the sampler. */
  interrupted(): boolean {
    // A regular expression has its own counter, and interrupts without resetting this one.
    if (this.sampler && this.cell[0] === STEPS_PER_INTERRUPT) {
      const { reserve } = this;
      this.setCountdown(reserve || STEPS_PER_INTERRUPT);
      this.sampler();
      if (reserve > 0) return false;
    }
    this.counted += STEPS_PER_INTERRUPT;
    return true;
  }

  private setCountdown(left: number): void {
    this.reserve = this.sampler ? Math.floor(Math.max(0, left - 1) / STEPS_PER_SAMPLE) * STEPS_PER_SAMPLE : 0;
    this.cell[0] = left - this.reserve;
  }
}
