/** The lasting names of Java fields, whose properties in memory are generated. */
import { kindOf } from '../classfile/descriptors.ts';
import { highWord, lowWord, toBigInt } from '../compiler/long-math.ts';
import type { Field, JavaClass } from '../linking/java-class.ts';
import type { JavaObject } from '../objects.ts';

type Holder = Record<string, unknown>;

/** Reads and writes one stored value of an object. `write` throws if the value is of the wrong kind. */
export interface Accessor {
  read(holder: Holder): unknown;
  write(holder: Holder, value: unknown): void;
}

export function isReference(value: unknown): boolean {
  return (
    typeof value === 'object' && ((value as JavaObject | null)?.javaClass !== undefined || ArrayBuffer.isView(value))
  );
}

/** Checks a value that compiled code will use. Ill-typed bytecode can leave `undefined` or a number anywhere. */
export function javaValue(value: unknown, mayBeReference: boolean): unknown {
  if (typeof value === 'number' || value === undefined) return value;
  if (mayBeReference && (value === null || isReference(value))) return value;
  throw new Error('A Java variable holds a value of the wrong kind');
}

/** A suite's fields go by declaring class, name and descriptor, and the library's own state by its property. */
export function instanceFieldsOf(javaClass: JavaClass): Map<string, Accessor> {
  const accessors = new Map<string, Accessor>();
  for (const [property, initial] of javaClass.instanceLayout.namedProperties) {
    accessors.set(property, libraryAccessor(property, initial));
  }
  for (let owner: JavaClass | null = javaClass; owner; owner = owner.superclass) {
    for (const [key, field] of owner.fields) {
      if (field.isStatic) continue;
      if (!owner.declaration) accessors.set(`${owner.name}.${key}`, accessorOf(field));
      // Compiled code reads the library's visible fields directly, so they too must hold Java values.
      else if (kindOf(field.descriptor) === 'A') accessors.set(field.properties[0], accessorOf(field));
    }
  }
  return accessors;
}

/** The library's constants are left out, because each build has its own. */
export function staticFieldsOf({ name, fields, declaration, computedStatics }: JavaClass): Map<string, Accessor> {
  const stored = [...fields].filter(([, field]) => field.isStatic && (!declaration || computedStatics.has(field)));
  return new Map(stored.map(([key, field]) => [`${name}.${key}`, accessorOf(field)]));
}

function accessorOf({ descriptor, properties: [first, second] }: Field): Accessor {
  const kind = kindOf(descriptor);
  if (kind === 'J') {
    return {
      read: (holder) => toBigInt((holder[first] as number) | 0, (holder[second] as number) | 0),
      write(holder, value) {
        holder[first] = lowWord(value as bigint);
        holder[second] = highWord(value as bigint);
      },
    };
  }
  return {
    read: (holder) => holder[first],
    write(holder, value) {
      holder[first] = javaValue(value, kind === 'A');
    },
  };
}

function libraryAccessor(property: string, initial: unknown): Accessor {
  const isNumeric = typeof initial === 'number' || typeof initial === 'bigint';
  return {
    read: (holder) => holder[property],
    write(holder, value) {
      if (isNumeric && typeof value !== typeof initial) throw new Error(`${property} is not a number`);
      holder[property] = value;
    },
  };
}
