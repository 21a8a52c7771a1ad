/** An enum's `values` clones an array. */
import { javaException, javaExtension, javaInterface } from '../../jvm/binding/declaration.ts';
import { exception, isInstance } from '../../jvm/binding/helpers.ts';
import { dotted } from '../../jvm/classfile/descriptors.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaArray, JavaObject, Reference } from '../../jvm/objects.ts';

const NOT_SUPPORTED = 'java/lang/CloneNotSupportedException';

function clone(self: Reference): Reference {
  const { allocator, linker } = currentMachine();
  const javaClass = linker.classOf(self);
  if (javaClass.isArray) {
    const [source, copy] = [self as JavaArray, allocator.newNestedArray(javaClass, [(self as JavaArray).length])];
    for (let index = 0; index < source.length; index++) copy[index] = source[index];
    return copy;
  }
  // Two objects cannot share what the library keeps for one.
  if (!isInstance(self, 'java/lang/Cloneable') || javaClass.instanceLayout.libraryState.length > 0) {
    throw exception(NOT_SUPPORTED, dotted(javaClass.name));
  }
  return Object.assign(allocator.newObject(javaClass), self as JavaObject, { mark: 0, monitor: null });
}

export const cloningClasses = [
  javaInterface('java/lang/Cloneable'),
  javaException(NOT_SUPPORTED, 'Exception'),
  javaExtension('java/lang/Object').methods({ 'protected Object clone() throws CloneNotSupportedException': clone }),
];
