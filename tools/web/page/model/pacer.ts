/** The most handset time in one step. */
const MAX_STEP_MS = 50;
/**
 * A delay up to this long, such as a slow device's for a rewind snapshot, is made up over the next steps. A longer one is
 * dropped, so that a game never races after a stall.
 */
const MAX_HITCH_MS = 150;
/** How far the phone may run ahead of real time to respond to an input: one frame of a 60 Hz display. */
const LEAD_MS = 1000 / 60;

/**
 * Keeps the phone in step with real time, by one step for each animation frame.
 * A hidden tab gets no animation frames, so there the phone stands still.
 */
export class Pacer {
  /** The real time that the phone has been run up to. */
  private reached = 0;
  private request: number | null = null;
  private isStepping = false;
  private isHurried = false;

  /** @param step Runs the phone for so many milliseconds. It never rejects, and no two calls overlap. */
  constructor(private readonly step: (ms: number) => Promise<void>) {}

  start(): void {
    if (this.request !== null) return;
    this.reached = performance.now();
    this.request = requestAnimationFrame(this.onFrame);
  }

  stop(): void {
    if (this.request !== null) cancelAnimationFrame(this.request);
    this.request = null;
  }

  /** Runs the next frame's step now, so that the response to an input is ready when that frame is drawn. */
  hurry(): void {
    this.isHurried = this.isStepping;
    void this.runTo(performance.now() + LEAD_MS);
  }

  private readonly onFrame = (time: number): void => {
    this.request = requestAnimationFrame(this.onFrame);
    void this.runTo(time);
  };

  private async runTo(time: number): Promise<void> {
    if (this.request === null || this.isStepping || time <= this.reached) return;
    const behind = time - this.reached;
    const ms = Math.min(behind, MAX_STEP_MS);
    this.reached = behind > MAX_HITCH_MS ? time : this.reached + ms;
    this.isStepping = true;
    await this.step(ms);
    this.isStepping = false;
    if (this.isHurried) this.hurry();
  }
}
