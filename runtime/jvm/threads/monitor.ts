import type { GreenThread } from './green-thread.ts';
import type { Scheduler } from './scheduler.ts';

export interface Monitor {
  owner: GreenThread | null;
  count: number;
  /** Threads that want it, in order. It is handed straight to the first, so none starves. */
  readonly entering: GreenThread[];
  /** Threads in `wait`. */
  readonly waiting: GreenThread[];
}

export function createMonitor(): Monitor {
  return { owner: null, count: 0, entering: [], waiting: [] };
}

/** Takes the monitor for the running thread. If that returns false, the thread owns it when it next runs. */
export function enterMonitor(scheduler: Scheduler, monitor: Monitor): boolean {
  const thread = scheduler.current;
  if (monitor.owner === null || monitor.owner === thread) {
    scheduler.beforeEntry?.(monitor);
    monitor.owner = thread;
    monitor.count++;
    return true;
  }
  thread.awaited = monitor;
  thread.awaitedCount = 1;
  monitor.entering.push(thread);
  scheduler.block('blocked');
  return false;
}

/** Returns false if the running thread does not own the monitor. */
export function exitMonitor(scheduler: Scheduler, monitor: Monitor): boolean {
  if (monitor.owner !== scheduler.current) return false;
  if (--monitor.count === 0) handOver(scheduler, monitor);
  return true;
}

/** Releases a monitor that the running thread owns, until it is notified or the time comes. */
export function waitOn(scheduler: Scheduler, monitor: Monitor, until: number): void {
  const thread = scheduler.current;
  thread.awaited = monitor;
  thread.awaitedCount = monitor.count;
  monitor.waiting.push(thread);
  handOver(scheduler, monitor);
  scheduler.block('waiting', until);
}

/** Ends a thread's `wait`. It runs once it has the monitor back. */
export function stopWaiting(scheduler: Scheduler, thread: GreenThread): void {
  const monitor = thread.awaited as Monitor;
  monitor.waiting.splice(monitor.waiting.indexOf(thread), 1);
  monitor.entering.push(thread);
  thread.status = 'blocked';
  thread.wakeAt = Number.POSITIVE_INFINITY;
  if (monitor.owner === null) handOver(scheduler, monitor);
}

function handOver(scheduler: Scheduler, monitor: Monitor): void {
  const next = monitor.entering.shift() ?? null;
  monitor.owner = next;
  monitor.count = next?.awaitedCount ?? 0;
  if (!next) return;
  next.awaited = null;
  scheduler.makeRunnable(next);
}
