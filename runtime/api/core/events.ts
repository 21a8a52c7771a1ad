import { OutOfMemoryError } from '../java/lang/OutOfMemoryError.ts';
import { platform, slot } from './context.ts';
import { type Continuation, continueWith, type Flow } from './flow.ts';

/** Something for the event thread to do. */
export interface QueuedEvent {
  readonly dueAt: number;
  readonly continuation: string;
  readonly state: unknown;
}

/** The queue is not counted in a Java suite's heap, so it has a limit of its own. */
const MAX_EVENTS = 20_000;

/** Ordered by when they are due, and then by when they were posted. */
const queue = slot<QueuedEvent[]>('events', () => []);

/** Queues a handler. Handlers run one at a time: none starts before the last one's calls into the suite return. */
export function post<State>(handler: Continuation<State, undefined, void>, state: State, delayMs = 0): QueuedEvent {
  const events = queue();
  if (events.length >= MAX_EVENTS) throw new OutOfMemoryError(`More than ${MAX_EVENTS} events are waiting`);
  const event = { dueAt: platform().suite.now() + delayMs, continuation: handler.name, state };
  let index = events.length;
  while (index > 0 && events[index - 1].dueAt > event.dueAt) index--;
  events.splice(index, 0, event);
  return event;
}

/** Removes an event from the queue. Nothing happens if it has already run. */
export function cancel(event: QueuedEvent | null): void {
  const events = queue();
  const index = event ? events.indexOf(event) : -1;
  if (index >= 0) events.splice(index, 1);
}

/** When the next event is due on the handset's clock; `Infinity` if none is queued. */
export function nextEventAt(): number {
  return queue()[0]?.dueAt ?? Number.POSITIVE_INFINITY;
}

/** Runs the next event, if it is due. */
export function dispatchEvent(): Flow<unknown> {
  if (nextEventAt() > platform().suite.now()) return;
  const [event] = queue().splice(0, 1);
  return continueWith(event.continuation, event.state, undefined);
}
