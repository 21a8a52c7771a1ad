import { platform } from '../../core/context.ts';
import { post } from '../../core/events.ts';
import { continuation } from '../../core/flow.ts';
import { IllegalArgumentException } from '../lang/IllegalArgumentException.ts';
import { TimerTask } from './TimerTask.ts';
import { beginRun, type Repeat, setSchedule } from './task-schedule.ts';

/** A task, or a function to make one of. */
type Work = TimerTask | (() => unknown);

/** A delay in milliseconds, or a `Date`. */
type When = number | { getTime(): number };

/** Runs tasks later, once or repeatedly, on the handset's clock. Timers keep running while the MIDlet is Paused. */
export class Timer {
  /** @internal */
  readonly $record = { tasks: new Set<TimerTask>(), isCancelled: false };

  /** Runs a task once, or with a `period` again that long after each run began. Returns the task. */
  schedule(task: Work, when: When, period?: number): TimerTask {
    return schedule(this, task, when, period === undefined ? undefined : { period, isFixedRate: false });
  }

  /** Runs a task every `period` milliseconds, catching up on runs that are late. Returns the task. */
  scheduleAtFixedRate(task: Work, when: When, period: number): TimerTask {
    return schedule(this, task, when, { period, isFixedRate: true });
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

function schedule(timer: Timer, work: Work, when: When, repeat?: Repeat): TimerTask {
  const task = typeof work === 'function' ? new FunctionTask(work) : work;
  const time = typeof when === 'number' ? when : when.getTime();
  if (!(time >= 0)) throw new IllegalArgumentException(`Cannot schedule a task for ${time}`);
  setSchedule(timer.$record, task.$record, typeof when === 'number' ? platform().suite.date() + time : time, repeat);
  task.$record.timer = timer;
  timer.$record.tasks.add(task);
  enqueue(task);
  return task;
}

function enqueue(task: TimerTask): void {
  task.$record.event = post(runTask, task, Math.max(0, task.$record.dueAt - platform().suite.date()));
}

async function perform(task: TimerTask): Promise<void> {
  const record = task.$record;
  beginRun(record, platform().suite.date());
  if (record.status === 'over') task.cancel();
  try {
    await task.run();
  } catch (error) {
    task.cancel();
    throw error;
  }
  if (record.status === 'scheduled') enqueue(task);
}

const runTask = continuation('Timer.runTask', (task: TimerTask) => void perform(task));
