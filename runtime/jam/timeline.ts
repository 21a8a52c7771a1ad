import type { Clock } from '../kernel/clock.ts';
import type { Input } from '../kernel/input.ts';
import type { ApplicationManager } from './manager.ts';

/** The most of a MIDlet's time for which its writes and events are held, however long the span that is run. */
const SETTLE_MS = 10_000;

export interface TimelineState {
  /** How far the host has asked time to advance. The clock may be a slice ahead. */
  now: number;
  /** Inputs yet to happen, earliest first. */
  inputs: { at: number; input: Input }[];
}

export interface TimelineHooks {
  beforeStep(): void;
  /** All that was written so far is in storage, so what came after it may be shown. */
  afterStoring(): void;
}

/** Moves a handset through time, making each input happen when it is due. */
export class Timeline {
  state: TimelineState = { now: 0, inputs: [] };

  constructor(
    private readonly clock: Clock,
    private readonly manager: ApplicationManager,
    private readonly hooks: TimelineHooks,
  ) {}

  /** A time that has passed means now. */
  schedule(time: number, input: Input): void {
    const { inputs, now } = this.state;
    const at = Math.max(now, time);
    inputs.splice(inputs.findLastIndex((earlier) => earlier.at <= at) + 1, 0, { at, input });
  }

  async run(ms: number, stopAtEnd: boolean): Promise<void> {
    const { manager, state, clock } = this;
    await manager.store();
    state.now += ms;
    let settleAt = clock.now + SETTLE_MS;
    while (clock.now < state.now) {
      if (clock.now >= settleAt) {
        await this.settleOrStop();
        settleAt = clock.now + SETTLE_MS;
      }
      while (state.inputs[0]?.at <= clock.now) {
        const [{ input, at }] = state.inputs.splice(0, 1);
        await manager.receive(input, at);
      }
      const wasRunning = this.isRunning;
      this.hooks.beforeStep();
      manager.step(Math.min(state.now, wasRunning ? settleAt : state.now, state.inputs[0]?.at ?? state.now));
      if (stopAtEnd && wasRunning && !this.isRunning) state.now = clock.now;
    }
    await this.settle();
  }

  /** Presses the red key, and runs until the MIDlet is gone. */
  async endMidlet(): Promise<void> {
    if (!this.isRunning) return;
    await this.manager.receive({ kind: 'end' }, this.state.now);
    await this.run(Number.MAX_SAFE_INTEGER, true);
  }

  private get isRunning(): boolean {
    return this.manager.currentRun?.lifecycle.isOver === false;
  }

  private async settle(): Promise<void> {
    await this.manager.store();
    this.hooks.afterStoring();
  }

  /** If storage refuses, the rest of the span is given up, and time stands where the handset does. */
  private async settleOrStop(): Promise<void> {
    try {
      await this.settle();
    } catch (error) {
      this.state.now = this.clock.now;
      throw error;
    }
  }
}
