import { platform } from '../../core/context.ts';
import { post } from '../../core/events.ts';
import { continuation } from '../../core/flow.ts';
import { IllegalArgumentException } from '../lang/IllegalArgumentException.ts';
import { IllegalStateException } from '../lang/IllegalStateException.ts';
import { TimerTask } from './TimerTask.ts';

/** A task, or a function to make one of. */
type Work = TimerTask | (() => unknown);

/** A delay in milliseconds, or a `Date`. */
type When = number | { getTime(): number };

/** Runs tasks later, once or again and again, on the handset's clock. Timers go on while the MIDlet is Paused. */
export class Timer {
  /** @internal */
  readonly $record = { tasks: new Set<TimerTask>(), isCancelled: false };

  /** Runs a task once, or with a `period` again that long after each run began. Returns the task. */
  schedule(task: Work, when: When, period?: number): TimerTask {
    return schedule(this, task, when, period, false);
  }

  /** Runs a task every `period` milliseconds, catching up on runs that are late. Returns the task. */
  scheduleAtFixedRate(task: Work, when: When, period: number): TimerTask {
    return schedule(this, task, when, period, true);
  }

  /** Cancels every task. The timer takes no more. */
  cancel(): void {
    this.$record.isCancelled = true;
    for (const task of this.$record.tasks) task.cancel();
  }
}

class FunctionTask extends TimerTask {
  constructor(readonly run: () => unknown) {
    super();
  }
}

function schedule(timer: Timer, work: Work, when: When, period: number | undefined, isFixedRate: boolean): TimerTask {
  const task = typeof work === 'function' ? new FunctionTask(work) : work;
  const time = typeof when === 'number' ? when : when.getTime();
  if (!(time >= 0)) throw new IllegalArgumentException(`Cannot schedule a task for ${time}`);
  if (period !== undefined && !(period > 0)) throw new IllegalArgumentException(`The period ${period} is not positive`);
  if (timer.$record.isCancelled) throw new IllegalStateException('The timer has been cancelled');
  if (task.$record.status !== 'new') throw new IllegalStateException('The task has been scheduled or cancelled');
  Object.assign(task.$record, { status: 'scheduled', timer, period: period ?? 0, isFixedRate });
  timer.$record.tasks.add(task);
  enqueue(task, typeof when === 'number' ? platform().suite.date() + time : time);
  return task;
}

function enqueue(task: TimerTask, dueAt: number): void {
  task.$record.dueAt = dueAt;
  task.$record.event = post(runTask, task, Math.max(0, dueAt - platform().suite.date()));
}

async function perform(task: TimerTask): Promise<void> {
  const record = task.$record;
  const nextAt = (record.isFixedRate ? record.dueAt : platform().suite.date()) + record.period;
  record.lastDueAt = record.dueAt;
  if (record.period === 0) task.cancel();
  try {
    await task.run();
  } catch (error) {
    task.cancel();
    throw error;
  }
  if (record.status === 'scheduled') enqueue(task, nextAt);
}

const runTask = continuation('Timer.runTask', (task: TimerTask) => void perform(task));
