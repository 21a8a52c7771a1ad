import { type Kind, kindOf } from '../classfile/descriptors.ts';
import { highWord, lowWord, toBigInt } from '../compiler/long-math.ts';
import type { Field } from '../linking/java-class.ts';
import type { Reference, Value } from '../objects.ts';

/** A Java value in one piece: a long is a bigint. */
export type DebugValue = Value | bigint;

export function fromWords(kind: Kind, first: Value, second: Value): DebugValue {
  return kind === 'J' ? toBigInt(first as number, second as number) : (first ?? null);
}

export function toWords(kind: Kind, value: DebugValue): Value[] {
  return kind === 'J' ? [lowWord(value as bigint), highWord(value as bigint)] : [value as Value];
}

/** @param object An instance of the field's class, unless the field is static. */
export function readField(field: Field, object: Reference | null): DebugValue {
  const [first, second] = field.properties.map((property) => holderOf(field, object)[property] as Value);
  return second === undefined ? first : fromWords('J', first, second);
}

export function writeField(field: Field, object: Reference | null, value: DebugValue): void {
  const { properties, descriptor } = field;
  const words = properties.length > 1 ? toWords(kindOf(descriptor), value) : [value];
  for (const [index, property] of properties.entries()) holderOf(field, object)[property] = words[index];
}

function holderOf({ isStatic, owner }: Field, object: object | null): Record<string, DebugValue> {
  return isStatic ? owner.statics : (object as Record<string, DebugValue>);
}
