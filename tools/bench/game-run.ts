/** The interface between game-in-page.ts and the page that it drives. */
import type { Input, Profile } from '../../runtime/index.ts';

export interface GameRun {
  readonly jarPath: string;
  readonly profile: Profile;
  readonly inputs: readonly { at: number; input: Input }[];
  readonly attributes: readonly [string, string][];
  /** The handset's time at which the scene starts. */
  readonly fromMs: number;
}

export interface Timings {
  readonly realMs: number;
  readonly handsetMs: number;
  /** The real time at which each new frame was put on the canvas. */
  readonly shownAt: readonly number[];
  /** Real time that the phone spent on its steps. */
  readonly busyMs: number;
}

/** The input latency of one key press. */
export interface Answer {
  /**
   * 1 if it is the MIDlet's next frame, not counting any in a step that the page had asked for before it had the key.
   */
  readonly frames: number;
  /** Real time, from the browser's stamp on the key's event to the animation frame that shows it. */
  readonly ms: number;
}

export interface GamePage {
  /** Launches the suite and plays up to the scene, as fast as it can. */
  prepare(run: GameRun, options: { inWorker: boolean }): Promise<void>;
  /** Plays on in real time. */
  play(realMs: number): Promise<Timings>;
  /** Rewinds to the start of the scene, with no key held or pending, and plays on in real time. */
  beginTrial(): Promise<void>;
  /** Resolves to `null` if the key that was pressed meanwhile changed nothing that was shown. */
  endTrial(): Promise<Answer | null>;
}
