import { HIGH, highWord, lowWord, toBigInt } from '../compiler/long-math.ts';
import type { Method } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import { arrayBytes } from '../memory/primitive-arrays.ts';
import type { BoundObject, JavaObject, JavaString, Reference, ReferenceArray, Value } from '../objects.ts';
import type { Signature } from './signature.ts';
import { PRIMITIVE_DESCRIPTORS } from './signature.ts';
import { checkClass, classRequiredBy } from './type-checks.ts';

/** An object of `api/`. It refers to its Java object, so that the two are collected together. */
interface Peer {
  javaObject?: BoundObject;
}

/** How a Java reference becomes what the library sees. */
export type Conversion = 'as is' | 'text' | 'peer' | 'copy';

/** Converts values between compiled code and the library. `signature-types.ts` gives the same rules as types. */
export class Bridge {
  constructor(private readonly machine: Machine) {}

  conversionOf(typeName: string): Conversion {
    if (typeName === 'String') return 'text';
    if (typeName.endsWith('[]'))
      return typeName === 'Object[]' || isPrimitive(typeName.slice(0, -2)) ? 'as is' : 'copy';
    return this.machine.library.declarationNamed(typeName).apiClass ? 'peer' : 'as is';
  }

  referenceFromJava(reference: Reference | null, typeName: string): unknown {
    if (reference === null) return null;
    switch (this.conversionOf(typeName)) {
      case 'text':
        return (reference as JavaString).value;
      case 'peer':
        return (reference as BoundObject).peer;
      case 'copy': {
        const element = typeName.slice(0, -2);
        const items = Array.from(reference as ReferenceArray, (item) => {
          // The element needs a check, because a vector whose `elementData` is this array stores into it without one.
          checkClass(this.machine, item, classRequiredBy(this.machine, element));
          return this.referenceFromJava(item, element);
        });
        // Where the elements need no conversion, the method gets the suite's own array, and so can fill it.
        return this.conversionOf(element) === 'as is' ? reference : items;
      }
      default:
        return reference;
    }
  }

  referenceToJava(value: unknown, typeName: string): Reference | null {
    const { allocator, library, linker, strings } = this.machine;
    if (value === null || value === undefined) return null;
    if (typeof value === 'string') return strings.canonical(value);
    if (typeof value === 'bigint') return Object.assign(allocator.newObject(library.classNamed('Long')), { value });
    if ((value as JavaObject).javaClass || ArrayBuffer.isView(value)) return value as Reference;
    if (Array.isArray(value)) {
      const array = allocator.newReferenceArray(linker.load(library.typeDescriptor(typeName)), value.length);
      for (const [index, item] of value.entries()) array[index] = this.referenceToJava(item, typeName.slice(0, -2));
      return array;
    }
    const peer = value as Peer;
    return peer.javaObject ?? this.attach(allocator.newObject(library.classOfPeer(peer)), peer);
  }

  attach(object: JavaObject, peer: Peer): BoundObject {
    peer.javaObject = Object.assign(object, { peer });
    return peer.javaObject;
  }

  /** The receiver and arguments of a call from the library into the suite. */
  argumentsToJava(method: Method, target: object, args: readonly unknown[]): Value[] {
    const values: Value[] = [this.referenceToJava(target, 'Object')];
    for (const [index, { name }] of signatureOf(method).parameters.entries()) {
      const value = args[index];
      if (name === 'long') values.push(lowWord(value as bigint), highWord(value as bigint));
      else values.push(isPrimitive(name) ? Number(value) : this.referenceToJava(value, name));
    }
    return values;
  }

  /** What a method of the suite returned, for the library that called it. */
  answerFromJava(method: Method, value: Value, high: number): unknown {
    const { name, nullable } = signatureOf(method).result;
    if (name === 'void') return undefined;
    if (name === 'boolean') return value !== 0;
    if (name === 'long') return toBigInt(value as number, high);
    if (isPrimitive(name)) return name === 'float' || name === 'double' ? value : (value as number) | 0;
    checkClass(this.machine, value, classRequiredBy(this.machine, name));
    if (value === null && !nullable) throw this.machine.newThrowable('NullPointerException', `${method} returned null`);
    return this.referenceFromJava(value as Reference | null, name);
  }

  /** What a method of the library returned, for the compiled code that called it. */
  resultToJava(method: Method, value: unknown): Value {
    const { name } = signatureOf(method).result;
    if (name === 'void') return null;
    if (name === 'long') {
      HIGH[0] = highWord(value as bigint);
      return lowWord(value as bigint);
    }
    if (name === 'float') return Math.fround(value as number);
    if (isPrimitive(name)) return name === 'double' ? (value as number) : (value as number) | 0;
    const { allocator } = this.machine;
    // A Java-only class counts its own arrays and makes new strings. `api/` knows nothing of the heap or of identity.
    if (!method.owner.declaration?.apiClass) {
      if (typeof value === 'string') return allocator.newString(value);
    } else if (ArrayBuffer.isView(value)) allocator.reserve(arrayBytes(value.byteLength));
    return this.referenceToJava(value, name);
  }
}

export function isPrimitive(typeName: string): boolean {
  return PRIMITIVE_DESCRIPTORS.has(typeName);
}

export function signatureOf({ body }: Method): Signature {
  if (body.kind !== 'library') throw new Error('Only a method of the library has a signature');
  return body.signature;
}
