/** How the graph codec stores what is not plain data. No node decodes to a class, a method or compiled code. */
import * as publicClasses from '../../api/index.ts';
import * as internalClasses from '../../api/internal.ts';
import {
  ARRAY,
  assignFields,
  type CodecHooks,
  type Described,
  describerOf,
  type Shape,
} from '../../kernel/graph-codec.ts';
import type { Declaration } from '../binding/declaration.ts';
import type { ClassState, JavaClass } from '../linking/java-class.ts';
import type { ClassMirror, Machine } from '../machine.ts';
import { createReferenceArray } from '../memory/allocator.ts';
import { toLongArray } from '../memory/primitive-arrays.ts';
import { PERMANENT } from '../memory/string-table.ts';
import type { JavaObject, JavaString } from '../objects.ts';
import type { Frame } from '../threads/frames.ts';
import { type Accessor, instanceFieldsOf, javaValue, staticFieldsOf } from './field-names.ts';
import { storeFrame } from './stored-frames.ts';

type Holder = Record<string, unknown>;

/** The name of the record that holds the library's slots. */
export const SLOTS = '<slots>';

const LITERAL: Shape = { type: 'literal', fields: ['value', 'monitor'] };
const CLASS_FIELDS = ['status', 'initLock', 'mirror'] as const;

/** The stored name of each class of the library that is not a Java class: its export, or else the class bound to it. */
export function apiPrototypesOf(declarations: readonly Declaration[]): Map<string, object> {
  const bound = declarations.map(({ name, apiClass }) => [name, apiClass] as const);
  const classes = [...bound, ...Object.entries({ ...publicClasses, ...internalClasses })];
  return new Map(
    classes.flatMap(([name, type]) => (typeof type === 'function' && type.prototype ? [[name, type.prototype]] : [])),
  );
}

/** @param statuses Receives the status of each class that is decoded. */
export function hooksOf(machine: Machine, statuses = new Map<ClassState, ClassState['status']>()): CodecHooks {
  const { linker, strings, library, scheduler } = machine;
  const apiPrototypes = apiPrototypesOf(library.declarations);
  const apiNames = new Map(Array.from(apiPrototypes, ([name, prototype]) => [prototype, name]));
  const apiDescribers = new Map(
    Array.from(apiNames, ([prototype, name]) => [
      prototype,
      describerOf({ type: 'api', name, supertypes: ancestorsOf(prototype, apiNames) }),
    ]),
  );
  const describeSlots = describerOf({ type: 'record', name: SLOTS });
  const stacks = new Set<object>(scheduler.state.threads.map(({ stack }) => stack));
  const classesByState = new Map(
    Array.from(linker.classes.values(), (each): [object, JavaClass] => [each.state, each]),
  );
  const instanceFields = memoized(instanceFieldsOf);
  const arrayShape = memoized(({ name }): Shape => ({ type: 'references', name }));
  const objectDescriber = memoized((javaClass) => {
    const supertypes = [...javaClass.supertypes].flatMap((type) =>
      type !== javaClass && declaresState(type) ? type.name : [],
    );
    const shape = { type: 'object', name: javaClass.name, supertypes, fields: [...instanceFields(javaClass).keys()] };
    const accessors = [...instanceFields(javaClass).values()];
    return (object: Holder): Described => ({ shape, values: accessors.map(({ read }) => read(object)) });
  });

  function describeJava(object: JavaObject): Described {
    const { javaClass, mark, monitor } = object;
    if (Array.isArray(object)) return { shape: arrayShape(javaClass), values: object };
    if (mark === PERMANENT) return { shape: LITERAL, values: [(object as JavaString).value, monitor] };
    const { represents } = object as Partial<ClassMirror>;
    if (represents) return { shape: { type: 'mirror', name: represents.name, fields: ['monitor'] }, values: [monitor] };
    return objectDescriber(javaClass)(object as object as Holder);
  }

  return {
    describe(object) {
      if ((object as JavaObject).javaClass) return describeJava(object as JavaObject);
      if (object === machine.context.state.slots) return describeSlots(object);
      if (stacks.has(object)) {
        return { shape: ARRAY, values: (object as Frame[]).map((frame) => storeFrame(machine, frame)) };
      }
      const javaClass = classesByState.get(object);
      return javaClass ? describeClass(javaClass) : apiDescribers.get(Object.getPrototypeOf(object))?.(object);
    },

    create({ type, name = '' }, encoded) {
      if (type === 'literal') return strings.literal(String(encoded[0]));
      if (type === 'api' && apiPrototypes.has(name)) return Object.create(apiPrototypes.get(name) as object);
      const javaClass = linker.load(name);
      if (type === 'class') return javaClass.state;
      if (type === 'mirror') return machine.mirrorOf(javaClass);
      if (type === 'references' && javaClass.component) return createReferenceArray(javaClass, encoded.length);
      if (type === 'object' && !javaClass.isArray) return new javaClass.instanceConstructor();
      throw new Error(`There is no ${type} named ${name}`);
    },

    fill(object, shape, values) {
      const holder = object as Holder;
      const { type, name = '', fields = [] } = shape;
      if (type === 'api') assignFields(object, shape, values);
      else if (type === 'class') statuses.set(object as ClassState, fillClass(linker.load(name), fields, values));
      else if (type === 'object') write(holder, instanceFields((object as JavaObject).javaClass), fields, values);
      else if (type === 'references')
        for (const [index, value] of values.entries()) holder[index] = javaValue(value, true);
      else holder.monitor = values.at(-1);
    },

    finishView: (view) => (view instanceof BigInt64Array ? toLongArray(view) : view),
  };
}

function ancestorsOf(prototype: object, names: ReadonlyMap<object, string>): string[] {
  const parent: object | null = Object.getPrototypeOf(prototype);
  return parent ? [...(names.has(parent) ? [names.get(parent) as string] : []), ...ancestorsOf(parent, names)] : [];
}

function declaresState({ declaration, isInterface, superclass }: JavaClass): boolean {
  return declaration !== null && !isInterface && superclass !== null;
}

function describeClass(javaClass: JavaClass): Described {
  const { name, state, statics } = javaClass;
  const accessors = staticFieldsOf(javaClass);
  return {
    shape: { type: 'class', name, fields: [...CLASS_FIELDS, ...accessors.keys()] },
    values: [
      ...CLASS_FIELDS.map((field) => state[field]),
      ...Array.from(accessors.values(), ({ read }) => read(statics)),
    ],
  };
}

/** Returns the status that the class should have. */
function fillClass(javaClass: JavaClass, fields: readonly string[], values: readonly unknown[]): ClassState['status'] {
  const [status, initLock, , ...statics] = values;
  const accessors = staticFieldsOf(javaClass);
  write(javaClass.statics, accessors, fields.slice(CLASS_FIELDS.length), statics);
  Object.assign(javaClass.state, { initLock });
  // A class of the library that has gained a static field since then is initialised again.
  return statics.length < accessors.size ? javaClass.state.status : (status as ClassState['status']);
}

function write(
  holder: Holder,
  accessors: Map<string, Accessor>,
  fields: readonly string[],
  values: readonly unknown[],
) {
  for (const [index, field] of fields.entries()) {
    const accessor = accessors.get(field);
    if (!accessor) throw new Error(`There is no field named ${field}`);
    accessor.write(holder, values[index]);
  }
}

function memoized<Result>(make: (javaClass: JavaClass) => Result): (javaClass: JavaClass) => Result {
  const results = new Map<JavaClass, Result>();
  return (javaClass) => {
    if (!results.has(javaClass)) results.set(javaClass, make(javaClass));
    return results.get(javaClass) as Result;
  };
}
