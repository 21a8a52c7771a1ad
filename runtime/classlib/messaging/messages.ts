import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../jvm/objects.ts';

const PACKAGE = 'javax/wireless/messaging';

export interface Sms extends JavaObject {
  address: string | null;
  text: string | null;
  data: Int8Array | null;
}

export const messageClasses = [
  javaInterface(`${PACKAGE}/Message`).abstract(
    'String? getAddress()',
    'void setAddress(String? addr)',
    'Date? getTimestamp()',
  ),
  javaInterface(`${PACKAGE}/TextMessage`, { implements: ['Message'] }).abstract(
    'String? getPayloadText()',
    'void setPayloadText(String? data)',
  ),
  javaInterface(`${PACKAGE}/BinaryMessage`, { implements: ['Message'] }).abstract(
    'byte[]? getPayloadData()',
    'void setPayloadData(byte[]? data)',
  ),
  javaInterface(`${PACKAGE}/MessageListener`).abstract('void notifyIncomingMessage(MessageConnection? conn)'),
  javaInterface(`${PACKAGE}/MessageConnection`, { implements: ['Connection'] })
    .constants({ 'String TEXT_MESSAGE': 'text', 'String BINARY_MESSAGE': 'binary' })
    .abstract(
      'Message? newMessage(String? type)',
      'Message? newMessage(String? type, String? address)',
      'int numberOfSegments(Message? msg)',
      'void send(Message? msg) throws IOException, InterruptedIOException',
      'Message? receive() throws IOException, InterruptedIOException',
      'void setMessageListener(MessageListener? l) throws IOException',
    ),

  javaClass<Sms>('jamjar/Sms', { implements: ['Message'] })
    .state({ address: null, text: null, data: null })
    .methods({
      'String? getAddress()': (self) => self.address,
      'void setAddress(String?)': (self, address) => Object.assign(self, { address }),
      // Only a message that was received has a time.
      'Date? getTimestamp()': () => null,
    }),
  javaClass<Sms>('jamjar/TextSms', { extends: 'Sms', implements: ['TextMessage'] }).methods({
    'String? getPayloadText()': (self) => self.text,
    'void setPayloadText(String?)': (self, text) => Object.assign(self, { text }),
  }),
  javaClass<Sms>('jamjar/BinarySms', { extends: 'Sms', implements: ['BinaryMessage'] }).methods({
    'byte[]? getPayloadData()': (self) => self.data,
    'void setPayloadData(byte[]?)': (self, data) => Object.assign(self, { data }),
  }),
];
