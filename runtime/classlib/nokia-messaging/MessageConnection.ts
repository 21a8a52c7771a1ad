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
} from '../messaging/connections.ts';
import { type Dialect, messageClassesOf } from '../messaging/messages.ts';

const DIALECT: Dialect = { packageName: 'com/nokia/mid/messaging', hidden: 'jamjar/Nokia', scheme: 'com.nokia.sms' };
const [TEXT, BINARY] = [1, 2];

function create(self: Messaging, type: number, address = self.recipient): JavaObject {
  checkArgument(type === TEXT || type === BINARY, `${type} is not a type of message`);
  return newMessage(self, type === TEXT, { address });
}

export function open(address: string): JavaObject {
  return openConnection(DIALECT, address);
}

export const messagingClasses = [
  ...messageClassesOf(DIALECT),
  javaInterface(`${DIALECT.packageName}/MessageConnection`, { implements: ['Connection'] })
    .constants({ 'int TEXT_MESSAGE': TEXT, 'int BINARY_MESSAGE': BINARY })
    .abstract(
      'Message? newMessage(int type)',
      'Message? newMessage(int type, String? address)',
      'int numberOfMessages(Message? msg)',
      'void send(Message? msg) throws IOException, InterruptedIOException',
      'Message? receive() throws IOException, InterruptedIOException',
      'void registerMessageListener(MessageListener? l) throws IOException',
    ),
  javaClass<Messaging>('jamjar/NokiaMessaging', { implements: ['MessageConnection'] })
    .state(MESSAGING_STATE)
    .methods({
      'Message newMessage(int type)': create,
      'Message newMessage(int type, String? address)': create,
      'int numberOfMessages(Message msg)': countSegments,
      'void send(Message msg)': send,
      'Message receive()': receiveMessage,
      'void registerMessageListener(MessageListener? l)': listen,
      'void close()': close,
    }),
];
