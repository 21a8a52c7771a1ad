import type { Debugged } from '../../kernel/engine.ts';
import type { BlockTranslator } from '../compiler/block-translator.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Method } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import type { GreenThread } from '../threads/green-thread.ts';
import type { Throwable } from '../threads/throwables.ts';
import { framesOf, type Location, type StackFrame, topFrameOf } from './frames.ts';
import { HeapView } from './heap-view.ts';
import { Invoker, type Outcome } from './invocation.ts';
import { Step, type StepOptions } from './step.ts';
import { addStop, chargeAsInlined, codeOf, ENTRY, withLocals } from './stops.ts';
import { Suspensions } from './suspensions.ts';
import type { DebugValue } from './values.ts';

/** `ireturn` to `return`. */
const RETURN_OPCODES = [0xac, 0xb1];

export type DebugEvent = { readonly thread: GreenThread } & (
  | { readonly kind: 'threadStart' | 'threadDeath' }
  | { readonly kind: 'classPrepare'; readonly javaClass: JavaClass }
  | { readonly kind: 'methodEntry' | 'step' | 'breakpoint' | 'methodExit'; readonly frame: StackFrame }
  | {
      readonly kind: 'exception';
      readonly frame: StackFrame;
      readonly thrown: Throwable;
      readonly handler: Location | undefined;
    }
);

/** An attached debugger. */
export interface DebugListener {
  /** Compiled code asks this at every stop, so it must be quick. */
  hasBreakpoint(method: Method, offset: number): boolean;
  /** Whether it wants `methodEntry` and `methodExit` for a method. */
  watchesCalls(method: Method, thread: GreenThread): boolean;
  /** Receives events that happen together. To stop there, it suspends a thread before it returns. */
  notify(events: readonly DebugEvent[]): void;
}

/** A Java suite that runs under a debugger. See docs/internals/debugger.md. */
export class Debuggee implements Debugged {
  readonly heap: HeapView;
  /** Whether the suite is yet to start. It waits for a debugger, or for `detach`. */
  isHeld = true;
  isMidStep = false;
  /** Is called whenever `isStopped` may have changed. */
  readonly watchers = new Set<() => void>();
  private isReleased = false;
  private listener: DebugListener | null = null;
  private readonly suspensions = new Suspensions(() => this.threads);
  private readonly steps = new Map<GreenThread, Step>();
  private readonly invoker: Invoker;
  private isInvoking = false;
  /** The offset of the stop at which the running thread is, if it is there only for the debugger. */
  private stop: number | null = null;
  /** The same, from when compiled code decides to stop until it has been parked. */
  private reached: number | null = null;
  /** The rest of the events that belong where the running thread is. */
  private pending: Iterator<DebugEvent[]> | null = null;
  private readonly knownThreads = new Set<GreenThread>();
  private knownClasses = 0;

  constructor(private readonly machine: Machine) {
    this.heap = new HeapView(machine);
    this.invoker = new Invoker(machine);
    machine.debuggee = this;
  }

  get isStopped(): boolean {
    return !this.isReleased && (this.isHeld || this.suspensions.stopsHandset);
  }

  get threads(): readonly GreenThread[] {
    return this.machine.scheduler.state.threads;
  }

  /** The frame in which a debugger has stopped the suite, if it was running one. */
  get stoppedIn(): StackFrame | undefined {
    const { executor, scheduler } = this.machine;
    return executor.interrupted ? topFrameOf(scheduler.current) : undefined;
  }

  /** A suite that was held is now suspended instead. */
  attach(listener: DebugListener): void {
    this.listener = listener;
    this.knownClasses = this.machine.linker.classes.size;
    this.knownThreads.clear();
    for (const thread of this.threads) this.knownThreads.add(thread);
    if (this.isHeld) this.suspensions.add(1, null);
    this.isHeld = false;
    this.onChange();
  }

  /** Lets the suite run freely, until a debugger attaches. */
  detach(): void {
    this.listener = null;
    this.isHeld = false;
    this.steps.clear();
    this.suspensions.clear();
    this.onChange();
  }

  release(): void {
    this.isReleased = true;
    this.detach();
  }

  /** Resolves once the suite is not stopped. */
  async resumed(): Promise<void> {
    let watcher = (): void => {};
    await new Promise<void>((resolve) => {
      watcher = () => this.isStopped || resolve();
      this.watchers.add(watcher);
      watcher();
    });
    this.watchers.delete(watcher);
  }

  suspendCountOf(thread: GreenThread): number {
    return this.suspensions.countOf(thread);
  }

  /** `null` stands for all threads. */
  suspend(thread: GreenThread | null): void {
    this.suspensions.add(1, thread);
    this.onChange();
  }

  resume(thread: GreenThread | null): void {
    this.suspensions.add(-1, thread);
    const resumed = thread ? [thread] : this.threads;
    if (resumed.some((each) => this.steps.has(each) && this.suspendCountOf(each) === 0))
      this.suspensions.override(true);
    this.onChange();
  }

  /** The thread takes one such step after another, until this is called with `null`. */
  setStep(thread: GreenThread, options: StepOptions | null): void {
    if (options) this.steps.set(thread, new Step(thread, options));
    else if (this.steps.delete(thread)) this.suspensions.override(false);
  }

  /** No breakpoint stops the call. See `Invoker`. */
  invoke(thread: GreenThread, method: Method, receiver: DebugValue, args: readonly DebugValue[]): Outcome {
    this.isInvoking = true;
    try {
      return this.invoker.invoke(thread, method, receiver, args);
    } finally {
      this.isInvoking = false;
    }
  }

  // The rest is for the engine, the executor and the compiler.

  /** Whether the running thread has stopped only for the debugger, so that nothing else may happen there. */
  get isAtOwnStop(): boolean {
    return this.stop !== null;
  }

  /** As `Scheduler.run`, but it returns early if the suite is stopped. */
  run(limit: number): void {
    this.isMidStep = false;
    if (!this.isStopped) this.machine.scheduler.run(limit);
    if (!this.isStopped) for (const events of this.threadEvents()) this.listener?.notify(events);
    this.isMidStep = this.isStopped;
  }

  /** Compiled code calls this at each stop, and is parked if it returns true. */
  stopsAt(method: Method, offset: number): boolean {
    const { listener, machine } = this;
    if (!listener || this.isInvoking) return false;
    const thread = machine.scheduler.current;
    const isWanted =
      // A debugger sets its breakpoints in a class when it hears of it, which must be before the class's code runs.
      this.knownClasses < machine.linker.classes.size ||
      listener.hasBreakpoint(method, offset) ||
      this.steps.get(thread)?.mayEndIn(method) ||
      ((offset === ENTRY || returnsAt(method, offset)) && listener.watchesCalls(method, thread));
    if (!isWanted) return false;
    this.reached = offset;
    machine.executor.unwinding = true;
    return true;
  }

  /** Reports what has happened to the running thread. If it returns true, call it again once the suite has resumed. */
  interrupts(thread: GreenThread): boolean {
    if (!this.pending) {
      [this.stop, this.reached] = [this.reached, null];
      if (!this.listener) return false;
      this.pending = this.eventsOf(thread);
    }
    for (let next = this.pending.next(); !next.done; next = this.pending.next()) {
      this.listener?.notify(next.value);
      if (this.isStopped) return true;
    }
    this.pending = null;
    return false;
  }

  addStop(out: BlockTranslator, offset: number): void {
    addStop(out, offset, this);
  }

  readonly withLocals = withLocals;
  readonly chargeAsInlined = chargeAsInlined;

  private onChange(): void {
    for (const watcher of this.watchers) watcher();
  }

  /** Each group is made only when the debugger has answered the one before, so that its new breakpoints count. */
  private *eventsOf(thread: GreenThread): Generator<DebugEvent[]> {
    yield* this.threadEvents();
    while (this.knownClasses < this.machine.linker.classes.size) {
      const javaClass = this.heap.classes[this.knownClasses++];
      if (!javaClass.isArray) yield [{ kind: 'classPrepare', thread, javaClass }];
    }
    this.steps.get(thread)?.follow();
    const { thrown } = thread;
    const frame = (thrown || this.stop !== null) && topFrameOf(thread);
    if (!frame) return;
    if (thrown) {
      const frames = framesOf(thread).reverse();
      const catcher = frames.findLastIndex((each) => each.handlerOf(thrown));
      yield [{ kind: 'exception', thread, frame, thrown, handler: frames[catcher]?.handlerOf(thrown) }];
      this.steps.get(thread)?.follow(catcher + 1);
    } else if (this.stop === ENTRY) yield [{ kind: 'methodEntry', thread, frame }];
    else {
      yield this.eventsAt(thread, frame);
      if (returnsAt(frame.method, frame.offset)) yield [{ kind: 'methodExit', thread, frame }];
    }
  }

  private eventsAt(thread: GreenThread, frame: StackFrame): DebugEvent[] {
    const breakpoint = { kind: 'breakpoint', thread, frame } as const;
    const step = this.steps.get(thread);
    if (!step?.endsAt(frame)) return [breakpoint];
    this.suspensions.override(false);
    this.setStep(thread, step.options);
    return [{ kind: 'step', thread, frame }, breakpoint];
  }

  private *threadEvents(): Generator<DebugEvent[]> {
    for (const thread of this.knownThreads) {
      if (thread.status !== 'dead') continue;
      this.knownThreads.delete(thread);
      this.setStep(thread, null);
      yield [{ kind: 'threadDeath', thread }];
    }
    for (const thread of [...this.threads]) {
      if (this.knownThreads.has(thread)) continue;
      this.knownThreads.add(thread);
      yield [{ kind: 'threadStart', thread }];
    }
  }
}

function returnsAt(method: Method, offset: number): boolean {
  const opcode = codeOf(method)?.bytes[offset] ?? 0;
  return opcode >= RETURN_OPCODES[0] && opcode <= RETURN_OPCODES[1];
}
