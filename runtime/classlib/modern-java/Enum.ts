import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, isInstance } from '../../jvm/binding/helpers.ts';
import { dotted } from '../../jvm/classfile/descriptors.ts';
import { currentMachine } from '../../jvm/current.ts';
import { classNamed, initialize } from '../../jvm/linking/initialization.ts';
import type { JavaClass } from '../../jvm/linking/java-class.ts';
import type { ClassMirror } from '../../jvm/machine.ts';
import type { JavaObject, JavaString, Reference } from '../../jvm/objects.ts';
import { comparing } from './comparing.ts';

const ENUM = 'java/lang/Enum';

interface Constant extends JavaObject {
  name: JavaString;
  ordinal: number;
}

/** A constant with a body is of a subclass of its enum. */
function enumOf({ javaClass }: Constant): JavaClass {
  const { superclass } = javaClass;
  return superclass && superclass.name !== ENUM ? superclass : javaClass;
}

function compare(a: Constant, b: Constant): number {
  if (enumOf(a) !== enumOf(b)) throw exception('ClassCastException');
  return a.ordinal - b.ordinal;
}

const find = continuation('Enum.find', ({ className, name }: { className: string; name: string }) => {
  const type = classNamed(className);
  const constant = type.staticLayout.references
    .map((property) => type.statics[property] as Constant)
    .find((each) => isInstance(each as Reference, ENUM) && enumOf(each) === type && each.name.value === name);
  if (constant) return constant;
  throw exception('IllegalArgumentException', `No enum constant ${dotted(className).replaceAll('$', '.')}.${name}`);
});

function constantNamed(type: JavaObject, name: string): Flow<JavaObject> {
  const { represents } = type as ClassMirror;
  return after(initialize(represents), find, { className: represents.name, name });
}

export const enumClass = javaClass<Constant>(ENUM, { modifier: 'abstract', implements: ['Comparable', 'Serializable'] })
  .state({ name: null, ordinal: 0 })
  .methods(comparing(ENUM, compare))
  .methods({
    'protected new(String name, int ordinal)': (self, name, ordinal) => {
      self.name = currentMachine().strings.canonical(name);
      self.ordinal = ordinal;
    },
    'final String name()': (self) => self.name,
    'final int ordinal()': (self) => self.ordinal,
    'String toString()': (self) => self.name,
    'final Class getDeclaringClass()': (self) => currentMachine().mirrorOf(enumOf(self)),
    'static Enum valueOf(Class type, String name)': constantNamed,
  });
