import { continueWith, Pending } from '../../api/core/flow.ts';
import { Throwable as ApiThrowable } from '../../api/java/lang/Throwable.ts';
import { COSTS } from '../../kernel/costs.ts';
import { LinkError } from '../classfile/link-error.ts';
import { HIGH } from '../compiler/long-math.ts';
import type { Site } from '../compiler/site.ts';
import type { Method, Routine } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import type { JavaObject, Reference, Value } from '../objects.ts';
import { javaValue } from '../snapshot/field-names.ts';
import { type CallFrame, type CodeFrame, EXACT, type Frame, framesOf, PAUSE, type StepFrame } from './frames.ts';
import type { GreenThread } from './green-thread.ts';
import { exitMonitor } from './monitor.ts';
import { stackTraceOf, type Throwable } from './throwables.ts';

/** Depth is counted in units of eight words of the host's stack. A small method takes four, so about 10,000 can nest. */
const MAX_DEPTH = 40_000;
/** How much of the Java stack may be on the host's stack at once, about 160 KB. The rest waits in frames. */
const HOST_DEPTH = 2500;
/** A method that carries on without unwinding takes more of the host's stack, so only the outermost tenth may. */
const MIN_ROOM_TO_STAY = HOST_DEPTH - HOST_DEPTH / 10;
/** The most library frames in a row without a frame of the suite. Printing a vector that contains itself reaches it. */
const MAX_LIBRARY_FRAMES = 2500;

type Task = (this: Executor, thread: GreenThread) => void;

/** Is notified whenever the executor starts or stops running a frame. */
export interface ExecutionWatcher {
  starting(frame: Frame): void;
  calling(method: Method, receiver: unknown): void;
  /** @param parked The frames that will go on top of `stack`, innermost first. */
  stopped(stack: readonly Frame[], parked: readonly Frame[]): void;
}

/**
 * Runs a thread's stack of frames.
 *
 * Compiled methods call each other directly. Whenever one must stop for any reason (a wait, the end of a slice, an
 * exception, a collection, a call from the library back into the suite) `unwinding` is set, and each method on the
 * host's stack parks itself as a frame and returns. The frames are then run from the top, one at a time.
 */
export class Executor {
  unwinding = false;
  watcher: ExecutionWatcher | null = null;
  /** What `execute` was about to do when a debugger stopped it. Its next call carries on from exactly there. */
  interrupted: Task | null = null;
  /** A method deeper than this must unwind, and resume on an empty host stack. Compiled code counts down to it. */
  private depthLimit = 0;
  /** Frames parked since `unwinding` was set, innermost first. */
  private readonly parked: Frame[] = [];

  constructor(private readonly machine: Machine) {}

  /** Runs the thread until the scheduler stops it. Returns true if it has nothing left to do. */
  execute(thread: GreenThread): boolean {
    const { scheduler, collector } = this.machine;
    // Collect first, so that this thread does not fail for memory that the host's input allocated.
    if (this.interrupted) this.carryOn(thread, this.interrupted);
    else if (collector.isDue) collector.collect();
    while (!scheduler.mustStop && !this.interrupted) {
      if (thread.thrown) this.carryOn(thread, this.findHandler);
      else if (this.runTop(thread)) this.carryOn(thread, this.settle);
      if (thread.stack.length === 0 && !scheduler.mustStop && !this.interrupted) return true;
    }
    return false;
  }

  /** Runs the thread's top frame until it returns or is parked again. Returns false if there is none. */
  runTop(thread: GreenThread): boolean {
    const frame = thread.stack.pop();
    if (!frame) return false;
    this.unwinding = false;
    this.watcher?.starting(frame);
    try {
      this.run(thread, frame);
    } catch (error) {
      this.fail(error);
    } finally {
      this.watcher?.stopped(thread.stack, this.parked);
    }
    for (let parked = this.parked.pop(); parked; parked = this.parked.pop()) thread.stack.push(parked);
    return true;
  }

  /**
   * Deals with a method that has stopped. If nothing has yet started the unwinding, the site says why it stopped.
   * @returns The site at which it can carry on at once, or `null` if it is now parked and must return.
   */
  stop(site: Site, room: number, values: Value[] | null): Site | null {
    const { machine } = this;
    const depth = this.depthLimit - room;
    if (!this.unwinding) {
      if (site.point.cause === 'allocation') machine.system.heap.exhausted = true;
      else if (depth > MAX_DEPTH) this.throw(machine.newThrowable('StackOverflowError', null));
      else if (machine.clock.isSpent) machine.scheduler.endSlice();
      if (!this.unwinding && this.mayStay(room)) return site;
    }
    this.unwinding = true;
    this.parked.push({ kind: 'code', site, depth, values });
    return null;
  }

  /**
   * Like `stop`, for a method that throws. It goes straight to its own handler if no code can see that the exception
   * has no stack trace. What `athrow` throws may be kept elsewhere, and so always gets one.
   */
  fault(site: Site, room: number, values: Value[] | null, thrown: Throwable): Site | null {
    const handler = site.point.thrower !== 'raise' && this.mayStay(room) && site.handlerOf(thrown.javaClass);
    if (handler && values && handler.ignoresException) {
      // A collection charges as much for an empty trace as for a real one.
      thrown.stackTrace = [];
      values[handler.results[0]] = thrown;
      return handler;
    }
    this.throw(thrown);
    return this.stop(site, room, values);
  }

  /** Starts a flow on top of the running code. If a library method returned it, that method's caller gets the result. */
  defer(pending: Pending<unknown>, method?: Method): void {
    this.parked.push(...framesOf(pending));
    if (method) this.parked.push({ kind: 'result', method, answer: undefined, high: 0 });
    this.unwinding = true;
  }

  throw(throwable: Throwable): void {
    this.machine.scheduler.current.thrown = throwable;
    this.unwinding = true;
  }

  /** Rethrows in Java what library code threw in JavaScript. Any other error is a bug of ours, and propagates. */
  fail(error: unknown, method?: Method): void {
    this.throw(this.toThrowable(error));
    if (method) this.parked.push({ kind: 'result', method, answer: undefined, high: 0 });
  }

  /** Whether the running methods may stay on the host's stack, because nothing needs to read their frames. */
  private mayStay(room: number): boolean {
    const { collector, debuggee } = this.machine;
    return room >= MIN_ROOM_TO_STAY && !collector.isDue && !debuggee && !this.watcher;
  }

  /** Does a task, unless a debugger stops the thread first. */
  private carryOn(thread: GreenThread, task: Task): void {
    this.interrupted = this.machine.debuggee?.interrupts(thread) ? task : null;
    if (!this.interrupted) task.call(this, thread);
  }

  /** Follows each run of a frame. */
  private settle(thread: GreenThread): void {
    const { collector, debuggee } = this.machine;
    // A thread that is already throwing, or has just begun to wait, gets no error now. Its next allocation fails.
    const isExempt = thread.thrown !== null || thread.status !== 'runnable';
    // A frame that faulted keeps only what its handlers need, so it must reach one before a collection reads it.
    if (thread.thrown) this.findHandler(thread);
    if (collector.isDue && !debuggee?.isAtOwnStop) this.collect(thread, isExempt);
  }

  /** Throws `OutOfMemoryError` in the thread if the collection leaves no room for what it allocated. */
  private collect(thread: GreenThread, isExempt: boolean): void {
    const { collector, system } = this.machine;
    const requestedBytes = system.heap.overflowBytes || null;
    if (collector.collect() || isExempt) return;
    system.trace.record({ kind: 'outOfMemory', requestedBytes });
    thread.thrown = this.machine.newThrowable('OutOfMemoryError', 'The heap is full');
    this.carryOn(thread, this.dropAllocation);
  }

  private dropAllocation(thread: GreenThread): void {
    this.findHandler(thread);
    this.machine.collector.collectAfterFailure();
  }

  toThrowable(error: unknown): Throwable {
    const { machine } = this;
    if ((error as JavaObject | null)?.javaClass) return error as Throwable;
    if (error instanceof ApiThrowable) {
      return machine.newThrowable(error.name.slice(error.name.lastIndexOf('.') + 1), error.getMessage());
    }
    if (!(error instanceof LinkError)) throw error;
    if (error.missing) machine.system.trace.record({ kind: 'missing', member: error.missing });
    return machine.newThrowable(error.javaClassName, error.message);
  }

  private run(thread: GreenThread, frame: Frame): void {
    const { bridge } = this.machine;
    switch (frame.kind) {
      case 'code':
        this.resume(thread, frame);
        break;
      case 'call':
        this.call(thread, frame);
        break;
      case 'step':
        this.step(thread, frame);
        break;
      case 'answer':
        deliver(thread, bridge.answerFromJava(frame.method, frame.answer as Value, frame.high));
        break;
      case 'result':
        deliver(thread, bridge.resultToJava(frame.method, frame.answer));
    }
  }

  private resume(thread: GreenThread, { site, depth, values }: CodeFrame): void {
    this.returned(thread, site.method.resume(this.roomAt(depth), site, values as Value[]));
  }

  /** Starts on an empty host stack. */
  private roomAt(depth: number): number {
    this.depthLimit = Math.min(MAX_DEPTH, depth + HOST_DEPTH);
    return this.depthLimit - depth;
  }

  private call(thread: GreenThread, frame: CallFrame): void {
    const { clock, scheduler, bridge } = this.machine;
    if (clock.isSpent && scheduler.endSlice()) {
      thread.stack.push(frame);
      return;
    }
    clock.spend(COSTS.libraryCall);
    if (frame.owner === PAUSE) return;
    const callerIndex = thread.stack.findLastIndex((below) => below.kind === 'code');
    if (thread.stack.length > MAX_DEPTH || thread.stack.length - callerIndex > MAX_LIBRARY_FRAMES) {
      throw this.machine.newThrowable('StackOverflowError', null);
    }
    const caller = thread.stack[callerIndex] as CodeFrame | undefined;
    const depth = caller ? caller.depth + caller.site.method.weight : 0;
    let routine: Routine;
    let args = frame.args as Value[];
    let method = frame.target as Method;
    if (frame.owner === EXACT) routine = method.run;
    else {
      method = this.machine.library.methodOf(frame.owner, frame.member);
      args = bridge.argumentsToJava(method, frame.target, frame.args);
      routine = this.machine.dispatch(method, args[0] as Reference);
      thread.stack.push({ kind: 'answer', method, answer: undefined, high: 0 });
    }
    this.watcher?.calling(method, args[0]);
    this.returned(thread, routine(this.roomAt(depth), ...args));
  }

  private step(thread: GreenThread, { when, continuation, state, answer }: StepFrame): void {
    if (when === 'always') continueWith(continuation, state, undefined);
    const next = when === 'after' ? continueWith(continuation, state, answer) : answer;
    if (next instanceof Pending) this.defer(next);
    else deliver(thread, next);
  }

  /** A library method may request a suspension and still return a result, so only parked frames mean "not finished". */
  private returned(thread: GreenThread, value: Value): void {
    if (this.parked.length === 0 && !thread.thrown) deliver(thread, value);
  }

  /** Pops frames until one takes the thread's exception. If none does, the exception stays set. */
  findHandler(thread: GreenThread): void {
    const { stack } = thread;
    const thrown = thread.thrown as Throwable;
    thrown.stackTrace ??= stackTraceOf(stack);
    for (let frame = stack.pop(); frame; frame = stack.pop()) {
      if (frame.kind === 'step' && frame.when === 'always') continueWith(frame.continuation, frame.state, undefined);
      const handler = this.handlerIn(frame, thrown);
      if (handler) {
        stack.push(handler);
        thread.thrown = null;
        return;
      }
    }
  }

  private handlerIn(frame: Frame, thrown: Throwable): Frame | null {
    if (frame.kind === 'step' && frame.when === 'recover') return { ...frame, when: 'after', answer: thrown };
    return frame.kind === 'code' ? this.catchIn(frame, thrown) : null;
  }

  private catchIn(frame: CodeFrame, thrown: Throwable): Frame | null {
    const { site, values } = frame;
    if (!values) return null;
    const handler = site.handlerOf(thrown.javaClass);
    if (handler) {
      frame.site = handler;
      values[handler.results[0]] = thrown;
      return frame;
    }
    const lock = values[site.method.lockIndex] as Reference | null | undefined;
    if (lock) exitMonitor(this.machine.scheduler, this.machine.identities.monitorOf(lock));
    return null;
  }
}

/** Gives a result to the frame that waits for it. */
function deliver({ stack }: GreenThread, value: unknown): void {
  const frame = stack.at(-1);
  if (!frame || frame.kind === 'call') return;
  if (frame.kind === 'code') {
    const { results } = frame.site;
    const values = frame.values as Value[];
    // An altered state can put any frame on top of this one, and compiled code uses an int as a key without a check.
    if (results.length > 0) values[results[0]] = javaValue(value, true) as Value;
    if (results.length > 1) values[results[1]] = HIGH[0];
    return;
  }
  frame.answer = value;
  if (frame.kind === 'answer') frame.high = HIGH[0];
}
