import { slot } from '../api/core/context.ts';
import { after, continuation, type Flow, recover } from '../api/core/flow.ts';
import type { LifecycleCall } from '../kernel/engine.ts';
import { exception, invoke, isInstance } from './binding/helpers.ts';
import { currentMachine } from './current.ts';
import { instantiate, loadByName } from './linking/reflection.ts';
import type { JavaObject } from './objects.ts';
import { pause } from './threads/frames.ts';
import { failureOf, type Throwable } from './threads/throwables.ts';

interface Callback {
  readonly call: LifecycleCall;
  readonly className: string;
}

const launched = slot<{ midlet: JavaObject | null }>('launched', () => ({ midlet: null }));

/** The body of a thread that makes one lifecycle callback, and tells the application manager how it ended. */
export const runCallback = continuation('MIDlet.runCallback', (callback: Callback): Flow<void> => {
  const made = after(pause(), makeCall, callback);
  return recover(after(made, reportReturn, callback), reportException, callback);
});

const makeCall = continuation('MIDlet.makeCall', ({ call, className }: Callback): Flow<unknown> => {
  if (call === 'constructor') return construct(className);
  const midlet = launched().midlet as JavaObject;
  if (call === 'startApp' || call === 'pauseApp') return invoke('MIDlet', midlet, `void ${call}()`);
  return invoke('MIDlet', midlet, 'void destroyApp(boolean)', call === 'destroyApp(true)');
});

function construct(className: string): Flow<unknown> {
  const javaClass = loadByName(className.replaceAll('/', '.'));
  if (!javaClass.isAssignableTo(currentMachine().library.classNamed('MIDlet'))) {
    throw exception('ClassCastException', `${className} is not a MIDlet`);
  }
  return after(instantiate(javaClass), keepMidlet, null);
}

const keepMidlet = continuation('MIDlet.keep', (_: null, midlet: JavaObject) => {
  launched().midlet = midlet;
});

const reportReturn = continuation('MIDlet.reportReturn', ({ call }: Callback) => {
  currentMachine().system.notices.push({ kind: 'returned', call });
});

const reportException = continuation('MIDlet.reportException', ({ call }: Callback, thrown: Throwable) => {
  const refused = isInstance(thrown, 'MIDletStateChangeException');
  currentMachine().system.notices.push({ kind: 'threw', call, failure: failureOf(thrown), refused });
});
