import { defineLibraryClass } from '../binding/library-classes.ts';
import { ACCESS, hasInterfaceCode, INTERFACE_CODE, parseClassFile } from '../classfile/class-file.ts';
import type { MemberRef } from '../classfile/constant-pool.ts';
import { dotted } from '../classfile/descriptors.ts';
import { LinkError } from '../classfile/link-error.ts';
import type { Machine } from '../machine.ts';
import { primitiveDescriptorOf } from '../memory/primitive-arrays.ts';
import type { JavaObject, PrimitiveArray, Reference } from '../objects.ts';
import { defineCallSite } from './call-sites.ts';
import { needsInitializing } from './initialization.ts';
import { type Field, JavaClass, memberKey } from './java-class.ts';
import { Layout } from './layout.ts';
import type { Method } from './method.ts';
import { Slots } from './slots.ts';
import { createStatics, defineSuiteClass } from './suite-classes.ts';

/** A missing class in one of these packages is assumed to belong to some handset's platform. */
const PLATFORM_PACKAGES = /^(java|javax|com|org|mmpp|net\/rim)\//;
/** Bounds the host's recursion. The deepest real hierarchies have about ten levels. */
const MAX_HIERARCHY_DEPTH = 100;
const MAX_DIMENSIONS = 255;

/** Loads classes when they are first named, and resolves references to their members. Failures are `LinkError`s. */
export class Linker {
  readonly classes = new Map<string, JavaClass>();
  readonly slots = new Slots();
  private readonly loading = new Set<string>();
  private readonly primitiveArrayClasses = new Map<unknown, JavaClass>();

  constructor(private readonly machine: Machine) {}

  load(name: string): JavaClass {
    return this.classes.get(name) ?? this.link(name);
  }

  /** Loads a class that a suite has named. The library's internal classes are hidden from it. */
  resolveClass(name: string): JavaClass {
    if (this.machine.library.isHidden(name)) throw new LinkError('NoClassDefFoundError', dotted(name));
    return this.load(name);
  }

  resolveMethod(ref: MemberRef): Method {
    const member = `${ref.className}.${ref.name}${ref.descriptor}`;
    const owner = this.ownerOf(ref, member);
    const key = memberKey(ref.name, ref.descriptor);
    const method = ref.name === '<init>' ? owner.methods.get(key) : owner.findMethod(key);
    if (!method) throw new LinkError('NoSuchMethodError', member, member);
    return method;
  }

  resolveField(ref: MemberRef): Field {
    const member = `${ref.className}.${ref.name}`;
    const field = this.ownerOf(ref, member).findField(memberKey(ref.name, ref.descriptor));
    if (!field) throw new LinkError('NoSuchFieldError', member, member);
    return field;
  }

  arrayOf(component: JavaClass): JavaClass {
    component.arrayClass ??= this.load(component.isArray ? `[${component.name}` : `[L${component.name};`);
    return component.arrayClass;
  }

  classOf(reference: Reference): JavaClass {
    return (reference as JavaObject).javaClass ?? this.classOfPrimitiveArray(reference as PrimitiveArray);
  }

  private classOfPrimitiveArray(array: PrimitiveArray): JavaClass {
    let javaClass = this.primitiveArrayClasses.get(array.constructor);
    if (!javaClass) {
      javaClass = this.load(`[${primitiveDescriptorOf(array)}`);
      this.primitiveArrayClasses.set(array.constructor, javaClass);
    }
    return javaClass;
  }

  /** When the whole class is missing, the report names the member that the suite wanted of it. */
  private ownerOf({ className }: MemberRef, member: string): JavaClass {
    try {
      return this.resolveClass(className);
    } catch (error) {
      if (!(error instanceof LinkError && error.missing === className)) throw error;
      throw new LinkError(error.javaClassName, error.message, member);
    }
  }

  private link(name: string): JavaClass {
    if (this.loading.has(name) || this.loading.size > MAX_HIERARCHY_DEPTH) {
      throw new LinkError('ClassCircularityError', dotted(name));
    }
    this.loading.add(name);
    try {
      const javaClass = this.define(name);
      this.slots.install(javaClass);
      if (!needsInitializing(javaClass)) javaClass.state.status = 'ready';
      this.classes.set(name, javaClass);
      return javaClass;
    } finally {
      this.loading.delete(name);
    }
  }

  private define(name: string): JavaClass {
    const { machine } = this;
    if (name.startsWith('[')) return this.defineArrayClass(name);
    const declaration = machine.library.declarationOf(name);
    if (declaration) return defineLibraryClass(machine, declaration);
    const bytes = machine.system.archive.readClass(name);
    if (!bytes) {
      const callSite = defineCallSite(machine, name);
      if (callSite) return callSite;
      throw new LinkError('NoClassDefFoundError', dotted(name), PLATFORM_PACKAGES.test(name) ? name : null);
    }
    const file = parseClassFile(bytes);
    if (file.name !== name)
      throw new LinkError('NoClassDefFoundError', `${dotted(name)} (its file holds ${file.name})`);
    if (hasInterfaceCode(file) && !machine.library.generateCallSite) {
      throw new LinkError('NoClassDefFoundError', `${dotted(name)} (it has ${INTERFACE_CODE})`, INTERFACE_CODE);
    }
    return defineSuiteClass(machine, file);
  }

  private defineArrayClass(name: string): JavaClass {
    const parts = /^(\[+)(?:[ZBCSIJFD]|L([^[;][^;]*);)$/.exec(name);
    if (!parts || parts[1].length > MAX_DIMENSIONS) throw new LinkError('NoClassDefFoundError', dotted(name));
    const [, brackets, elementName] = parts;
    const access = ACCESS.public | ACCESS.final | ACCESS.abstract;
    const javaClass = new JavaClass(name, access, this.load('java/lang/Object'), []);
    if (brackets.length > 1) javaClass.component = this.load(name.slice(1));
    else if (elementName) javaClass.component = this.load(elementName);
    javaClass.instanceLayout = new Layout();
    javaClass.staticLayout = new Layout();
    createStatics(javaClass);
    return javaClass;
  }
}
