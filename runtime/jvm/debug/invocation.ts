/**
 * Calls a method for a debugger. What the method stores in fields and arrays stays. All that the machine keeps for
 * itself is put back, since it decides when later collections and frames happen.
 */
import { Pending } from '../../api/core/flow.ts';
import { enterMachine } from '../current.ts';
import { initialize } from '../linking/initialization.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Method } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import type { Identities } from '../memory/identities.ts';
import { PERMANENT } from '../memory/string-table.ts';
import type { JavaObject, Value } from '../objects.ts';
import { type ConversionFrame, framesOf, invokeExactly } from '../threads/frames.ts';
import { createThread, type GreenThread } from '../threads/green-thread.ts';
import { exitMonitor, type Monitor } from '../threads/monitor.ts';
import type { Throwable } from '../threads/throwables.ts';
import { type DebugValue, fromWords, toWords } from './values.ts';

/** The handset time that a call may take. */
const MAX_MS = 10_000;
/** Nothing is collected during a call, so it may allocate this many times the heap's size. */
const MAX_HEAPS = 8;
/** A call that is aborted has this many turns to run its `finally` blocks. */
const MAX_ABORTS = 100;

export interface Outcome {
  readonly value: DebugValue;
  readonly thrown: Throwable | null;
}

export class Invoker {
  /** The hash codes that only a debugger has asked for. They come from a sequence of their own. */
  private readonly identities: Pick<Identities['state'], 'lastHash' | 'hashes'> = { lastHash: 1, hashes: new Map() };
  /** How to put back each class that the call has seen. */
  private readonly classes = new Map<JavaClass, () => void>();

  constructor(private readonly machine: Machine) {}

  /** Runs exactly this method. A constructor with no receiver makes its own, which is then the result. */
  invoke(thread: GreenThread, method: Method, receiver: DebugValue, args: readonly DebugValue[]): Outcome {
    enterMachine(this.machine);
    const undo = [...this.borrowMachine(), this.borrowThread(thread)];
    // It must come before the machine is put back.
    undo.unshift(this.borrowMonitors(thread));
    try {
      const made = method.name === '<init>' ? this.machine.allocator.newObject(method.owner) : null;
      const result: ConversionFrame = { kind: 'answer', method, answer: null, high: 0 };
      const self = method.isStatic ? [] : [made ?? (receiver as JavaObject)];
      const words = method.type.parameters.flatMap((kind, index) => toWords(kind, args[index]));
      this.noteClasses();
      this.complete(thread, result, initialize(method.owner));
      if (!thread.thrown) this.complete(thread, result, invokeExactly(method, ...self, ...words));
      if (thread.thrown) return { value: null, thrown: thread.thrown };
      return { value: made ?? fromWords(method.type.result ?? 'A', result.answer as Value, result.high), thrown: null };
    } finally {
      for (const restore of [...undo, ...this.classes.values()]) restore();
      this.classes.clear();
    }
  }

  private complete(thread: GreenThread, result: ConversionFrame, flow: unknown): void {
    if (!(flow instanceof Pending)) return;
    const { clock, executor, system } = this.machine;
    const deadline = clock.now + MAX_MS;
    thread.stack.splice(0, Number.POSITIVE_INFINITY, result, ...framesOf(flow).reverse());
    for (let aborts = 0; thread.stack.length > 1 && aborts < MAX_ABORTS; ) {
      executor.runTop(thread);
      this.noteClasses();
      system.heap.exhausted = false;
      const isOver = clock.now > deadline || system.heap.used > system.heap.budget * MAX_HEAPS;
      const problem = this.endWait(thread) ?? (isOver ? 'takes too much time or memory' : null);
      if (problem) {
        aborts++;
        thread.thrown = this.machine.newThrowable('Error', `The debugger's call ${problem}`);
      }
      if (thread.thrown && aborts < MAX_ABORTS) executor.findHandler(thread);
    }
  }

  /** No other thread runs during a call, so only a wait for a time can end. Returns the problem with any other. */
  private endWait(thread: GreenThread): string | null {
    const { status, wakeAt, awaited } = thread;
    if (status === 'runnable') return null;
    for (const queue of awaited ? [awaited.entering, awaited.waiting] : []) {
      if (queue.includes(thread)) queue.splice(queue.indexOf(thread), 1);
    }
    if (awaited && status === 'waiting') this.takeBack(awaited, thread);
    Object.assign(thread, { status: 'runnable', wakeAt: Number.POSITIVE_INFINITY, awaited: null, joined: null });
    if (!Number.isFinite(wakeAt)) return 'waits for another thread, which is stopped';
    this.machine.clock.skipTo(wakeAt);
    return null;
  }

  /** `wait` hands its monitor to the next thread in line, but the stopped code may be relying on holding it. */
  private takeBack(monitor: Monitor, thread: GreenThread): void {
    const next = monitor.owner;
    if (next) {
      const { ready } = this.machine.scheduler.state;
      ready.splice(ready.indexOf(next), 1);
      monitor.entering.unshift(Object.assign(next, { status: 'blocked', awaited: monitor }));
    }
    Object.assign(monitor, { owner: thread, count: thread.awaitedCount });
  }

  /** A call may be aborted at the head of a loop, where compiled code has no handler to release its monitors. */
  private borrowMonitors(thread: GreenThread): () => void {
    const { scheduler } = this.machine;
    const counts = new Map<Monitor, number>();
    scheduler.beforeEntry = (monitor) => counts.set(monitor, counts.get(monitor) ?? monitor.count);
    return () => {
      for (const [monitor, count] of counts) {
        while (monitor.owner === thread && monitor.count > count) exitMonitor(scheduler, monitor);
      }
    };
  }

  /**
   * The call runs on the thread itself, so that it can enter the monitors that the thread holds. A copy keeps the
   * thread's place in the monitor that it awaits, and can be notified there as any other thread can.
   */
  private borrowThread(thread: GreenThread): () => void {
    const standIn = { ...thread };
    const { awaited } = thread;
    if (awaited) this.substitute(awaited, thread, standIn);
    const idle = createThread(thread.name, thread.object);
    Object.assign(thread, idle, { status: 'runnable', noPreemptionUntil: Number.POSITIVE_INFINITY });
    this.machine.scheduler.state.running = thread;
    return () => {
      Object.assign(thread, standIn);
      if (awaited) this.substitute(awaited, standIn, thread);
    };
  }

  private substitute(monitor: Monitor, old: GreenThread, replacement: GreenThread): void {
    for (const queue of [monitor.waiting, monitor.entering, this.machine.scheduler.state.ready]) {
      if (queue.includes(old)) queue[queue.indexOf(old)] = replacement;
    }
    if (monitor.owner === old) monitor.owner = replacement;
  }

  private borrowMachine(): (() => void)[] {
    const { clock, system, scheduler, collector, identities, strings, context, executor } = this.machine;
    const { slots } = context.state;
    const undo = [clock, system.heap, scheduler, scheduler.state, collector.state, identities, slots, executor].map(
      keep,
    );
    executor.watcher = null;

    const real = identities.state;
    const borrowed = { ...real, ...this.identities, hashes: new Map([...this.identities.hashes, ...real.hashes]) };
    identities.state = borrowed;
    undo.push(() => {
      this.identities.lastHash = borrowed.lastHash;
      for (const [object, hash] of borrowed.hashes)
        if (!real.hashes.has(object)) this.identities.hashes.set(object, hash);
    });

    // The library's caches, such as that of boxed numbers, are maps.
    for (const [name, value] of Object.entries(slots)) slots[name] = copyMaps(value);
    const interned = new Set(strings.state.keys());
    undo.push(() => {
      for (const [text, { mark }] of strings.state)
        if (!interned.has(text) && mark !== PERMANENT) strings.state.delete(text);
    });
    return undo;
  }

  /** A class that the call initialises is initialised again when the suite itself first uses it. */
  private noteClasses(): void {
    const { classes } = this.machine.linker;
    if (classes.size === this.classes.size) return;
    const isLoadedByCall = this.classes.size > 0;
    for (const javaClass of classes.values()) {
      if (this.classes.has(javaClass)) continue;
      const { state, statics } = javaClass;
      const undo = (state.status === 'linked' ? [state, statics] : [state]).map(keep);
      this.classes.set(javaClass, () => {
        for (const restore of undo) restore();
        if (isLoadedByCall) Object.assign(state, { mirror: null, initLock: null });
      });
    }
  }
}

/** Returns a function that gives an object the properties that it has now, and no others. */
function keep(object: object): () => void {
  const saved = { ...object };
  return () => {
    for (const key of Object.keys(object)) if (!(key in saved)) Reflect.deleteProperty(object, key);
    Object.assign(object, saved);
  };
}

function copyMaps(value: unknown): unknown {
  return value instanceof Map ? new Map(Array.from(value, ([key, item]) => [key, copyMaps(item)])) : value;
}
