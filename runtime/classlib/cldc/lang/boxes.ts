import type { JavaObject, Reference } from '../../../jvm/objects.ts';

/** An object of one of the classes that wrap a primitive value. */
export interface Box<Value> extends JavaObject {
  value: Value;
}

export function setValue<Value>(self: Box<Value>, value: Value): void {
  self.value = value;
}

/** As the wrappers' `equals` has it, NaN equals itself and the two zeros differ. */
export function areEqualBoxes<Value>(self: Box<Value>, other: Reference | null): boolean {
  const box = other as Box<Value> | null;
  return box !== null && box.javaClass === self.javaClass && Object.is(box.value, self.value);
}
