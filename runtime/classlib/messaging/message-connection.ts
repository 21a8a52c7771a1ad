import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, isInstance, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkOpen, ioException, waitToPoll } from '../midp/io/connection-streams.ts';
import type { Sms } from './messages.ts';
import { logMessage } from './outbox.ts';
import { segmentsOf } from './segments.ts';

/** A number to send to, with or without a port. */
const RECIPIENT = /^sms:\/\/\+?\d{1,40}(:\d{1,5})?$/i;
/** A port to listen on. */
const INBOX = /^(sms|cbs):\/\/:\d{1,5}$/i;
const MESSAGE_CLASSES = new Map([
  ['text', 'jamjar/TextSms'],
  ['binary', 'jamjar/BinarySms'],
]);

interface Messaging extends JavaObject {
  isOpen: boolean;
  /** `null` for a connection that listens. */
  recipient: string | null;
}

export function openMessaging(address: string): JavaObject {
  const isInbox = INBOX.test(address);
  if (!isInbox && !RECIPIENT.test(address)) throw exception('IllegalArgumentException', `${address} is not a number`);
  return newObject<Messaging>('jamjar/Messaging', { recipient: isInbox ? null : address });
}

function newMessage(type: string | null, address: string | null): JavaObject {
  const className = MESSAGE_CLASSES.get(type ?? '');
  if (!className) throw exception('IllegalArgumentException', `${type} is not a type of message`);
  return newObject<Sms>(className, { address });
}

function countSegments(message: JavaObject): number {
  if (!isInstance(message, 'jamjar/Sms')) return 0;
  const { address, text, data } = message as Sms;
  return segmentsOf(data ?? text ?? '', /:\d+$/.test(address ?? ''));
}

function checkInbox(self: Messaging): void {
  checkOpen(self);
  if (self.recipient) throw ioException('The connection is for sending only');
}

const awaitClosing = continuation('Messaging.receive', (self: Messaging): Flow<never> => {
  if (!self.isOpen) throw exception('InterruptedIOException', 'The connection was closed');
  return after(waitToPoll(), awaitClosing, self);
});

/** Sent messages are only recorded in the trace, and no message is ever received. */
export const messagingClass = javaClass<Messaging>('jamjar/Messaging', {
  implements: ['MessageConnection'],
})
  .state({ isOpen: true, recipient: null })
  .methods({
    'Message newMessage(String?)': (self, type) => newMessage(type, self.recipient),
    'Message newMessage(String?, String?)': (_, type, address) => newMessage(type, address),
    'int numberOfSegments(Message)': (_, message) => countSegments(message),
    'void send(Message)': (self, message) => {
      checkOpen(self);
      if (countSegments(message) === 0) throw exception('IllegalArgumentException', 'The message cannot be sent');
      const { address, text, data } = message as Sms;
      if (!address || !RECIPIENT.test(address))
        throw exception('IllegalArgumentException', `${address} is not a number`);
      logMessage(address, data ?? text ?? '');
    },
    'Message receive()': (self) => {
      checkInbox(self);
      return awaitClosing.run(self, undefined);
    },
    'void setMessageListener(MessageListener?)': checkInbox,
    'void close()': (self) => {
      self.isOpen = false;
    },
  });
