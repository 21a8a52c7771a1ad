import { newObject, newReferenceArray } from '../../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../../jvm/objects.ts';
import type { JavaVector } from './vector-storage.ts';

/** An `Enumeration` of objects that the library has made. */
export function enumerationOf(elements: readonly Reference[]): JavaObject {
  const elementData = Object.assign(newReferenceArray('Object', elements.length), elements);
  const vector = newObject<JavaVector>('Vector', { elementData, elementCount: elements.length });
  return newObject<JavaObject & { vector: JavaVector }>('VectorEnumeration', { vector });
}
