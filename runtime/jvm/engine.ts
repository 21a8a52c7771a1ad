import { OutOfMemoryError } from '../api/java/lang/OutOfMemoryError.ts';
import { receiveInput, setForeground } from '../api/javax/microedition/lcdui/input.ts';
import type { ApiInput } from '../kernel/api-input.ts';
import type { Engine, LifecycleCall } from '../kernel/engine.ts';
import type { Reviser } from '../kernel/graph-codec.ts';
import { Halt } from '../kernel/halt.ts';
import type { UserInput } from '../kernel/input.ts';
import type { System } from '../system/system.ts';
import { enterMachine } from './current.ts';
import type { Debuggee } from './debug/debuggee.ts';
import { runCallback } from './lifecycle-calls.ts';
import { Machine, type MachineOptions } from './machine.ts';
import { JavaProbe } from './probe/probe.ts';
import { restoreMachine, saveMachine } from './snapshot/snapshot.ts';
import { stackTraceOf } from './threads/throwables.ts';

/**
 * How long a lifecycle callback runs without being preempted, unless it waits first. Games show their canvas and only
 * then load what it paints, which works on phones that make these calls on the event thread.
 */
const CALLBACK_NO_PREEMPTION_MS = 500;

/** Runs a MIDlet that is written in Java. */
export class JavaEngine implements Engine {
  readonly machine: Machine;
  private openProbe: JavaProbe | null = null;

  constructor(
    system: System,
    private readonly className: string,
    options: MachineOptions,
  ) {
    this.machine = new Machine(system, options);
    system.blockCaller = (until) => this.machine.scheduler.block('idle', until);
  }

  call(call: LifecycleCall): void {
    const { scheduler, clock } = this.machine;
    // Each callback has a thread of its own, since the one before may never return.
    const thread = scheduler.spawn('main', null, runCallback, { call, className: this.className });
    thread.noPreemptionUntil = clock.now + CALLBACK_NO_PREEMPTION_MS;
  }

  setForeground(foreground: boolean): void {
    this.guarded(() => setForeground(foreground));
  }

  input(input: UserInput): void {
    this.guarded(() => receiveInput(input));
  }

  receive(input: ApiInput): void {
    this.guarded(() => {
      for (const api of this.machine.library.apis) api.receive?.(input);
    });
  }

  run(limit: number): void {
    const { debuggee, scheduler } = this.machine;
    this.guarded(() => (debuggee ?? scheduler).run(limit));
  }

  collect(): void {
    this.guarded(() => this.machine.collector.collect());
  }

  get probe(): JavaProbe {
    this.openProbe ??= new JavaProbe(this.machine);
    return this.openProbe;
  }

  get debuggee(): Debuggee | null {
    return this.machine.debuggee;
  }

  closeProbe(): void {
    this.openProbe?.setSampling(false);
    this.openProbe = null;
  }

  snapshot(): Uint8Array {
    if (this.machine.executor.interrupted) throw new Error('The MIDlet is stopped in a debugger');
    return saveMachine(this.machine);
  }

  restore(snapshot: Uint8Array, revisers: readonly Reviser[] = []): void {
    restoreMachine(this.machine, snapshot, revisers);
  }

  /** Any error in the work, from ill-typed bytecode or a bug of ours, ends the suite and never the handset. */
  private guarded(work: () => void): void {
    const { machine } = this;
    enterMachine(machine);
    try {
      work();
    } catch (error) {
      const stack = stackTraceOf(machine.scheduler.state.running?.stack ?? []);
      const failure =
        error instanceof Halt || error instanceof OutOfMemoryError
          ? { exception: error.name, message: error.message, stack }
          : { exception: 'java.lang.InternalError', message: String(error), stack: [...hostStackOf(error), ...stack] };
      machine.system.notices.push({ kind: 'halted', failure });
    }
  }
}

/** The names of the innermost functions, for a bug report. File paths are left out for the user's privacy. */
function hostStackOf(error: unknown): string[] {
  const names = (error instanceof Error ? (error.stack ?? '') : '').matchAll(/^\s+at (?:new )?([\w$.]+) /gm);
  return [...names].slice(0, 4).map(([, name]) => `jamjar.${name}`);
}
