/** `equals` and `hashCode` for the collections, with fast paths for the kinds of key that games use most. */
import type { Flow } from '../../../api/core/flow.ts';
import { invoke, isString } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaString, Reference } from '../../../jvm/objects.ts';
import { isExactly } from '../checks.ts';
import { areEqualBoxes, type Box } from '../lang/boxes.ts';
import { areEqualStrings, hashOfString } from '../lang/String.ts';

const HASH_CODE = 'int hashCode()';
const EQUALS = 'boolean equals(Object?)';

type Equals = (self: never, other: Reference | null) => Flow<boolean>;

const identical = (self: Reference | null, other: Reference | null): boolean => self === other;
const sameText = (self: JavaString, other: Reference | null): boolean =>
  isString(other) && areEqualStrings(self.value, other.value);
const askObject = (self: Reference, other: Reference | null): Flow<boolean> => invoke('Object', self, EQUALS, other);

/** The function that does what an object's `equals` does. A search chooses it once. */
export function equalsOf<Self extends Reference | null>(
  object: Self,
): (self: Self, other: Reference | null) => Flow<boolean> {
  let equals: Equals = askObject;
  if (isString(object)) equals = sameText;
  else if (isExactly(object, 'java/lang/Integer')) equals = areEqualBoxes;
  else if (object === null || inherits(object, EQUALS)) equals = identical;
  return equals as (self: Self, other: Reference | null) => Flow<boolean>;
}

function inherits(object: Reference, signature: string): boolean {
  const { library, linker } = currentMachine();
  const original = library.methodOf('Object', signature);
  return linker.classOf(object).findMethod(original.key) === original;
}

export function hashOf(object: Reference): Flow<number> {
  if (isString(object)) return hashOfString(object);
  if (isExactly<Box<number>>(object, 'java/lang/Integer')) return object.value;
  return inherits(object, HASH_CODE) ? currentMachine().identities.hashOf(object) : invoke('Object', object, HASH_CODE);
}
