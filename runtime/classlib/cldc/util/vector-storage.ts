/** The elements of a `Vector`, which `Stack` and the enumeration work on too. */
import { after, continuation, type Flow, Pending } from '../../../api/core/flow.ts';
import { exception, newReferenceArray, spendOnElements } from '../../../jvm/binding/helpers.ts';
import type { JavaObject, Reference, ReferenceArray } from '../../../jvm/objects.ts';
import { checkRange, nonNull } from '../checks.ts';
import { equalsOf } from './equality.ts';

/** A subclass can put anything in these fields. */
export interface JavaVector extends JavaObject {
  elementData: ReferenceArray | null;
  elementCount: number;
  capacityIncrement: number;
}

export const ARRAY_BOUNDS = 'ArrayIndexOutOfBoundsException';
export const DEFAULT_CAPACITY = 10;

export function construct(self: JavaVector, capacity: number, increment: number): void {
  if (capacity < 0) throw exception('IllegalArgumentException', `Negative capacity: ${capacity}`);
  self.elementData = newReferenceArray('Object', capacity);
  self.capacityIncrement = increment;
}

/** The array, once it is known to hold `elementCount` elements. */
export function elementsOf(self: JavaVector): ReferenceArray {
  const elements = nonNull(self.elementData);
  checkRange(elements.length, 0, self.elementCount, ARRAY_BOUNDS);
  return elements;
}

export function checkIndex(index: number, size: number): void {
  if (index < 0 || index >= size) throw exception(ARRAY_BOUNDS, `index ${index}, size ${size}`);
}

export function elementAt(self: JavaVector, index: number): Reference | null {
  checkIndex(index, self.elementCount);
  return elementsOf(self)[index];
}

export function setCapacity(self: JavaVector, capacity: number): ReferenceArray {
  const old = elementsOf(self);
  const elements = newReferenceArray('Object', capacity);
  spendOnElements(self.elementCount);
  for (let index = 0; index < self.elementCount; index++) elements[index] = old[index];
  self.elementData = elements;
  return elements;
}

export function ensureCapacity(self: JavaVector, capacity: number): ReferenceArray {
  const elements = elementsOf(self);
  if (capacity <= elements.length) return elements;
  const increment = self.capacityIncrement > 0 ? self.capacityIncrement : elements.length;
  return setCapacity(self, Math.max(capacity, (elements.length + increment) | 0));
}

export function insertAt(self: JavaVector, element: Reference | null, index: number): void {
  const count = self.elementCount;
  checkIndex(index, count + 1);
  const elements = ensureCapacity(self, count + 1);
  spendOnElements(count - index);
  for (let to = count; to > index; to--) elements[to] = elements[to - 1];
  elements[index] = element;
  self.elementCount++;
}

export function removeAt(self: JavaVector, index: number): void {
  checkIndex(index, self.elementCount);
  const elements = elementsOf(self);
  const last = --self.elementCount;
  spendOnElements(last - index);
  for (let to = index; to < last; to++) elements[to] = elements[to + 1];
  elements[last] = null;
}

interface Search {
  self: JavaVector;
  wanted: Reference | null;
  index: number;
  step: 1 | -1;
}

/** The index of the first element equal to `wanted`, going from `from` by `step`, or -1. */
export function search(self: JavaVector, wanted: Reference | null, from: number, step: 1 | -1): Flow<number> {
  const elements = elementsOf(self);
  const equals = equalsOf(wanted);
  let index = from;
  let found: Flow<boolean> = false;
  for (; index >= 0 && index < self.elementCount; index += step) {
    found = equals(wanted, elements[index]);
    if (found) break;
  }
  spendOnElements(Math.abs(index - from));
  if (found instanceof Pending) return after(found, continueSearch, { self, wanted, index, step });
  return found ? index : -1;
}

const continueSearch = continuation(
  'Vector.continueSearch',
  ({ self, wanted, index, step }: Search, found: boolean): Flow<number> =>
    found ? index : search(self, wanted, index + step, step),
);
