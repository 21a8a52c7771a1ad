import { post } from '../../core/events.ts';
import { continuation } from '../../core/flow.ts';
import { IllegalArgumentException } from './IllegalArgumentException.ts';
import { IllegalThreadStateException } from './IllegalThreadStateException.ts';
import { liveThreads } from './live-threads.ts';
import type { Runnable } from './Runnable.ts';
import { endEarly, threads, type Wait, waitFor } from './waiting.ts';

interface ThreadRecord {
  readonly name: string;
  readonly target: Runnable | (() => unknown) | undefined;
  status: 'new' | 'alive' | 'ended';
  isInterrupted: boolean;
  /** Its own waits. */
  readonly waits: Set<Wait>;
  /** The waits of the threads that have joined it. */
  readonly joiners: Wait[];
}

/**
 * A cooperative thread. It runs until it awaits `sleep`, `yield` or `join`, and only then can other threads and
 * callbacks run. So nothing needs a lock, but a loop must await one of those in every iteration.
 */
export class Thread implements Runnable {
  /** @internal */
  readonly $record: ThreadRecord;

  /** @param target What to run, unless a subclass overrides `run`. It may be `async`. */
  constructor(target?: Runnable | (() => unknown), name = `Thread-${threads().named++}`) {
    this.$record = { name, target, status: 'new', isInterrupted: false, waits: new Set(), joiners: [] };
  }

  /** The thread that is running. All callbacks share one, named `main`. */
  static currentThread(): Thread {
    const state = threads();
    if (state.current) return state.current;
    state.main ??= new Thread(undefined, 'main');
    state.main.$record.status = 'alive';
    return state.main;
  }

  /** Waits on the handset's clock. Rejects with `InterruptedException` if the thread is interrupted. */
  static sleep(ms: number): Promise<void> {
    return waitFor(Thread.currentThread(), checked(ms));
  }

  /** Lets the events and threads that are due have their turn. It is `sleep(0)`. */
  static yield(): Promise<void> {
    return Thread.sleep(0);
  }

  /** Schedules `run` to be called after the caller has returned or awaited. */
  start(): void {
    if (this.$record.status !== 'new') throw new IllegalThreadStateException('The thread has been started before');
    this.$record.status = 'alive';
    liveThreads().add(this);
    post(begin, this);
  }

  /** The thread's work. If it is `async`, the thread lives until its promise settles. */
  run(): void | Promise<void> {
    const { target } = this.$record;
    return (typeof target === 'function' ? target() : target?.run()) as Promise<void> | undefined;
  }

  /** Waits for this thread to end, but no longer than `timeoutMs` if that is above zero. */
  join(timeoutMs = 0): Promise<void> {
    const limit = checked(timeoutMs) || Number.POSITIVE_INFINITY;
    if (!this.isAlive()) return Thread.yield();
    return waitFor(Thread.currentThread(), limit, (wait) => this.$record.joiners.push(wait));
  }

  /** Makes the thread's present or next `sleep` or `join` reject with `InterruptedException`. */
  interrupt(): void {
    if (!this.isAlive()) return;
    this.$record.isInterrupted = true;
    const [wait] = this.$record.waits;
    if (wait) endEarly(wait);
  }

  isAlive(): boolean {
    return this.$record.status === 'alive';
  }

  getName(): string {
    return this.$record.name;
  }
}

function checked(ms: number): number {
  if (!(ms >= 0)) throw new IllegalArgumentException(`Cannot wait for ${ms} ms`);
  return ms;
}

async function runThread(thread: Thread): Promise<void> {
  try {
    await thread.run();
  } finally {
    thread.$record.status = 'ended';
    liveThreads().delete(thread);
    for (const wait of thread.$record.joiners.splice(0)) endEarly(wait);
  }
}

const begin = continuation('Thread.begin', (thread: Thread) => {
  threads().current = thread;
  // What `run` throws is reported as any other rejection that nothing handles.
  void runThread(thread);
});
