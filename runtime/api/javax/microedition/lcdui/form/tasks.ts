/** A list of things to do, any of which may call the suite. */
import { after, type Continuation, continuation, continueWith, type Flow, Pending } from '../../../../core/flow.ts';

export interface Task {
  readonly continuation: string;
  readonly state: unknown;
}

export function task<State>({ name }: Continuation<State, undefined, unknown>, state: State): Task {
  return { continuation: name, state };
}

/** Does the tasks in order, emptying the array. */
export function runInOrder(tasks: Task[]): Flow<void> {
  for (let next = tasks.shift(); next; next = tasks.shift()) {
    const flow = continueWith(next.continuation, next.state, undefined);
    if (flow instanceof Pending) return after(flow, remainingTasks, tasks);
  }
}

const remainingTasks = continuation('lcdui.remainingTasks', runInOrder);
