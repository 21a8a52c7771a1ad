import { after, continuation } from '../../api/core/flow.ts';
import { javaClass, javaExtension } from '../../jvm/binding/declaration.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { Throwable } from '../../jvm/threads/throwables.ts';
import { formatDouble, formatFloat } from '../cldc/lang/decimal-text.ts';
import { textOf } from '../cldc/lang/text.ts';

function setMessage(self: Throwable, message: string): void {
  self.message = message;
}

const describe = continuation('AssertionError.describe', setMessage);

export const assertionClasses = [
  javaClass<Throwable>('java/lang/AssertionError', { extends: 'Error' }).methods({
    'new()': () => {},
    'new(Object? detailMessage)': (self, detail) => after(textOf(detail), describe, self),
    'new(boolean detailMessage)': (self, detail) => setMessage(self, `${detail}`),
    'new(char detailMessage)': (self, detail) => setMessage(self, String.fromCharCode(detail)),
    'new(int detailMessage)': (self, detail) => setMessage(self, `${detail}`),
    'new(long detailMessage)': (self, detail) => setMessage(self, `${detail}`),
    'new(float detailMessage)': (self, detail) => setMessage(self, formatFloat(detail)),
    'new(double detailMessage)': (self, detail) => setMessage(self, formatDouble(detail)),
  }),
  javaExtension('java/lang/Class').methods({
    'boolean desiredAssertionStatus()': () =>
      currentMachine().system.suite.attributes.get('Jamjar-Assertions') === 'true',
  }),
];
