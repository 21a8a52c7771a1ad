import { cancel, type QueuedEvent } from '../../core/events.ts';
import type { Runnable } from '../lang/Runnable.ts';
import type { Timer } from './Timer.ts';
import { cancelRuns, type TaskSchedule, UNSCHEDULED } from './task-schedule.ts';

interface TaskRecord extends TaskSchedule {
  timer: Timer | null;
  event: QueuedEvent | null;
}

/** Work for a `Timer`. A task can be scheduled only once. */
export abstract class TimerTask implements Runnable {
  /** @internal */
  readonly $record: TaskRecord = { ...UNSCHEDULED, timer: null, event: null };

  /** If this is `async`, the task's next run waits for it. If it throws, the task is cancelled. */
  abstract run(): void;

  /** Stops the task from running again. Returns whether it would have. */
  cancel(): boolean {
    this.$record.timer?.$record.tasks.delete(this);
    cancel(this.$record.event);
    return cancelRuns(this.$record);
  }

  /** The date at which the latest run was due, in milliseconds since 1970. */
  scheduledExecutionTime(): number {
    return this.$record.lastDueAt;
  }
}
