import { platform } from '../../../../api/core/context.ts';
import { after, continuation, type Flow } from '../../../../api/core/flow.ts';
import { COSTS } from '../../../../kernel/costs.ts';
import { ACCESS } from '../../../classfile/class-file.ts';
import { dotted } from '../../../classfile/descriptors.ts';
import { LinkError } from '../../../classfile/link-error.ts';
import { currentMachine } from '../../../current.ts';
import { initialize } from '../../../linking/initialization.ts';
import { type JavaClass, memberKey } from '../../../linking/java-class.ts';
import type { Method } from '../../../linking/method.ts';
import type { ClassMirror } from '../../../machine.ts';
import type { JavaObject } from '../../../objects.ts';
import { type CodeFrame, invokeExactly, pause } from '../../../threads/frames.ts';
import { javaClass } from '../../binding/declaration.ts';
import { exception } from '../../binding/helpers.ts';
import { hidesFromProbes } from '../../com/makers.ts';
import { newByteStream } from '../io/streams.ts';

const giveBack = continuation('Class.giveBack', (object: JavaObject) => object);

const construct = continuation('Class.construct', (init: Method): Flow<JavaObject> => {
  const object = currentMachine().allocator.newObject(init.owner);
  return after(invokeExactly(init, object), giveBack, object);
});

const constructForCaller = continuation('Class.constructForCaller', (type: JavaClass): Flow<JavaObject> => {
  const frame = currentMachine().scheduler.current.stack.findLast(({ kind }) => kind === 'code') as CodeFrame;
  const caller = frame.site.method.source.owner;
  const init = constructorOf(type);
  const isAccessible = init.has(ACCESS.private) ? caller === type : caller.packageName === type.packageName;
  if (!isAccessible) throw exception('IllegalAccessException', dotted(type.name));
  return after(initialize(type), construct, init);
});

export const classClass = javaClass<ClassMirror>('java/lang/Class', { modifier: 'final' })
  .state({ represents: null })
  .methods({
    'static Class forName(String)': (name) => {
      const found = loadByName(name);
      if (hidesFromProbes(found)) throw exception('ClassNotFoundException', name);
      return after(initialize(found), giveBack, currentMachine().mirrorOf(found));
    },
    'Object newInstance()': ({ represents: type }) => {
      if (constructorOf(type).has(ACCESS.public) && (type.access & ACCESS.public) !== 0) return instantiate(type);
      // The caller is known only from its frame, which the pause puts on the thread's stack.
      return after(pause(), constructForCaller, type);
    },
    'String getName()': (self) => dotted(self.represents.name),
    'String toString()': ({ represents }) =>
      `${represents.isInterface ? 'interface' : 'class'} ${dotted(represents.name)}`,
    'boolean isArray()': (self) => self.represents.isArray,
    'boolean isInterface()': (self) => self.represents.isInterface,
    'boolean isAssignableFrom(Class)': (self, other) =>
      (other as ClassMirror).represents.isAssignableTo(self.represents),
    'boolean isInstance(Object?)': (self, object) =>
      object !== null && currentMachine().linker.classOf(object).isAssignableTo(self.represents),
    'InputStream? getResourceAsStream(String)': ({ represents }, name) => {
      const { suite } = platform();
      // Games also give a name from the root without its slash, often to a class of the library. Phones found it.
      const relative = name.startsWith('/') ? null : suite.readResource(represents.packageName + name);
      const bytes = relative ?? suite.readResource(name);
      currentMachine().clock.spend((bytes?.length ?? 0) * COSTS.element);
      return bytes && newByteStream(new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length));
    },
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
  const init = constructorOf(type);
  if (init.has(ACCESS.private)) throw exception('IllegalAccessException', dotted(type.name));
  return after(initialize(type), construct, init);
}

function constructorOf(type: JavaClass): Method {
  const init = type.methods.get(memberKey('<init>', '()V'));
  if (!init || type.isAbstract) throw exception('InstantiationException', dotted(type.name));
  return init;
}
