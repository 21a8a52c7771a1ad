import { Debuggee } from '../../../runtime/debug.ts';
import type { Handset } from '../../../runtime/index.ts';
import { type Connection, DebugSession } from './session.ts';

export interface AgentHost {
  /** Whether a suite that continues from a state waits for a debugger, as one that is launched does. */
  readonly holdsStates: boolean;
  /** Waits for the next debugger to connect. It rejects if the signal aborts first. */
  accept(signal: AbortSignal): Promise<Connection>;
  /** Is called when a run begins or ends, and when a debugger attaches, leaves, suspends or resumes. */
  onChange?(): void;
}

/**
 * Lets debuggers attach to a handset's Java suites, one at a time. To a debugger each run is a virtual machine, which
 * dies when the MIDlet ends or is replaced by a state.
 */
export class DebugAgent {
  private followed: { debuggee: Debuggee; ending: AbortController } | null = null;
  private session: DebugSession | null = null;

  /** Make it before the launch. */
  constructor(
    private readonly handset: Handset,
    private readonly host: AgentHost,
  ) {
    handset.debugWith(Debuggee);
    handset.subscribe(({ kind }) => {
      if (kind === 'launch' || kind === 'jump' || kind === 'end') this.follow(kind !== 'jump' || host.holdsStates);
    });
  }

  get isAttached(): boolean {
    return this.session !== null;
  }

  /** @param holds Whether a new run waits for a debugger. */
  private follow(holds: boolean): void {
    const { debuggee } = this.handset;
    if (debuggee === (this.followed?.debuggee ?? null)) return;
    this.leaveRun();
    if (debuggee) {
      this.followed = { debuggee, ending: new AbortController() };
      debuggee.watchers.add(() => this.host.onChange?.());
      if (!holds) debuggee.detach();
      // If no debugger can come, the suite must not wait for one.
      this.serve(debuggee, this.followed.ending.signal).catch(() => debuggee.detach());
    }
    this.host.onChange?.();
  }

  /** Disconnects any debugger, and lets the present run go on without one. */
  leaveRun(): void {
    this.session?.end();
    this.session = null;
    this.followed?.ending.abort();
    this.followed?.debuggee.release();
  }

  private async serve(debuggee: Debuggee, signal: AbortSignal): Promise<void> {
    for (;;) {
      const session = new DebugSession(debuggee, await this.host.accept(signal));
      if (signal.aborted) return session.end();
      this.session = session;
      const wantsExit = await session.serve();
      if (signal.aborted) return;
      this.session = null;
      if (wantsExit) this.handset.send({ kind: 'end' });
      debuggee.detach();
    }
  }
}
