import type { Handset } from '../../../runtime/index.ts';

/** The real time of play between two states. With the time that one takes to store, it stays under five seconds. */
const INTERVAL_MS = 3000;
/** The first state after a launch or a jump comes sooner, but leaves the first frames alone. */
const FIRST_MS = 1000;
/** How long a state that is due waits for a step with time to spare. */
const MAX_WAIT_MS = 200;

/** Lets the page's next step run. */
const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Stores the running game's state every few seconds of play, so that a later visit can continue it. */
export class Autosave {
  /** Why the last state of the running game was not stored, or `null` if it was. */
  problem: string | null = null;
  private dueInMs = FIRST_MS;
  private isStoring = false;

  constructor(private readonly handset: () => Handset) {}

  /**
   * Call this after each step forwards, with its real time.
   * @param hasTime Whether a capture now is unlikely to delay a frame.
   */
  afterStep(ms: number, hasTime: boolean): void {
    if (!this.handset().running) {
      this.problem = null;
      this.restart();
      return;
    }
    this.dueInMs -= ms;
    if (this.dueInMs > (hasTime ? 0 : -MAX_WAIT_MS) || this.isStoring) return;
    this.isStoring = true;
    // The step's frame does not wait for the capture.
    void pause()
      .then(() => this.store(pause))
      .finally(() => {
        this.isStoring = false;
      });
  }

  /** Call this when the stored state no longer leads to the running game. */
  restart(): void {
    this.dueInMs = FIRST_MS;
  }

  /** Resolves to whether the running game, if any, is now stored. */
  async store(between?: () => Promise<void>): Promise<boolean> {
    const { running, states, isInDebugger } = this.handset();
    if (!running) return true;
    if (running.isEnding || isInDebugger) return false;
    this.dueInMs = INTERVAL_MS;
    try {
      await states.save('resume', between);
      this.problem = null;
    } catch (error) {
      this.problem = (error as Error).message;
    }
    return this.problem === null;
  }
}
