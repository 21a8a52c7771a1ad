import { platform } from '../../../api/core/context.ts';
import { after, continuation } from '../../../api/core/flow.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { invoke } from '../../../jvm/binding/helpers.ts';
import { dotted } from '../../../jvm/classfile/descriptors.ts';
import { currentMachine } from '../../../jvm/current.ts';
import { stackTraceOf, type Throwable } from '../../../jvm/threads/throwables.ts';

const describe = continuation('Throwable.describe', ({ javaClass }: Throwable, message: string | null) =>
  message === null ? dotted(javaClass.name) : `${dotted(javaClass.name)}: ${message}`,
);

const print = continuation('Throwable.print', (self: Throwable, description: string | null) => {
  // One that has not been thrown gets the present stack, less this method.
  const trace = self.stackTrace ?? stackTraceOf(currentMachine().scheduler.current.stack).slice(1);
  platform().suite.print('err', `${description}\n${trace.map((line) => `\tat ${line}\n`).join('')}`);
});

export const throwableClass = javaClass<Throwable>('java/lang/Throwable')
  .state({ message: null, stackTrace: null })
  .methods({
    'new()': () => {},
    'new(String? message)': (self, message) => {
      self.message = message;
    },
    'String? getMessage()': (self) => self.message,
    'String toString()': (self) => after(invoke('Throwable', self, 'String? getMessage()'), describe, self),
    'void printStackTrace()': (self) => after(invoke('Object', self, 'String? toString()'), print, self),
  });
