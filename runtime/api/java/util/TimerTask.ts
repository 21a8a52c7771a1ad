import { cancel, type QueuedEvent } from '../../core/events.ts';
import type { Runnable } from '../lang/Runnable.ts';
import type { Timer } from './Timer.ts';

interface TaskRecord {
  status: 'new' | 'scheduled' | 'over';
  timer: Timer | null;
  /** Zero for a task that runs once. */
  period: number;
  isFixedRate: boolean;
  /** The dates of its next and its latest run. */
  dueAt: number;
  lastDueAt: number;
  event: QueuedEvent | null;
}

/** Work for a `Timer`. A task can be scheduled only once. */
export abstract class TimerTask implements Runnable {
  /** @internal */
  readonly $record: TaskRecord = {
    status: 'new',
    timer: null,
    period: 0,
    isFixedRate: false,
    dueAt: 0,
    lastDueAt: 0,
    event: null,
  };

  /** If this is `async`, the task's next run waits for it. If it throws, the task is cancelled. */
  abstract run(): void;

  /** Stops the task from running again. Returns whether it would have. */
  cancel(): boolean {
    const { status, timer, event } = this.$record;
    this.$record.status = 'over';
    timer?.$record.tasks.delete(this);
    cancel(event);
    return status === 'scheduled';
  }

  /** The date at which the latest run was due, in milliseconds since 1970. */
  scheduledExecutionTime(): number {
    return this.$record.lastDueAt;
  }
}
