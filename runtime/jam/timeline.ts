import type { Clock } from '../kernel/clock.ts';
import type { Debugged } from '../kernel/engine.ts';
import type { Input } from '../kernel/input.ts';
import type { ApplicationManager } from './manager.ts';

/** The longest handset time for which a MIDlet's writes and events are buffered, however long the span that is run. */
const FLUSH_INTERVAL_MS = 10_000;

export interface TimelineState {
  /** How far the host has asked time to advance. The clock may be a slice ahead. */
  now: number;
  /** Inputs yet to happen, earliest first. */
  inputs: { at: number; input: Input }[];
}

export interface TimelineHooks {
  beforeStep(): void;
  /** All writes so far are in storage, so the events that followed them may be published. */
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
    if (!this.isInDebugger) state.now += ms;
    let flushAt = clock.now + FLUSH_INTERVAL_MS;
    while (!this.debuggee?.isStopped && (clock.now < state.now || this.debuggee?.isMidStep)) {
      if (clock.now >= flushAt) {
        await this.flushOrStop();
        flushAt = clock.now + FLUSH_INTERVAL_MS;
      }
      while (state.inputs[0]?.at <= clock.now && !this.debuggee?.isMidStep) {
        const [{ input, at }] = state.inputs.splice(0, 1);
        await manager.receive(input, at);
      }
      if (manager.nextPushAt <= clock.now) await manager.servePush();
      const wasRunning = this.isRunning;
      this.hooks.beforeStep();
      manager.step(Math.min(state.now, wasRunning ? flushAt : state.now, state.inputs[0]?.at ?? state.now));
      if (stopAtEnd && wasRunning && !this.isRunning) state.now = clock.now;
    }
    await this.flush();
  }

  /** Presses the red key, and runs until the MIDlet is gone. */
  async endMidlet(): Promise<void> {
    this.debuggee?.release();
    if (this.isInDebugger) await this.run(0, true);
    if (!this.isRunning) return;
    await this.manager.receive({ kind: 'end' }, this.state.now);
    await this.run(Number.MAX_SAFE_INTEGER, true);
  }

  /** Whether a debugger has stopped the suite, or did so in a span that is not finished. No more time is then added. */
  get isInDebugger(): boolean {
    return Boolean(this.debuggee?.isStopped || this.debuggee?.isMidStep);
  }

  get debuggee(): Debugged | null {
    return (this.isRunning && this.manager.currentRun?.engine.debuggee) || null;
  }

  private get isRunning(): boolean {
    return this.manager.currentRun?.lifecycle.isOver === false;
  }

  private async flush(): Promise<void> {
    await this.manager.store();
    this.hooks.afterStoring();
  }

  /** If storage refuses a write, the rest of the span is abandoned, and time stops at the handset's clock. */
  private async flushOrStop(): Promise<void> {
    try {
      await this.flush();
    } catch (error) {
      this.state.now = this.clock.now;
      throw error;
    }
  }
}
