/**
 * The machine's services for the bodies of library methods. A class of CLDC or MIDP is given by its simple name, and
 * any other class by its whole name.
 */
import { Pending } from '../../api/core/flow.ts';
import { currentMachine } from '../current.ts';
import type { JavaObject, JavaString, Reference, ReferenceArray } from '../objects.ts';
import type { AnswerOf, ParametersOf } from './signature-types.ts';

/** Describes a virtual call, for a body to return. `signature` is the one that `owner` declares, or its short form. */
export function invoke<Signature extends string>(
  owner: string,
  target: Reference,
  signature: Signature,
  ...args: ParametersOf<Signature>
): Pending<AnswerOf<Signature>> {
  return new Pending(owner, target, signature, args);
}

/** Whether a virtual call of the member would reach a suite's code. If not, a body can take a fast path. */
export function isOverridden(owner: string, target: Reference, signature: string): boolean {
  return currentMachine().library.isOverridden(owner, target, signature);
}

/** Makes a Java exception, for a body to `throw`. */
export function exception(className: string, message: string | null = null): JavaObject {
  return currentMachine().newThrowable(className, message);
}

/** Makes an object without running a constructor, and gives it the fields and state that are passed. */
export function newObject<Self extends JavaObject>(className: string, properties: Partial<Self> = {}): Self {
  const { allocator, library } = currentMachine();
  return Object.assign(allocator.newObject(library.classNamed(className)) as Self, properties);
}

/** Only needed to put a string in an array or an `Object`: the binding converts results of type `String`. */
export function newString(value: string): JavaString {
  return currentMachine().allocator.newString(value);
}

interface PrimitiveArrays {
  boolean: Uint8Array;
  byte: Int8Array;
  char: Uint16Array;
  int: Int32Array;
}

const ARRAY_DESCRIPTORS = { boolean: 'Z', byte: 'B', char: 'C', int: 'I' } as const;

/** Makes an array on the suite's heap, throwing as `new` would if the length is negative or too large. */
export function newArray<Type extends keyof PrimitiveArrays>(type: Type, length: number): PrimitiveArrays[Type] {
  return currentMachine().allocator.newPrimitiveArray(ARRAY_DESCRIPTORS[type], length) as PrimitiveArrays[Type];
}

export function newReferenceArray(elementClassName: string, length: number): ReferenceArray {
  const { allocator, library, linker } = currentMachine();
  return allocator.newReferenceArray(linker.arrayOf(library.classNamed(elementClassName)), length);
}

/** Counts growth of an object's hidden state, before making it. A character of a string counts for two bytes. */
export function reserve(bytes: number): void {
  currentMachine().allocator.reserve(bytes);
}

/** Advances the handset's clock for work on a whole number of elements or characters. */
export function spendOnElements(count: number): void {
  // This is `spend(count * COSTS.element)` without a fraction, which would slow the shortest methods.
  currentMachine().clock.fuel += (0 - count) >> 2;
}

export function isInstance(reference: Reference | null, className: string): boolean {
  const { library, linker } = currentMachine();
  return reference !== null && linker.classOf(reference).isAssignableTo(library.classNamed(className));
}

/** A cheaper `isInstance` for strings. */
export function isString(reference: Reference | null): reference is JavaString {
  return (reference as JavaObject | null)?.javaClass === currentMachine().allocator.stringClass;
}
