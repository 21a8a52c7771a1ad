import type { Declaration } from '../binding/declaration.ts';
import { exceptions } from '../java/exceptions.ts';
import { classClass } from '../java/lang/Class.ts';
import { objectClass } from '../java/lang/Object.ts';
import { runtimeClass } from '../java/lang/Runtime.ts';
import { referenceClass, weakReferenceClass } from '../java/lang/ref/WeakReference.ts';
import { systemClass } from '../java/lang/System.ts';
import { runnableInterface, threadClass } from '../java/lang/Thread.ts';
import { throwableClass } from '../java/lang/Throwable.ts';
import { timerClass } from '../java/util/Timer.ts';
import { timerTaskClass } from '../java/util/TimerTask.ts';
import { midletClass, midletStateChangeException } from '../javax/microedition/midlet/MIDlet.ts';

/** The classes that reach into the machine itself. */
export const coreClasses: Declaration[] = [
  objectClass,
  classClass,
  throwableClass,
  ...exceptions,
  runnableInterface,
  threadClass,
  systemClass,
  runtimeClass,
  referenceClass,
  weakReferenceClass,
  timerClass,
  timerTaskClass,
  midletClass,
  midletStateChangeException,
];
