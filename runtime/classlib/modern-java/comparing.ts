import { exception, isInstance } from '../../jvm/binding/helpers.ts';
import { dotted } from '../../jvm/classfile/descriptors.ts';
import type { JavaObject } from '../../jvm/objects.ts';

/** A class's own `compareTo`, and the one that `Comparable` declares. */
export function comparing<Self extends JavaObject>(className: string, compare: (a: Self, b: Self) => number): object {
  return {
    [`int compareTo(${className.slice(className.lastIndexOf('/') + 1)} other)`]: compare,
    'int compareTo(Object other)': bridgeTo(className, compare),
  };
}

export function bridgeTo<Self extends JavaObject>(className: string, compare: (a: Self, b: Self) => number) {
  return (self: Self, other: object): number => {
    if (isInstance(other as JavaObject, className)) return compare(self, other as Self);
    throw exception('ClassCastException', `Only a ${dotted(className)} can be compared with another`);
  };
}
