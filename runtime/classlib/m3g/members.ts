/** The checks and setters that many of the classes share. */
import { exception, reserve } from '../../jvm/binding/helpers.ts';
import { arrayBytes } from '../../jvm/memory/primitive-arrays.ts';
import { checkArgument } from '../cldc/checks.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    'float[]': Float32Array;
  }
}

export const RGB_MASK = 0xffffff;

export function checkState(isValid: boolean, message: string): asserts isValid {
  if (!isValid) throw exception('IllegalStateException', message);
}

export function checkIndex(index: number, count: number): number {
  if (index >= 0 && index < count) return index;
  throw exception('IndexOutOfBoundsException', `${index} is not from 0 to ${count - 1}`);
}

export function checkLength(array: { length: number }, needed: number): void {
  if (array.length >= needed) return;
  throw exception('IllegalArgumentException', `The array has ${array.length} elements, and needs ${needed}`);
}

export function checkBetween(name: string, value: number, low: number, high: number): number {
  if (!(value < low || value > high)) return value;
  const range = high === Infinity ? `at least ${low}` : `from ${low} to ${high}`;
  throw exception('IllegalArgumentException', `The ${name} is ${value}, and must be ${range}`);
}

export function checkOneOf(name: string, value: number, allowed: readonly number[]): number {
  checkArgument(allowed.includes(value), `${value} is not a valid ${name}`);
  return value;
}

/** Copies values to the start of a suite's array. */
export function copyOut(values: ArrayLike<number>, array: Float32Array | Int32Array): void {
  checkLength(array, values.length);
  array.set(values);
}

/** Makes an array for an object's state, and counts it in the heap. */
export function allocate<View>(
  type: { new (length: number): View; readonly BYTES_PER_ELEMENT: number },
  length: number,
): View {
  reserve(arrayBytes(length * type.BYTES_PER_ELEMENT));
  return new type(length);
}

/** The body of a method that stores its argument. */
export function setter<Key extends string>(key: Key) {
  return <Value>(self: Record<Key, Value>, value: Value): void => {
    self[key] = value;
  };
}

/** The body of a method that stores a number, after checking or converting it. */
export function numberSetter<Key extends string>(key: Key, convert: (value: number) => number) {
  return (self: Record<Key, number>, value: number): void => {
    self[key] = convert(value);
  };
}

export function rangeSetter<Key extends string>(key: Key, low: number, high: number) {
  return numberSetter(key, (value) => checkBetween(key, value, low, high));
}

export function modeSetter<Key extends string>(key: Key, allowed: readonly number[]) {
  return numberSetter(key, (value) => checkOneOf(key, value, allowed));
}

export function rgbSetter<Key extends string>(key: Key) {
  return numberSetter(key, (value) => value & RGB_MASK);
}

/** For `Declaration.constants`. */
export function ints(values: Record<string, number>): Record<`int ${string}`, number> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`int ${name}`, value]));
}
