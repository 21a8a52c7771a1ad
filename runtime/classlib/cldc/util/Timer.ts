import { after, continuation, type Flow, recover } from '../../../api/core/flow.ts';
import { beginRun, cancelRuns, type Repeat, setSchedule } from '../../../api/java/util/task-schedule.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, invoke } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { pause } from '../../../jvm/threads/frames.ts';
import type { GreenThread } from '../../../jvm/threads/green-thread.ts';
import { failureOf, type Throwable } from '../../../jvm/threads/throwables.ts';
import { roomForThread } from '../lang/thread-limit.ts';
import type { TimerTask } from './TimerTask.ts';

/** A timer has a thread only while it has tasks, because games make a new timer for every delay and never cancel it. */
interface Timer extends JavaObject {
  /** In the order in which they are due. */
  tasks: TimerTask[];
  thread: GreenThread | null;
  isWaiting: boolean;
  isCancelled: boolean;
}

interface Request {
  timer: Timer;
  task: TimerTask;
  dueAt: number;
  repeat: Repeat | undefined;
}

export const timerClass = javaClass<Timer>('java/util/Timer')
  .state({ tasks: null, thread: null, isWaiting: false, isCancelled: false })
  .methods({
    'new()': (self) => {
      self.tasks = [];
    },
    'void cancel()': (self) => {
      self.isCancelled = true;
      self.tasks = [];
      wakeTimerThread(self);
    },
    'void schedule(TimerTask task, long delay)': (self, task, delay) => schedule(self, task, afterDelay(delay)),
    'void schedule(TimerTask task, Date time)': (self, task, date) => schedule(self, task, atDate(date)),
    'void schedule(TimerTask task, long delay, long period)': (self, task, delay, period) =>
      schedule(self, task, afterDelay(delay), { period: Number(period), isFixedRate: false }),
    'void schedule(TimerTask task, Date firstTime, long period)': (self, task, date, period) =>
      schedule(self, task, atDate(date), { period: Number(period), isFixedRate: false }),
    'void scheduleAtFixedRate(TimerTask task, long delay, long period)': (self, task, delay, period) =>
      schedule(self, task, afterDelay(delay), { period: Number(period), isFixedRate: true }),
    'void scheduleAtFixedRate(TimerTask task, Date firstTime, long period)': (self, task, date, period) =>
      schedule(self, task, atDate(date), { period: Number(period), isFixedRate: true }),
  });

function afterDelay(delay: bigint): number {
  const time = BigInt.asIntN(64, BigInt(currentMachine().clock.date) + delay);
  if (delay < 0n || time < 0n) throw exception('IllegalArgumentException', 'The delay is out of range');
  return Number(time);
}

function atDate(date: object): number {
  const { time } = date as { time: bigint };
  if (time < 0n) throw exception('IllegalArgumentException', 'The date is before 1970');
  return Number(time);
}

function schedule(timer: Timer, task: TimerTask, dueAt: number, repeat?: Repeat): Flow<void> {
  return after(timer.thread ? undefined : roomForThread(), addTask, { timer, task, dueAt, repeat });
}

const addTask = continuation('Timer.addTask', ({ timer, task, dueAt, repeat }: Request) => {
  setSchedule(timer, task, dueAt, repeat);
  timer.thread ??= currentMachine().scheduler.spawn('Timer', null, runNextTask, timer);
  enqueue(timer, task);
  wakeTimerThread(timer);
});

function enqueue(timer: Timer, task: TimerTask): void {
  timer.tasks.splice(timer.tasks.findLastIndex((other) => other.dueAt <= task.dueAt) + 1, 0, task);
}

/** Makes the timer's thread check its tasks again. */
function wakeTimerThread({ thread, isWaiting }: Timer): void {
  if (thread && isWaiting) currentMachine().scheduler.wake(thread);
}

const runNextTask = continuation('Timer.runNextTask', (timer: Timer): Flow<void> => {
  const { clock, scheduler } = currentMachine();
  while (timer.tasks[0]?.status === 'over') timer.tasks.shift();
  const task = timer.tasks.at(0);
  timer.isWaiting = task !== undefined && task.dueAt > clock.date;
  if (!task) {
    timer.thread = null;
    return;
  }
  if (timer.isWaiting) {
    scheduler.block('idle', Math.floor(clock.now) + task.dueAt - clock.date);
    return after(pause(), runNextTask, timer);
  }
  timer.tasks.shift();
  beginRun(task, clock.date);
  if (task.status === 'scheduled') enqueue(timer, task);
  return after(recover(invoke('Runnable', task, 'void run()'), dropTask, task), runNextTask, timer);
});

/** On phones an exception ended only its own task, and the timer's other tasks kept running. */
const dropTask = continuation('Timer.dropTask', (task: TimerTask, thrown: Throwable): undefined => {
  cancelRuns(task);
  currentMachine().system.trace.record({ kind: 'uncaught', thread: 'Timer', ...failureOf(thrown) });
});
