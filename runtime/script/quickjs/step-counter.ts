import { STEPS_PER_INTERRUPT } from './binary.ts';

/** It is prime, so that it keeps step with no loop. */
export const STEPS_PER_SAMPLE = 499;

/**
 * QuickJS's countdown to its next interrupt. For sampling, it is dealt out in short parts. The end of a part is an
 * interrupt that only the sampler hears of, so the others come where they would have.
 */
export class StepCounter {
  /** What the countdown would read if it had not been wound up since `take`. */
  private counted: number;
  /** The parts that have not been dealt out. */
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
    this.deal(this.cell[0] + this.reserve);
  }

  /** Called on each of QuickJS's interrupts. Returns false if it was only for the sampler. */
  interrupted(): boolean {
    // A regular expression has a count of its own, and interrupts without winding this one up.
    if (this.sampler && this.cell[0] === STEPS_PER_INTERRUPT) {
      const { reserve } = this;
      this.deal(reserve || STEPS_PER_INTERRUPT);
      this.sampler();
      if (reserve > 0) return false;
    }
    this.counted += STEPS_PER_INTERRUPT;
    return true;
  }

  private deal(left: number): void {
    this.reserve = this.sampler ? Math.floor(Math.max(0, left - 1) / STEPS_PER_SAMPLE) * STEPS_PER_SAMPLE : 0;
    this.cell[0] = left - this.reserve;
  }
}
