import { ACCESS, parseClassFile } from '../classfile/class-file.ts';
import { classNameOf } from '../classfile/descriptors.ts';
import { type Field, type JavaClass, memberKey } from '../linking/java-class.ts';
import type { ClassMirror, Machine } from '../machine.ts';
import { createReferenceArray } from '../memory/allocator.ts';
import { createPrimitiveArray, type PrimitiveDescriptor } from '../memory/primitive-arrays.ts';
import type { JavaArray, JavaObject, JavaString, Reference } from '../objects.ts';
import { walkHeap } from '../probe/census.ts';
import type { GreenThread } from '../threads/green-thread.ts';
import type { Monitor } from '../threads/monitor.ts';

interface FieldInfo {
  readonly field: Field;
  readonly name: string;
  readonly access: number;
}

/** The machine's classes and objects, for a debugger. The objects that it makes take nothing of the suite's heap. */
export class HeapView {
  private readonly standIns = new WeakMap<GreenThread | JavaClass, JavaObject>();

  constructor(private readonly machine: Machine) {
    // A debugger sees instances of these from the start.
    for (const name of ['Thread', 'Class']) machine.library.classNamed(name);
  }

  /** In the order in which they were loaded. */
  get classes(): JavaClass[] {
    return [...this.machine.linker.classes.values()];
  }

  classOf(object: Reference): JavaClass {
    return this.machine.linker.classOf(object);
  }

  /** Loads nothing: a class that is not loaded has no instances. */
  isInstance(object: Reference, descriptor: string): boolean {
    const javaClass = this.classOf(object);
    const isOf = (type: JavaClass | null, wanted: string): boolean => {
      if (type?.component && wanted.startsWith('[')) return isOf(type.component, wanted.slice(1));
      return [...(type?.supertypes ?? [])].some(({ name }) => name === classNameOf(wanted));
    };
    return isOf(javaClass, descriptor);
  }

  /** The fields that the class itself declares, in order. */
  fieldsOf({ name, fields, declaration }: JavaClass): FieldInfo[] {
    const bytes = !declaration && this.machine.system.archive.readClass(name);
    const declared = bytes ? parseClassFile(bytes).fields : [];
    const access = new Map(declared.map((field) => [memberKey(field.name, field.descriptor), field.access]));
    return Array.from(fields, ([key, field]) => ({
      field,
      name: key.slice(0, -field.descriptor.length - 1),
      access: access.get(key) ?? (field.isStatic ? ACCESS.public | ACCESS.static | ACCESS.final : ACCESS.protected),
    }));
  }

  /** The thread's `java.lang.Thread`. The first answer stands, even if the suite makes the real one later. */
  objectOfThread(thread: GreenThread): JavaObject {
    return this.standIn(thread, () => thread.object ?? this.newObject('Thread', { name: thread.name, green: thread }));
  }

  /** Returns `undefined` for an object that is no thread, and `null` for a thread that has not been started. */
  threadOf(object: Reference): GreenThread | null | undefined {
    return (object as { green?: GreenThread | null }).green;
  }

  mirrorOf(represents: JavaClass): JavaObject {
    return represents.state.mirror ?? this.standIn(represents, () => this.newObject('Class', { represents }));
  }

  classRepresentedBy(object: Reference): JavaClass | undefined {
    return (object as Partial<ClassMirror>).represents;
  }

  /** Returns `undefined` for an object that is no string. */
  textOf(object: Reference): string | undefined {
    return this.classOf(object) === this.machine.allocator.stringClass ? (object as JavaString).value : undefined;
  }

  newString(value: string): JavaObject {
    return this.newObject('String', { value });
  }

  newObject(libraryClass: string, state: object = {}): JavaObject {
    return Object.assign(new (this.machine.library.classNamed(libraryClass).instanceConstructor)(), state);
  }

  /** Returns `null` if it could not fit the heap. */
  newArray(arrayClass: JavaClass, length: number): JavaArray | null {
    if (length < 0 || !this.machine.system.heap.canHold(length)) return null;
    if (arrayClass.component) return createReferenceArray(arrayClass, length);
    return createPrimitiveArray(arrayClass.name[1] as PrimitiveDescriptor, length);
  }

  monitorOf(object: Reference): Monitor | null {
    return (object as JavaObject).monitor ?? this.machine.identities.state.arrayMonitors.get(object) ?? null;
  }

  /** The objects whose monitors pass a test. */
  lockedObjects(test: (monitor: Monitor) => boolean): Reference[] {
    // A heap walk finds every object except a string literal.
    const objects = new Set<Reference>(this.machine.strings.state.values());
    walkHeap(this.machine, (object) => this.monitorOf(object) && objects.add(object));
    return [...objects].filter((object) => {
      const monitor = this.monitorOf(object);
      return monitor !== null && test(monitor);
    });
  }

  private standIn(key: GreenThread | JavaClass, make: () => JavaObject): JavaObject {
    if (!this.standIns.has(key)) this.standIns.set(key, make());
    return this.standIns.get(key) as JavaObject;
  }
}
