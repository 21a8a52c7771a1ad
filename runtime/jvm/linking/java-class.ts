import type { Declaration } from '../binding/declaration.ts';
import { ACCESS } from '../classfile/class-file.ts';
import type { JavaObject, Value } from '../objects.ts';
import type { Monitor } from '../threads/monitor.ts';
import type { Layout } from './layout.ts';
import type { Method } from './method.ts';

export interface Field {
  readonly owner: JavaClass;
  readonly descriptor: string;
  readonly isStatic: boolean;
  /** Where its value is kept: two properties for a long, unless it is a library's field and so a bigint. */
  readonly properties: readonly string[];
}

/** The part of a class that changes as a suite runs, apart from its static fields. */
export interface ClassState {
  status: 'linked' | 'initializing' | 'ready' | 'failed';
  /** Held by the thread that is running the initialiser. */
  initLock: Monitor | null;
  /** Its `java.lang.Class`, once something has asked for that. */
  mirror: JavaObject | null;
}

/** A linked class, interface or array type. */
export class JavaClass {
  /** By `memberKey`. Inherited members are not here. */
  readonly methods = new Map<string, Method>();
  readonly fields = new Map<string, Field>();
  /** The prototype of its instances: their virtual methods, by slot. */
  readonly prototype: Record<string, unknown>;
  /**
   * The prototype of `prototype`, with a getter for each method that compiles it and adds it to `prototype`.
   * Replacing a getter in place would stop V8 from treating the method as a constant, and so from inlining it.
   */
  readonly uncompiled: object;
  /** Itself, its superclasses and every interface of theirs. */
  readonly supertypes: ReadonlySet<JavaClass>;
  state: ClassState = { status: 'linked', initLock: null, mirror: null };
  // The rest is set by whichever loader defines the class.
  instanceLayout!: Layout;
  staticLayout!: Layout;
  statics!: Record<string, Value>;
  sourceFile: string | null = null;
  /** Whether it was generated for an `invokedynamic`. See `call-sites.ts`. */
  isCallSite = false;
  /** Set for a class of the library. */
  declaration: Declaration | null = null;
  /** The static fields of a library class whose values are made when it is initialised. */
  readonly computedStatics = new Map<Field, { readonly make: () => unknown; readonly typeName: string }>();
  /** Set for an array of references. */
  component: JavaClass | null = null;
  /** The class of arrays of this one, once it has been asked for. */
  arrayClass: JavaClass | null = null;
  private construct: (new () => JavaObject) | null = null;

  constructor(
    /** As in a class file: `java/lang/String`, `[I`. */
    readonly name: string,
    readonly access: number,
    readonly superclass: JavaClass | null,
    readonly interfaces: readonly JavaClass[],
  ) {
    this.uncompiled = Object.create(superclass?.prototype ?? Object.prototype);
    this.prototype = Object.create(this.uncompiled, { javaClass: { value: this } });
    const parents = superclass ? [superclass, ...interfaces] : interfaces;
    this.supertypes = new Set([this, ...parents.flatMap((parent) => [...parent.supertypes])]);
  }

  get isInterface(): boolean {
    return (this.access & ACCESS.interface) !== 0;
  }

  get isAbstract(): boolean {
    return (this.access & (ACCESS.abstract | ACCESS.interface)) !== 0;
  }

  get isArray(): boolean {
    return this.name.startsWith('[');
  }

  get packageName(): string {
    return this.name.slice(0, this.name.lastIndexOf('/') + 1);
  }

  /** The default methods of all its interfaces, overridden or not. */
  get defaultMethods(): Method[] {
    const interfaces = [...this.supertypes].filter(({ isInterface }) => isInterface);
    return interfaces.flatMap(({ methods }) => [...methods.values()].filter(({ isDefault }) => isDefault));
  }

  /** Makes instances whose fields are all zero. */
  get instanceConstructor(): new () => JavaObject {
    this.construct ??= this.instanceLayout.compileConstructor<JavaObject>(this.prototype);
    return this.construct;
  }

  isAssignableTo(target: JavaClass): boolean {
    if (this === target || this.supertypes.has(target)) return true;
    return this.component !== null && target.component !== null && this.component.isAssignableTo(target.component);
  }

  /** The nearest declaration, looking through superclasses first and then interfaces. */
  findMethod(key: string): Method | undefined {
    for (let owner: JavaClass | null = this; owner; owner = owner.superclass) {
      const method = owner.methods.get(key);
      if (method) return method;
    }
    const declared = [...this.supertypes].flatMap(({ methods }) => methods.get(key) ?? []).filter((m) => m.isVirtual);
    const nearest = declared.filter(
      ({ owner }) => !declared.some((other) => other.owner !== owner && other.owner.supertypes.has(owner)),
    );
    return nearest.find(({ isDefault }) => isDefault) ?? nearest[0];
  }

  /** The nearest declaration, looking through interfaces before the superclass. */
  findField(key: string): Field | undefined {
    for (let owner: JavaClass | null = this; owner; owner = owner.superclass) {
      const candidates = [owner, ...owner.interfaces.flatMap((parent) => [...parent.supertypes])];
      const field = candidates.find((type) => type.fields.has(key))?.fields.get(key);
      if (field) return field;
    }
    return undefined;
  }
}

/** Obfuscators give members the same name and tell them apart by type alone, even by the type of the result. */
export function memberKey(name: string, descriptor: string): string {
  return `${name}:${descriptor}`;
}
