/** What a `MessageConnection` does, in either dialect. */
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { exception, isInstance, newArray, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { portOf } from '../../kernel/sms.ts';
import { checkArgument } from '../cldc/checks.ts';
import { checkOpen, ioException, waitToPoll } from '../midp/io/connection-streams.ts';
import { closePort, openPort, setListener, takeMessage } from './inbox.ts';
import type { Dialect, Sms } from './messages.ts';
import { logMessage } from './outbox.ts';
import { segmentsOf } from './segments.ts';

/** What follows the scheme in a number to send to, which may have a port, and in a port to listen on. */
const RECIPIENT = /^:\/\/\+?\d{1,40}(:\d{1,5})?$/;
const INBOX = /^:\/\/:\d{1,5}$/;
const MAX_PORT = 0xffff;

export interface Messaging extends JavaObject {
  dialect: Dialect;
  isOpen: boolean;
  /** `null` for a connection that listens. */
  recipient: string | null;
  /** The port that it gets messages on. No cell broadcast ever comes, so a `cbs:` connection has none. */
  inboxPort: number | null;
}

export const MESSAGING_STATE = { dialect: null, isOpen: true, recipient: null, inboxPort: null } as const;

function hasForm(address: string, scheme: string, form: RegExp): boolean {
  const hasScheme = address.toLowerCase().startsWith(scheme);
  return hasScheme && form.test(address.slice(scheme.length)) && (portOf(address) ?? 0) <= MAX_PORT;
}

export function openConnection(dialect: Dialect, address: string): JavaObject {
  const inboxPort = hasForm(address, dialect.scheme, INBOX) ? portOf(address) : null;
  const isInbox = inboxPort !== null || hasForm(address, 'cbs', INBOX);
  checkArgument(isInbox || hasForm(address, dialect.scheme, RECIPIENT), `${address} is not a number`);
  if (inboxPort !== null) openPort(inboxPort);
  return newObject<Messaging>(`${dialect.hidden}Messaging`, {
    dialect,
    inboxPort,
    recipient: isInbox ? null : address,
  });
}

export function newMessage({ dialect }: Messaging, isText: boolean, properties: Partial<Sms>): JavaObject {
  return newObject<Sms>(`${dialect.hidden}${isText ? 'Text' : 'Binary'}Sms`, properties);
}

export function countSegments({ dialect }: Messaging, message: JavaObject): number {
  if (!isInstance(message, `${dialect.hidden}Sms`)) return 0;
  const { address, text, data } = message as Sms;
  return segmentsOf(data ?? text ?? '', portOf(address ?? '') !== null);
}

export function send(self: Messaging, message: JavaObject): void {
  checkOpen(self);
  checkArgument(countSegments(self, message) > 0, 'The message cannot be sent');
  const { address, text, data } = message as Sms;
  const { scheme } = self.dialect;
  checkArgument(address !== null && hasForm(address, scheme, RECIPIENT), `${address} is not a number`);
  logMessage(`sms${address.slice(scheme.length)}`, data ?? text ?? '', self.inboxPort);
}

function checkInbox(self: Messaging): void {
  checkOpen(self);
  if (self.recipient) throw ioException('The connection is for sending only');
}

const awaitMessage = continuation('Messaging.receive', (self: Messaging): Flow<JavaObject> => {
  if (!self.isOpen) throw exception('InterruptedIOException', 'The connection was closed');
  const waiting = self.inboxPort === null ? undefined : takeMessage(self.inboxPort);
  if (!waiting) return after(waitToPoll(), awaitMessage, self);
  const { sender, replyPort, payload } = waiting.sms;
  const address = `${self.dialect.scheme}://${sender}${replyPort === undefined ? '' : `:${replyPort}`}`;
  const envelope = { address, receivedAt: waiting.date };
  if (typeof payload === 'string') return newMessage(self, true, { ...envelope, text: payload });
  const data = newArray('byte', payload.length);
  data.set(payload);
  return newMessage(self, false, { ...envelope, data });
});

export function receiveMessage(self: Messaging): Flow<JavaObject> {
  checkInbox(self);
  return awaitMessage.run(self, undefined);
}

export function listen(self: Messaging, listener: JavaObject | null): void {
  checkInbox(self);
  if (self.inboxPort !== null)
    setListener(self.inboxPort, self, listener, `${self.dialect.packageName}/MessageListener`);
}

export function close(self: Messaging): void {
  if (self.isOpen && self.inboxPort !== null) closePort(self.inboxPort);
  self.isOpen = false;
}
