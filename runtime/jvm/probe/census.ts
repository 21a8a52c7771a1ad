import { type Census, type ClassUsage, countIn } from '../../kernel/probe.ts';
import { PRIMITIVE_DESCRIPTORS } from '../binding/signature.ts';
import { dotted } from '../classfile/descriptors.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Machine } from '../machine.ts';
import { markRoots } from '../memory/collector.ts';
import { Marker } from '../memory/marker.ts';
import { primitiveDescriptorOf } from '../memory/primitive-arrays.ts';
import { PERMANENT } from '../memory/string-table.ts';
import type { JavaObject, PrimitiveArray, Reference } from '../objects.ts';

const PRIMITIVES = new Map([...PRIMITIVE_DESCRIPTORS].map(([name, descriptor]) => [descriptor, name]));

type Visitor = (reference: Reference, bytes: number) => void;

/** The collector's traversal, except that it does not change the marks of objects. */
class HeapWalker extends Marker {
  constructor(private readonly visitor: Visitor) {
    super(PERMANENT);
  }

  protected override claim(object: JavaObject): boolean {
    return object.mark !== PERMANENT && this.claimData(object);
  }

  protected override visit(thing: object): void {
    const before = this.bytes;
    super.visit(thing);
    if (this.bytes > before) this.visitor(thing as Reference, this.bytes - before);
  }
}

/** Visits every object and array that the suite can reach, and returns the handles that it can. */
export function walkHeap(machine: Machine, visitor: Visitor): ReadonlySet<number> {
  const marker = new HeapWalker(visitor);
  markRoots(machine, marker);
  return marker.handles;
}

export function takeCensus(machine: Machine): Census {
  const classes = new Map<string, ClassUsage>();
  const owners = new Map<unknown, string>();
  const handles = walkHeap(machine, (reference, bytes) => {
    const owner = owners.get(reference);
    if (owner) countIn(classes, owner, bytes, 0);
    else countIn(classes, internalNameOf(reference), bytes);
    for (const array of ownedArrays(reference)) owners.set(array, internalNameOf(reference));
  });
  return { classes: [...classes].map(([name, usage]) => ({ ...usage, name: toSourceName(name) })), handles };
}

function ownedArrays(reference: Reference): unknown[] {
  const { javaClass } = reference as JavaObject;
  let type: JavaClass | null = javaClass;
  while (type && !type.declaration?.info.ownsArrays) type = type.superclass;
  if (!type) return [];
  return javaClass.instanceLayout.libraryState.map((key) => Reflect.get(reference, key)).filter(ArrayBuffer.isView);
}

/** As Java source spells it, such as `int[][]`. */
export function classNameOf(reference: Reference): string {
  return toSourceName(internalNameOf(reference));
}

/** Does not use the linker, which would change the machine by loading the class of a primitive array. */
function internalNameOf(reference: Reference): string {
  return (reference as JavaObject).javaClass?.name ?? `[${primitiveDescriptorOf(reference as PrimitiveArray) ?? 'B'}`;
}

function toSourceName(name: string): string {
  const depth = name.lastIndexOf('[') + 1;
  if (depth === 0) return dotted(name);
  return (PRIMITIVES.get(name[depth]) ?? dotted(name.slice(depth + 1, -1))) + '[]'.repeat(depth);
}
