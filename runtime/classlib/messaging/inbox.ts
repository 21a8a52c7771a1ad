/** The ports that a suite listens on. Their messages wait in the system, where the push registry sees them too. */
import { slot } from '../../api/core/context.ts';
import { post } from '../../api/core/events.ts';
import { continuation, type Flow } from '../../api/core/flow.ts';
import { invoke } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { ApiInput } from '../../kernel/api-input.ts';
import type { PushRecord } from '../../kernel/push.ts';
import { portOf } from '../../kernel/sms.ts';
import { ioException } from '../midp/io/connection-streams.ts';

type Waiting = PushRecord['messages'][number];

interface Subscription {
  readonly connection: JavaObject;
  readonly listener: JavaObject;
  /** The listener's interface, since Nokia has one of its own. */
  readonly owner: string;
  /** How many of the waiting messages the listener has been told of. */
  told: number;
}

const subscriptions = slot('messaging.listeners', () => new Map<number, Subscription>());

function waitingAt(port: number): Waiting[] {
  return currentMachine().system.push.state.record.messages.filter(({ sms }) => sms.port === port);
}

function changeMessages(change: (messages: Waiting[]) => Waiting[]): void {
  const { state } = currentMachine().system.push;
  if (state.record.messages.length > 0) state.record = { ...state.record, messages: change(state.record.messages) };
}

export function openPort(port: number): void {
  const { state } = currentMachine().system.push;
  if (state.reservedPorts.includes(port)) throw ioException(`Another suite has registered port ${port}`);
  if (state.openPorts.includes(port)) throw ioException(`Port ${port} is already open`);
  state.openPorts = [...state.openPorts, port];
  changeMessages((messages) =>
    messages.map((each) => (each.sms.port === port ? { ...each, wantsLaunch: false } : each)),
  );
}

/** Unread messages are lost, unless the port is registered. */
export function closePort(port: number): void {
  const { state, registrations } = currentMachine().system.push;
  state.openPorts = state.openPorts.filter((open) => open !== port);
  subscriptions().delete(port);
  if (registrations.some(({ connection }) => portOf(connection) === port)) return;
  changeMessages((messages) => messages.filter(({ sms }) => sms.port !== port));
}

export function takeMessage(port: number): Waiting | undefined {
  const [first] = waitingAt(port);
  if (!first) return undefined;
  changeMessages((messages) => messages.filter((each) => each !== first));
  const subscription = subscriptions().get(port);
  if (subscription) subscription.told--;
  return first;
}

export function setListener(port: number, connection: JavaObject, listener: JavaObject | null, owner: string): void {
  if (listener) subscriptions().set(port, { connection, listener, owner, told: 0 });
  else subscriptions().delete(port);
  announce(port);
}

export function receive(input: ApiInput): void {
  if (input.kind === 'sms' && input.port !== null) announce(input.port);
}

const notify = continuation(
  'Messaging.notify',
  ({ port, subscription }: { port: number; subscription: Subscription }): Flow<void> => {
    if (subscriptions().get(port) !== subscription) return;
    const { owner, listener, connection } = subscription;
    return invoke(owner, listener, 'void notifyIncomingMessage(MessageConnection?)', connection);
  },
);

function announce(port: number): void {
  const subscription = subscriptions().get(port);
  for (; subscription && subscription.told < waitingAt(port).length; subscription.told++) {
    post(notify, { port, subscription });
  }
}
