import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import {
  close,
  countSegments,
  listen,
  MESSAGING_STATE,
  type Messaging,
  newMessage,
  openConnection,
  receiveMessage,
  send,
} from './connections.ts';
import { type Dialect, messageClassesOf } from './messages.ts';

const DIALECT: Dialect = { packageName: 'javax/wireless/messaging', hidden: 'jamjar/', scheme: 'sms' };
const [TEXT, BINARY] = ['text', 'binary'];

function create(self: Messaging, type: string | null, address = self.recipient): JavaObject {
  checkArgument(type === TEXT || type === BINARY, `${type} is not a type of message`);
  return newMessage(self, type === TEXT, { address });
}

export function open(address: string): JavaObject {
  return openConnection(DIALECT, address);
}

export const messagingClasses = [
  ...messageClassesOf(DIALECT),
  javaInterface(`${DIALECT.packageName}/MessageConnection`, { implements: ['Connection'] })
    .constants({ 'String TEXT_MESSAGE': TEXT, 'String BINARY_MESSAGE': BINARY })
    .abstract(
      'Message? newMessage(String? type)',
      'Message? newMessage(String? type, String? address)',
      'int numberOfSegments(Message? msg)',
      'void send(Message? msg) throws IOException, InterruptedIOException',
      'Message? receive() throws IOException, InterruptedIOException',
      'void setMessageListener(MessageListener? l) throws IOException',
    ),
  javaClass<Messaging>('jamjar/Messaging', { implements: ['MessageConnection'] })
    .state(MESSAGING_STATE)
    .methods({
      'Message newMessage(String? type)': create,
      'Message newMessage(String? type, String? address)': create,
      'int numberOfSegments(Message msg)': countSegments,
      'void send(Message msg)': send,
      'Message receive()': receiveMessage,
      'void setMessageListener(MessageListener? l)': listen,
      'void close()': close,
    }),
];
