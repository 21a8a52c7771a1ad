import { isWithin } from '../../api/core/arrays.ts';
import { exception } from '../../jvm/binding/helpers.ts';
import type { JavaObject, Reference } from '../../jvm/objects.ts';

export function nonNull<Type>(reference: Type | null): Type {
  if (reference === null) throw exception('NullPointerException');
  return reference;
}

export function checkArgument(isValid: boolean, message: string): asserts isValid {
  if (!isValid) throw exception('IllegalArgumentException', message);
}

/** Throws unless `length` elements from `offset` lie within `size`. */
export function checkRange(size: number, offset: number, length: number, thrown = 'IndexOutOfBoundsException'): void {
  if (!isWithin(size, offset, length)) throw exception(thrown, `offset ${offset}, count ${length}, length ${size}`);
}

/** Whether an object is of the library's own class and not a subclass, so that none of its methods is a suite's. */
export function isExactly<Self extends JavaObject>(reference: Reference | null, name: string): reference is Self {
  return (reference as JavaObject | null)?.javaClass?.name === name;
}
