/**
 * How a TypeScript suite's threads take turns: the end of each wait is an event in the suite's one queue. This state
 * holds promises, which is allowed because the sandbox is saved as a copy of its memory.
 */
import { slot } from '../../core/context.ts';
import { cancel, post, type QueuedEvent } from '../../core/events.ts';
import { continuation } from '../../core/flow.ts';
import { IllegalStateException } from './IllegalStateException.ts';
import { InterruptedException } from './InterruptedException.ts';
import type { Thread } from './Thread.ts';

/** Without a limit, a loop that forgets `await` would fill the heap, and the error would only say that memory ran out. */
const MAX_WAITS = 4096;

export interface Wait {
  readonly thread: Thread;
  readonly resolve: () => void;
  readonly reject: (error: Error) => void;
  /** The event that will end it, if one is queued. */
  end: QueuedEvent | null;
  isOver: boolean;
}

export const threads = slot('threads', () => ({
  /** The running thread, or `null` in a callback. */
  current: null as Thread | null,
  /** Stands for the callbacks, once something has asked for their thread. */
  main: null as Thread | null,
  named: 0,
}));

const resume = continuation('Thread.resume', (wait: Wait) => {
  const { $record } = wait.thread;
  threads().current = wait.thread;
  wait.isOver = true;
  // The event points back at the wait, and a cycle would stay on the heap until a collection.
  wait.end = null;
  $record.waits.delete(wait);
  if (!$record.isInterrupted) return wait.resolve();
  $record.isInterrupted = false;
  wait.reject(new InterruptedException());
});

/** Makes a thread wait, for a time that may be infinite. `begun` is given the wait, so that it can be ended early. */
export function waitFor(thread: Thread, ms: number, begun?: (wait: Wait) => void): Promise<void> {
  if (thread.$record.waits.size >= MAX_WAITS) {
    throw new IllegalStateException(`The thread is in ${MAX_WAITS} waits at once. Is an "await" missing?`);
  }
  return new Promise((resolve, reject) => {
    const wait: Wait = { thread, resolve, reject, end: null, isOver: false };
    const delay = thread.$record.isInterrupted ? 0 : ms;
    if (delay !== Number.POSITIVE_INFINITY) wait.end = post(resume, wait, delay);
    thread.$record.waits.add(wait);
    begun?.(wait);
  });
}

export function endEarly(wait: Wait): void {
  if (wait.isOver) return;
  cancel(wait.end);
  wait.end = post(resume, wait);
}
