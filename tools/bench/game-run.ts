/** What game-frame-rate.ts and the page that it drives say to each other. */
import type { Input, Profile } from '../../runtime/index.ts';

export interface GameRun {
  readonly jarPath: string;
  readonly assetPaths: readonly string[];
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
  /** Real time spent running the handset, mixing its sound and drawing. */
  readonly busyMs: number;
}

export interface GamePage {
  /** Launches the suite and plays up to the scene, as fast as it can. */
  prepare(run: GameRun): Promise<void>;
  /** Plays on in real time. */
  play(realMs: number): Promise<Timings>;
}
