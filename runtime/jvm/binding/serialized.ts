import { after, always, type Continuation, continuation, type Flow } from '../../api/core/flow.ts';
import { currentMachine } from '../current.ts';
import { pause } from '../threads/frames.ts';
import { enterMonitor, exitMonitor, type Monitor } from '../threads/monitor.ts';

export const releaseMonitor = continuation('Monitor.release', (monitor: Monitor) => {
  exitMonitor(currentMachine().scheduler, monitor);
});

/** Runs a continuation while holding a monitor, waiting for it if need be. */
export function holding<State, Result>(
  monitor: Monitor,
  body: Continuation<State, undefined, Result>,
  state: State,
): Flow<Result> {
  enterMonitor(currentMachine().scheduler, monitor);
  return always(after(pause(), body, state), releaseMonitor, monitor);
}

/** Runs a continuation on the calling thread, at a time when no other thread is in one of the suite's UI callbacks. */
export function serialized<State, Result>(body: Continuation<State, undefined, Result>, state: State): Flow<Result> {
  return holding(currentMachine().scheduler.state.eventLock, body, state);
}
