import type { JavaObject } from '../objects.ts';
import type { Frame } from './frames.ts';
import type { Monitor } from './monitor.ts';
import type { Throwable } from './throwables.ts';

export type ThreadStatus =
  | 'runnable'
  /** In `Thread.sleep`. */
  | 'sleeping'
  /** In `Thread.join`. */
  | 'joining'
  /** In `Object.wait`. */
  | 'waiting'
  /** Queued for a monitor. */
  | 'blocked'
  /** Waiting inside the library, which an interrupt does not end: for a frame to be shown, an event, a timer. */
  | 'idle'
  | 'dead';

/** A Java thread. While it is not running, this plain data is its whole state. */
export interface GreenThread {
  readonly name: string;
  /** Its `java.lang.Thread`. The handset's own threads get one when a suite first asks. */
  object: JavaObject | null;
  /** Outermost first. */
  readonly stack: Frame[];
  /** An exception on its way down the stack. */
  thrown: Throwable | null;
  status: ThreadStatus;
  /** When its wait times out. */
  wakeAt: number;
  /** The monitor that it is waiting on or queued for, and how many times it will then hold it. */
  awaited: Monitor | null;
  awaitedCount: number;
  /** The thread that it is joining. */
  joined: GreenThread | null;
  interrupted: boolean;
  /** Until this time it is not preempted. */
  noPreemptionUntil: number;
}

export function createThread(name: string, object: JavaObject | null): GreenThread {
  return {
    name,
    object,
    stack: [],
    thrown: null,
    status: 'idle',
    wakeAt: Number.POSITIVE_INFINITY,
    awaited: null,
    awaitedCount: 0,
    joined: null,
    interrupted: false,
    noPreemptionUntil: 0,
  };
}
