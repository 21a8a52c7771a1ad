/** How the Worker keeps the page informed of a debugger, under `jamjar dev --debug`. */

export type DebugStatus =
  /** `free` runs with no debugger, and `none` is no Java suite at all. */
  | { kind: 'none' | 'waiting' | 'free' | 'running' }
  /** `place` is a line of a stack trace, unless no code of the suite was running. */
  | { kind: 'stopped'; place: string | null };

export interface DebugPage {
  show(status: DebugStatus): void;
  /** Asks for a step now. A page that the user's IDE hides gets no animation frames. */
  hurry(): void;
}

export interface DebugApi {
  /** From now on, debuggers can attach to each Java suite that is launched. */
  enableDebugging(page: DebugPage): Promise<void>;
  /** Starts the suite that is waiting for a debugger. One can still attach later. */
  runWithoutDebugger(): Promise<void>;
}
