import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, invoke } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { Throwable } from '../../jvm/threads/throwables.ts';

export interface Position {
  publicId: string | null;
  systemId: string | null;
  lineNumber: number;
  columnNumber: number;
}

type ParseException = Throwable & Position;

export const NO_POSITION = { publicId: null, systemId: null, lineNumber: -1, columnNumber: -1 };

export const POSITION_METHODS = {
  'String? getPublicId()': (self: Position) => self.publicId,
  'String? getSystemId()': (self: Position) => self.systemId,
  'int getLineNumber()': (self: Position) => self.lineNumber,
  'int getColumnNumber()': (self: Position) => self.columnNumber,
};

const GETTERS = [
  ['publicId', 'String? getPublicId()'],
  ['systemId', 'String? getSystemId()'],
  ['lineNumber', 'int getLineNumber()'],
  ['columnNumber', 'int getColumnNumber()'],
] as const;

interface Copying {
  readonly copy: ParseException;
  readonly locator: JavaObject;
  readonly index: number;
}

/** A suite may write a locator of its own. */
function copyPosition(copying: Copying): Flow<void> {
  const getter = GETTERS.at(copying.index);
  if (getter) return after(invoke('org/xml/sax/Locator', copying.locator, getter[1]), copyValue, copying);
}

const copyValue = continuation('SAXParseException.copyValue', (copying: Copying, value: unknown): Flow<void> => {
  Object.assign(copying.copy, { [GETTERS[copying.index][0]]: value });
  return copyPosition({ ...copying, index: copying.index + 1 });
});

export function parseException(
  message: string,
  { publicId, systemId, lineNumber, columnNumber }: Position,
): JavaObject {
  return Object.assign(exception('org/xml/sax/SAXParseException', message), {
    publicId,
    systemId,
    lineNumber,
    columnNumber,
  });
}

function setMessage(self: Throwable, message: string | null): void {
  self.message = message;
}

const WITH_MESSAGE = { 'new(String? message)': setMessage };

export const exceptionClasses = [
  ...Object.entries({
    'javax/xml/parsers/FactoryConfigurationError': 'Error',
    'javax/xml/parsers/ParserConfigurationException': 'Exception',
    'org/xml/sax/SAXException': 'Exception',
    'org/xml/sax/SAXNotRecognizedException': 'SAXException',
    'org/xml/sax/SAXNotSupportedException': 'SAXException',
  }).map(([name, superclass]) => javaClass<Throwable>(name, { extends: superclass }).methods(WITH_MESSAGE)),
  javaClass<ParseException>('org/xml/sax/SAXParseException', { extends: 'SAXException' })
    .state(NO_POSITION)
    .methods(POSITION_METHODS)
    .methods({
      'new(String? message, Locator? locator)': (self, message, locator) => {
        setMessage(self, message);
        return locator && copyPosition({ copy: self, locator, index: 0 });
      },
    }),
];
