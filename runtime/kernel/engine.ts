import type { ApiInput } from './api-input.ts';
import type { Reviser } from './graph-codec.ts';
import type { UserInput } from './input.ts';
import type { Probe } from './probe.ts';
import type { Failure } from './trace.ts';

export const LIFECYCLE_CALLS = [
  'constructor',
  'startApp',
  'pauseApp',
  'destroyApp(false)',
  'destroyApp(true)',
] as const;
export type LifecycleCall = (typeof LIFECYCLE_CALLS)[number];

/** What a running MIDlet tells the application manager. */
export type Notice =
  | { kind: 'returned'; call: LifecycleCall }
  /** `refused` says that the exception is a `MIDletStateChangeException`. */
  | { kind: 'threw'; call: LifecycleCall; failure: Failure; refused: boolean }
  | { kind: 'notifyPaused' | 'notifyDestroyed' | 'resumeRequest' }
  /** The engine cannot continue: the suite exceeded a limit, or the handset has a bug. */
  | { kind: 'halted'; failure: Failure };

/** What the handset must know of a suite that a debugger can stop. */
export interface Debugged {
  /** While this is true, `Engine.run` does nothing. */
  readonly isStopped: boolean;
  /** Whether the last `Engine.run` was cut short. Nothing else may happen to the suite until another has finished it. */
  readonly isMidStep: boolean;
  /** Lets the suite run on, never to be stopped again. */
  release(): void;
}

/** Runs one MIDlet for the application manager. It reports back by adding notices to its `System`. */
export interface Engine {
  /** Starts a lifecycle callback. It runs, with everything else, in `run`. */
  call(call: LifecycleCall): void;
  /** Gives the MIDlet the screen and the keypad, or takes them away. */
  setForeground(foreground: boolean): void;
  input(input: UserInput): void;
  /** Gives an input to the suite's optional APIs, even in the background. Only a Java suite has any. */
  receive?(input: ApiInput): void;
  /**
   * Runs or sleeps until about `limit` on the handset's clock, or until there is a notice if that is sooner. The choice
   * of limits has no effect on what the suite does.
   */
  run(limit: number): void;
  /** Runs the garbage collector, at the usual cost. */
  collect(): void;
  /** The probe is created on first use, and lasts until `closeProbe`. */
  readonly probe: Probe;
  closeProbe(): void;
  /** Set for a Java suite that runs under a debugger. */
  readonly debuggee?: Debugged | null;
  /** Everything that the engine holds between two calls of `run`. */
  snapshot(): Uint8Array;
  /**
   * Resumes from a snapshot, which may be from an earlier release or a stranger. It throws if that cannot be done.
   * The engine must be new, and for the same suite.
   */
  restore(snapshot: Uint8Array, revisers?: readonly Reviser[]): void;
}
