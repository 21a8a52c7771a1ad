/** Answers the inspector's queries. They run only in a copy of the sandbox, so they may change the suite's state. */
import { liveThreads } from '../../api/java/lang/live-threads.ts';
import { Thread } from '../../api/java/lang/Thread.ts';
import { threads } from '../../api/java/lang/waiting.ts';
import type { GuestThread, InspectionEntries } from '../protocol.ts';

const { stringify } = JSON;

function allThreads(): Thread[] {
  threads().current = null;
  return [Thread.currentThread(), ...liveThreads()];
}

function describe(thread: Thread, index: number, all: Thread[]): GuestThread {
  const name = thread.getName();
  const [wait] = thread.$record.waits;
  if (!wait) return [name, index === 0 ? 'idle' : 'waiting', null];
  const joined = all.findIndex(({ $record }) => $record.joiners.includes(wait));
  return joined < 0 ? [name, 'sleeping', null] : [name, 'joining', wait.end ? null : joined];
}

export function inspectionEntries(): InspectionEntries {
  const tracer: { stack?: string } = new Error();
  return {
    threads: () => stringify(allThreads().map(describe)),
    // QuickJS gives an error without a stack the stack of the function that throws it. Here an `await` throws it.
    unwind(index) {
      const [wait] = allThreads()[index].$record.waits;
      delete tracer.stack;
      wait?.reject(tracer as Error);
    },
    takeUnwound() {
      const { stack = '' } = tracer;
      delete tracer.stack;
      return stack;
    },
    className(prototype) {
      const name = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value?.name;
      // The bundler puts an underscore before the name of a library class that refers to itself.
      return `${name || (typeof prototype === 'function' ? 'Function' : 'Object')}`.replace(/^_/, '');
    },
    definition(callee) {
      const { name, fileName, lineNumber, columnNumber } = callee as Record<string, unknown>;
      return `    at ${name || '<anonymous>'} (${fileName}:${lineNumber}:${columnNumber})`;
    },
  };
}
