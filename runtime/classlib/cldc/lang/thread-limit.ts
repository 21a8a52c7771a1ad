import { after, type Continuation, continuation, type Flow } from '../../../api/core/flow.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { pause } from '../../../jvm/threads/frames.ts';

const MAX_THREADS = 256;
/** Each wait gives every other thread a turn. Together they last at least a second. */
const MAX_WAITS = 100;
const WAIT_MS = 10;

const waitForRoom: Continuation<number, undefined, void> = continuation('Thread.waitForRoom', (waits: number) => {
  const { scheduler, clock } = currentMachine();
  if (scheduler.state.threads.length < MAX_THREADS) return;
  if (waits === MAX_WAITS) throw exception('OutOfMemoryError', `More than ${MAX_THREADS} threads`);
  scheduler.block('idle', clock.now + WAIT_MS);
  return after(pause(), waitForRoom, waits + 1);
});

/**
 * Continues once another thread may be started. A loop can start hundreds of short threads before any has run, so at
 * the limit the caller waits for one to end. If none does, it gets `OutOfMemoryError`.
 */
export function roomForThread(): Flow<void> {
  return waitForRoom.run(0, undefined);
}
