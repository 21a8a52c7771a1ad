/** When a `TimerTask` runs, for both engines. They differ in what runs it: a thread in Java, and an event in TypeScript. */
import { IllegalArgumentException } from '../lang/IllegalArgumentException.ts';
import { IllegalStateException } from '../lang/IllegalStateException.ts';

/** Times are dates, in milliseconds since 1970. */
export interface TaskSchedule {
  status: 'new' | 'scheduled' | 'over';
  dueAt: number;
  lastDueAt: number;
  /** Zero for a task that runs once. */
  period: number;
  isFixedRate: boolean;
}

export type Repeat = Pick<TaskSchedule, 'period' | 'isFixedRate'>;

export const UNSCHEDULED: TaskSchedule = { status: 'new', dueAt: 0, lastDueAt: 0, period: 0, isFixedRate: false };

export function setSchedule(timer: { isCancelled: boolean }, task: TaskSchedule, dueAt: number, repeat?: Repeat): void {
  if (repeat && !(repeat.period > 0)) throw new IllegalArgumentException('The period is not positive');
  if (timer.isCancelled) throw new IllegalStateException('The timer has been cancelled');
  if (task.status !== 'new') throw new IllegalStateException('The task has been scheduled or cancelled');
  Object.assign(task, { status: 'scheduled', dueAt }, repeat);
}

/** Notes that a run begins now, and sets the time of the next, if there is one. */
export function beginRun(task: TaskSchedule, now: number): void {
  task.lastDueAt = task.dueAt;
  if (task.period === 0) task.status = 'over';
  else task.dueAt = (task.isFixedRate ? task.dueAt : now) + task.period;
}

/** Returns whether the task would have run again. */
export function cancelRuns(task: TaskSchedule): boolean {
  const wasScheduled = task.status === 'scheduled';
  task.status = 'over';
  return wasScheduled;
}
