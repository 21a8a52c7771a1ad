import { after, continuation } from '../../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { exception, invoke, newObject } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import type { GreenThread } from '../../../jvm/threads/green-thread.ts';
import { roomForThread } from './thread-limit.ts';

const MIN_PRIORITY = 1;
const NORM_PRIORITY = 5;
const MAX_PRIORITY = 10;
/** Games wait for the clock by yielding in a loop, so a yield has to let time pass. */
const YIELD_MS = 0.2;

interface Thread extends JavaObject {
  name: string;
  priority: number;
  target: JavaObject | null;
  /** Set once it has been started. */
  green: GreenThread | null;
}

const run = continuation('Thread.run', (self: JavaObject) => invoke('Runnable', self, 'void run()'));

const start = continuation('Thread.start', (self: Thread) => {
  if (self.green) throw exception('IllegalThreadStateException', 'The thread has already been started');
  self.green = currentMachine().scheduler.spawn(self.name, self, run, self);
});

export const runnableInterface = javaInterface('java/lang/Runnable').abstract('void run()');

export const threadClass = javaClass<Thread>('java/lang/Thread', { implements: ['Runnable'] })
  .constants({ 'int MIN_PRIORITY': MIN_PRIORITY, 'int NORM_PRIORITY': NORM_PRIORITY, 'int MAX_PRIORITY': MAX_PRIORITY })
  .state({ name: '', priority: NORM_PRIORITY, target: null, green: null })
  .methods({
    'new()': (self) => initialize(self, null),
    'new(String name)': (self, name) => initialize(self, null, name),
    'new(Runnable? target)': (self, target) => initialize(self, target),
    'new(Runnable? target, String name)': (self, target, name) => initialize(self, target, name),

    'static Thread currentThread()': currentThread,
    'static int activeCount()': () => currentMachine().scheduler.state.threads.length,
    'static void yield()': () => currentMachine().scheduler.block('idle', currentMachine().clock.now + YIELD_MS),
    'static void sleep(long millis) throws InterruptedException': (ms) => {
      const { scheduler, clock } = currentMachine();
      const timeout = checkTimeout(ms);
      checkInterrupt();
      scheduler.block('sleeping', clock.now + Math.max(timeout, YIELD_MS));
    },

    'void start()': (self) => after(roomForThread(), start, self),
    'void run()': ({ target }) => target && invoke('Runnable', target, 'void run()'),
    'final boolean isAlive()': isAlive,
    'final void join() throws InterruptedException': (self) => {
      if (!isAlive(self)) return;
      const { scheduler } = currentMachine();
      checkInterrupt();
      scheduler.current.joined = self.green;
      scheduler.block('joining');
    },
    'void interrupt()': ({ green }) => green && interrupt(green),

    'final String getName()': (self) => self.name,
    'final int getPriority()': (self) => self.priority,
    'final void setPriority(int newPriority)': (self, priority) => {
      if (priority < MIN_PRIORITY || priority > MAX_PRIORITY)
        throw exception('IllegalArgumentException', `Priority ${priority}`);
      self.priority = priority;
    },
    'String toString()': ({ name, priority }) => `Thread[${name},${priority}]`,
  });

/** The milliseconds of a timeout, which must not be negative. */
export function checkTimeout(ms: bigint): number {
  if (ms < 0n) throw exception('IllegalArgumentException', 'The timeout is negative');
  return Number(ms);
}

/** An interrupt that came while the thread was running ends its next wait before it begins. */
export function checkInterrupt(): void {
  const thread = currentMachine().scheduler.current;
  if (!thread.interrupted) return;
  thread.interrupted = false;
  throw exception('InterruptedException');
}

function initialize(self: Thread, target: object | null, name?: string): void {
  const { scheduler } = currentMachine();
  self.target = target as JavaObject | null;
  self.name = name ?? `Thread-${scheduler.state.nextThreadNumber++}`;
  self.priority = (scheduler.current.object as Thread | null)?.priority ?? NORM_PRIORITY;
}

function currentThread(): JavaObject {
  const green = currentMachine().scheduler.current;
  green.object ??= newObject<Thread>('Thread', { name: green.name, green });
  return green.object;
}

function isAlive({ green }: Thread): boolean {
  return green !== null && green.status !== 'dead';
}

function interrupt(thread: GreenThread): void {
  const machine = currentMachine();
  if (thread.status === 'sleeping' || thread.status === 'joining' || thread.status === 'waiting') {
    thread.thrown = machine.newThrowable('InterruptedException', null);
    machine.scheduler.wake(thread);
  } else thread.interrupted = true;
}
