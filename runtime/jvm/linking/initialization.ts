/** Runs static initialisers, by the procedure of the Java Language Specification, section 12.4.2. */
import { after, continuation, type Flow, recover } from '../../api/core/flow.ts';
import { exception, isInstance } from '../binding/helpers.ts';
import { setComputedStatics } from '../binding/library-classes.ts';
import { holding } from '../binding/serialized.ts';
import { dotted } from '../classfile/descriptors.ts';
import { currentMachine } from '../current.ts';
import { invokeExactly } from '../threads/frames.ts';
import { createMonitor } from '../threads/monitor.ts';
import { describeThrowable, type Throwable } from '../threads/throwables.ts';
import { type JavaClass, memberKey } from './java-class.ts';

const INITIALIZER = memberKey('<clinit>', '()V');

export function needsInitializing(javaClass: JavaClass): boolean {
  const { methods, superclass, computedStatics } = javaClass;
  if (superclass && needsInitializing(superclass)) return true;
  if (interfacesInitializedWith(javaClass).length > 0) return true;
  return computedStatics.size > 0 || methods.has(INITIALIZER);
}

/** Those that have default methods and an initialiser, each after its own superinterfaces. */
function interfacesInitializedWith(javaClass: JavaClass): string[] {
  const owners = new Set(javaClass.isInterface ? [] : javaClass.defaultMethods.map(({ owner }) => owner));
  const ordered = new Set<JavaClass>();
  const visit = (type: JavaClass): void => {
    for (const parent of type.interfaces) if (!ordered.has(parent)) visit(parent);
    ordered.add(type);
  };
  if (owners.size > 0) visit(javaClass);
  return [...ordered].flatMap((type) => (owners.has(type) && type.methods.has(INITIALIZER) ? type.name : []));
}

/** Returns once the class is ready, or is being initialised further down this thread's own stack. */
export function initialize(javaClass: JavaClass): Flow<void> {
  const { state } = javaClass;
  if (state.status === 'ready' || state.initLock?.owner === currentMachine().scheduler.current) return;
  state.initLock ??= createMonitor();
  return holding(state.initLock, begin, javaClass.name);
}

/** A continuation's state is plain data, so it holds a class by name. */
export function classNamed(name: string): JavaClass {
  return currentMachine().linker.load(name);
}

const begin = continuation('Class.beginInitialization', (name: string): Flow<void> => {
  const javaClass = classNamed(name);
  const { state, superclass } = javaClass;
  if (state.status === 'ready') return;
  if (state.status === 'failed') throw exception('NoClassDefFoundError', `Could not initialize class ${dotted(name)}`);
  state.status = 'initializing';
  let flow = superclass ? initialize(superclass) : undefined;
  for (const each of interfacesInitializedWith(javaClass)) flow = after(flow, initializeNamed, each);
  return recover(after(after(flow, runInitializer, name), succeed, name), fail, name);
});

const initializeNamed = continuation('Class.initialize', (name: string) => initialize(classNamed(name)));

const runInitializer = continuation('Class.runInitializer', (name: string): Flow<unknown> => {
  const javaClass = classNamed(name);
  setComputedStatics(currentMachine(), javaClass);
  const initializer = javaClass.methods.get(INITIALIZER);
  return initializer && invokeExactly(initializer);
});

const succeed = continuation('Class.initialized', (name: string) => {
  classNamed(name).state.status = 'ready';
});

const fail = continuation('Class.initializationFailed', (name: string, thrown: Throwable): void => {
  classNamed(name).state.status = 'failed';
  if (isInstance(thrown, 'Error')) throw thrown;
  const error = exception('ExceptionInInitializerError', describeThrowable(thrown)) as Throwable;
  error.stackTrace = thrown.stackTrace;
  throw error;
});
