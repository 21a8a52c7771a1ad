import { dispatchEvent, nextEventAt } from '../../api/core/events.ts';
import { after, type Continuation, continuation, type Pending } from '../../api/core/flow.ts';
import type { Clock } from '../../kernel/clock.ts';
import { COSTS } from '../../kernel/costs.ts';
import { serialized } from '../binding/serialized.ts';
import type { Machine } from '../machine.ts';
import type { JavaObject } from '../objects.ts';
import { framesOf, pause } from './frames.ts';
import { createThread, type GreenThread, type ThreadStatus } from './green-thread.ts';
import { createMonitor, type Monitor, stopWaiting } from './monitor.ts';
import { failureOf } from './throwables.ts';

/**
 * How long a callback runs without being preempted. Games start their main thread from a callback and only then set up
 * what it uses, which worked on phones because their time slices were long.
 */
const EVENT_NO_PREEMPTION_MS = 50;
/** How long a thread may keep running after `notifyDestroyed`. Some games save afterwards. */
const EXIT_GRACE_MS = 100;

interface SchedulerState {
  /** Every thread that is alive. The first is the event thread. */
  readonly threads: GreenThread[];
  /** Runnable threads that wait for a turn, in order. */
  readonly ready: GreenThread[];
  /** The thread whose turn it is. It keeps its turn while the host has control. */
  running: GreenThread | null;
  /** Held during each event and each `serviceRepaints`, so that no two callbacks overlap. */
  readonly eventLock: Monitor;
  exitGraceUntil: number;
  nextThreadNumber: number;
}

const dispatch = continuation('Scheduler.dispatch', dispatchEvent);
const takeEvent = continuation('Scheduler.takeEvent', () => serialized(dispatch, null));

/** A round-robin scheduler. Priorities have no effect, which CLDC allows. */
export class Scheduler {
  state: SchedulerState = {
    threads: [createThread('events', null)],
    ready: [],
    running: null,
    eventLock: createMonitor(),
    exitGraceUntil: 0,
    nextThreadNumber: 0,
  };
  /** Set to make the executor return to the scheduler. */
  mustStop = false;
  /** Is told of each monitor that the running thread is about to take, during a debugger's call. */
  beforeEntry: ((monitor: Monitor) => void) | null = null;
  private limit = 0;
  private readonly clock: Clock;

  constructor(private readonly machine: Machine) {
    this.clock = machine.clock;
  }

  get current(): GreenThread {
    return this.state.running as GreenThread;
  }

  /** Runs threads until the limit, or until there is a notice for the application manager. */
  run(limit: number): void {
    const { state, clock } = this;
    const { executor } = this.machine;
    this.limit = limit;
    // An altered state must not keep control from the host.
    state.exitGraceUntil = Math.min(state.exitGraceUntil, clock.now + EXIT_GRACE_MS);
    while (executor.interrupted || !this.mustReturnToHost()) {
      const thread = state.running ?? this.nextTurn();
      if (!thread) {
        // Only an altered state can have a wait that ended in the past and woke nothing.
        const wakeAt = this.nextWakeAt();
        clock.skipTo(wakeAt > clock.now ? Math.min(limit, wakeAt) : limit);
        continue;
      }
      if (!executor.interrupted) this.mustStop = false;
      if (executor.execute(thread)) this.finish(thread);
      if (executor.interrupted) return;
      if (thread.status !== 'runnable' || state.ready.includes(thread)) {
        state.running = null;
        state.exitGraceUntil = 0;
      }
    }
  }

  /** Called when a slice is used up. Returns true if the running thread must be suspended. */
  endSlice(): boolean {
    const { state, clock, current } = this;
    clock.refuel();
    if (clock.now >= current.noPreemptionUntil) {
      this.wakeDue();
      if (state.ready.length > 0) {
        state.ready.push(current);
        return this.stop();
      }
    }
    return this.mustReturnToHost() && this.stop();
  }

  /** Starts a thread that runs a continuation. */
  spawn<State>(
    name: string,
    object: JavaObject | null,
    entry: Continuation<State, undefined, unknown>,
    state: State,
  ): GreenThread {
    const thread = createThread(name, object);
    this.state.threads.push(thread);
    this.begin(thread, entry, state);
    return thread;
  }

  /** Makes the running thread wait, from the moment that the library method now running returns. */
  block(status: ThreadStatus, until = Number.POSITIVE_INFINITY): void {
    this.current.status = status;
    this.current.wakeAt = until;
    this.stop();
  }

  /** Ends a thread's wait early, or because its time has come. */
  wake(thread: GreenThread): void {
    if (thread.status === 'waiting') stopWaiting(this, thread);
    else if (thread.status === 'sleeping' || thread.status === 'joining' || thread.status === 'idle') {
      this.makeRunnable(thread);
    }
  }

  makeRunnable(thread: GreenThread): void {
    thread.status = 'runnable';
    thread.wakeAt = Number.POSITIVE_INFINITY;
    thread.joined = null;
    this.state.ready.push(thread);
  }

  /** Gives the running thread a short time to finish before the application manager receives the suite's notice. */
  startExitGrace(): void {
    this.state.exitGraceUntil ||= this.clock.now + EXIT_GRACE_MS;
    this.current.noPreemptionUntil = this.state.exitGraceUntil;
  }

  private stop(): true {
    this.mustStop = true;
    this.machine.executor.unwinding = true;
    return true;
  }

  private mustReturnToHost(): boolean {
    const { now } = this.clock;
    return now >= this.state.exitGraceUntil && (now >= this.limit || this.machine.system.notices.length > 0);
  }

  private nextTurn(): GreenThread | null {
    const { state, clock } = this;
    this.wakeDue();
    state.running = state.ready.shift() ?? null;
    if (state.running) {
      clock.refuel();
      clock.spend(COSTS.threadSwitch);
    }
    return state.running;
  }

  private wakeDue(): void {
    const { threads } = this.state;
    const { now } = this.clock;
    // Waking changes no other thread's time, and the list keeps its order.
    for (const thread of threads) if (thread.wakeAt <= now) this.wake(thread);
    if (this.eventAt() <= now) {
      this.clock.spend(COSTS.event);
      threads[0].noPreemptionUntil = now + EVENT_NO_PREEMPTION_MS;
      this.begin(threads[0], takeEvent, null);
    }
  }

  private nextWakeAt(): number {
    return this.state.threads.reduce((earliest, { wakeAt }) => Math.min(earliest, wakeAt), this.eventAt());
  }

  /** When the event thread next has something new to do. */
  private eventAt(): number {
    const [{ status, stack, wakeAt }] = this.state.threads;
    const isFree = status === 'idle' && stack.length === 0 && wakeAt === Number.POSITIVE_INFINITY;
    return isFree ? nextEventAt() : Number.POSITIVE_INFINITY;
  }

  private begin<State>(thread: GreenThread, entry: Continuation<State, undefined, unknown>, state: State): void {
    thread.stack.push(...framesOf(after(pause(), entry, state) as Pending<unknown>).reverse());
    this.makeRunnable(thread);
  }

  private finish(thread: GreenThread): void {
    const { threads } = this.state;
    if (thread.thrown)
      this.machine.system.trace.record({ kind: 'uncaught', thread: thread.name, ...failureOf(thread.thrown) });
    thread.thrown = null;
    if (thread === threads[0]) {
      thread.status = 'idle';
      return;
    }
    thread.status = 'dead';
    threads.splice(threads.indexOf(thread), 1);
    for (const other of threads) if (other.joined === thread) this.wake(other);
  }
}
