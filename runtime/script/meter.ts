import { COSTS } from '../kernel/costs.ts';
import type { System } from '../system/system.ts';
import { runaway } from './halt.ts';

/** The most work in one turn, in bytecodes: 30 million of the guest's calls and branches, or 6,000 screens of pixels. */
const TURN_BUDGET = 60_000_000;

/** Charges the guest's work to the handset's clock, and ends a turn that will not end by itself. */
export class Meter {
  /** When the turn's budget runs out, on the handset's clock. */
  private deadline = Number.POSITIVE_INFINITY;

  constructor(private readonly system: System) {
    // Waiting for the display does not count as work. A guest cannot be suspended, so all of its threads wait.
    system.blockCaller = (until) => {
      this.deadline += until - system.clock.now;
      system.clock.skipTo(until);
    };
  }

  get isOverdue(): boolean {
    return this.system.clock.now > this.deadline;
  }

  beginTurn(): void {
    const { clock, profile } = this.system;
    clock.refuel();
    this.deadline = clock.now + (TURN_BUDGET * 1000) / profile.speed.bytecodesPerSecond;
  }

  spendSteps(steps: number): void {
    this.spend(steps * COSTS.scriptStep);
  }

  /** As `spendSteps`, but it is left to the caller to end an overdue turn. */
  countSteps(steps: number): void {
    this.system.clock.spend(steps * COSTS.scriptStep);
  }

  spend(work: number): void {
    this.system.clock.spend(work);
    if (this.isOverdue) throw runaway();
  }
}
