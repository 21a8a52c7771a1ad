import { javaClass } from '../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import { addressOf, logMessage } from '../messaging/outbox.ts';

const MAX_TEXT_LENGTH = 80;

interface ShortMessage extends JavaObject {
  number: string | null;
  callback: string | null;
  text: string | null;
}

function setNumber(self: ShortMessage, number: string | null): void {
  addressOf(number);
  self.number = number;
}

function setText(self: ShortMessage, text: string | null): void {
  checkArgument((text ?? '').length <= MAX_TEXT_LENGTH, `The text is over ${MAX_TEXT_LENGTH} characters`);
  self.text = text;
}

export const samsungMessageClasses = [
  javaClass<ShortMessage>('com/samsung/util/SM')
    .state({ number: null, callback: null, text: null })
    .methods({
      'new()': () => {},
      'new(String? dest, String? callback, String? textMessage)': (self, number, callback, text) => {
        setNumber(self, number);
        setText(self, text);
        self.callback = callback;
      },
      'String? getDestAddress()': (self) => self.number,
      'void setDestAddress(String? address)': setNumber,
      'String? getCallbackAddress()': (self) => self.callback,
      'void setCallbackAddress(String? address)': (self, callback) => Object.assign(self, { callback }),
      'String? getData()': (self) => self.text,
      'void setData(String? textMessage)': setText,
    }),
  javaClass('com/samsung/util/SMS').methods({
    'static boolean isSupported()': () => true,
    // Samsung's method reports no failure, so a message without a number is dropped.
    'static void send(SM sm)': (message) => {
      const { number, text } = message as ShortMessage;
      if (number !== null) logMessage(addressOf(number), text ?? '');
    },
  }),
];
