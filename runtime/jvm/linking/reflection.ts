/** Loads classes and makes objects by name, for `java.lang.Class` and for the launch of a MIDlet. */
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { exception } from '../binding/helpers.ts';
import { ACCESS } from '../classfile/class-file.ts';
import { dotted } from '../classfile/descriptors.ts';
import { LinkError } from '../classfile/link-error.ts';
import { currentMachine } from '../current.ts';
import type { JavaObject } from '../objects.ts';
import { type CodeFrame, invokeExactly, pause } from '../threads/frames.ts';
import { classNamed, initialize } from './initialization.ts';
import { type JavaClass, memberKey } from './java-class.ts';
import type { Method } from './method.ts';

export const returnObject = continuation('Class.returnObject', (object: JavaObject) => object);

const construct = continuation('Class.construct', (className: string): Flow<JavaObject> => {
  const init = constructorOf(classNamed(className));
  const object = currentMachine().allocator.newObject(init.owner);
  return after(invokeExactly(init, object), returnObject, object);
});

const constructForCaller = continuation('Class.constructForCaller', (className: string): Flow<JavaObject> => {
  const type = classNamed(className);
  const frame = currentMachine().scheduler.current.stack.findLast(({ kind }) => kind === 'code') as CodeFrame;
  const caller = frame.site.method.source.owner;
  const init = constructorOf(type);
  const isAccessible = init.has(ACCESS.private) ? caller === type : caller.packageName === type.packageName;
  if (!isAccessible) throw exception('IllegalAccessException', dotted(type.name));
  return after(initialize(type), construct, type.name);
});

/** Loads a class by the name that Java source gives it. */
export function loadByName(name: string): JavaClass {
  const { linker, system } = currentMachine();
  if (name.includes('/')) throw exception('ClassNotFoundException', name);
  try {
    return linker.resolveClass(name.replaceAll('.', '/'));
  } catch (error) {
    const isAbsent = error instanceof LinkError && error.javaClassName === 'NoClassDefFoundError';
    // A class that is there, but whose superclass is not, stays a NoClassDefFoundError.
    if (!isAbsent || !(name.startsWith('[') || error.message === name)) throw error;
    if (error.missing) system.trace.record({ kind: 'missing', member: error.missing });
    throw exception('ClassNotFoundException', name);
  }
}

/** Makes an object with its class's constructor of no arguments, unless that is private. */
export function instantiate(type: JavaClass): Flow<JavaObject> {
  if (constructorOf(type).has(ACCESS.private)) throw exception('IllegalAccessException', dotted(type.name));
  return after(initialize(type), construct, type.name);
}

/** As `Class.newInstance` does it: the caller must have access to the class and its constructor. */
export function newInstance(type: JavaClass): Flow<JavaObject> {
  if (constructorOf(type).has(ACCESS.public) && (type.access & ACCESS.public) !== 0) return instantiate(type);
  // The caller is known only from its frame, which the pause puts on the thread's stack.
  return after(pause(), constructForCaller, type.name);
}

function constructorOf(type: JavaClass): Method {
  const init = type.methods.get(memberKey('<init>', '()V'));
  if (!init || type.isAbstract) throw exception('InstantiationException', dotted(type.name));
  return init;
}
