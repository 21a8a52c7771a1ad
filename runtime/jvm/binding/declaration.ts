import type { JavaObject } from '../objects.ts';
import { shortSignature } from './signature.ts';
import type { Body, ConstructorSignature, Matching, ParametersOf } from './signature-types.ts';
import type { Retry } from './synchronized.ts';

export type AnyBody = (...args: never[]) => unknown;
export type ApiClass = { readonly prototype: object };
export type Constant = number | bigint | string;

/** How a member is implemented: by a function, by the `api/` member of the same name, or by a subclass. */
export type Implementation = AnyBody | 'forward' | 'abstract';

/** A class's supertypes and other options. Other classes are given by their simple names. */
export interface ClassInfo {
  extends?: string;
  implements?: readonly string[];
  modifier?: 'abstract' | 'final';
  /** The whole names of the classes that its simple names would not otherwise find. See `ClassCatalog.resolve`. */
  imports?: readonly string[];
  /**
   * The names of the methods, its own or its subclasses', that make an `api/` object hold more memory. The suite's heap
   * does not count that memory, so the collector measures it after enough of these calls.
   */
  grows?: readonly string[];
  /** Whether the inspector shows the typed arrays in its state, and its subclasses', as parts of its objects. */
  ownsArrays?: boolean;
  /** Properties that start as 0 and only remember a result. The heap does not count them, and states leave them out. */
  caches?: readonly string[];
  /** Whether it only stands for the primitive type that has its simple name, as `int.class` does. */
  isPrimitive?: boolean;
}

/** A platform class, as the linker sees it. A name that starts with `jamjar/` is ours, and hidden from suites. */
export class Declaration {
  /** By the short form of their signatures. */
  readonly members = new Map<string, Implementation>();
  /** Each member's signature as it was written, by its short form. Only the API's JAR needs these. */
  readonly fullSignatures = new Map<string, string>();
  /** Has an entry for each synchronized member, by its short form. See `synchronized.ts`. */
  readonly retries = new Map<string, Retry>();
  /** By `'type NAME'`. */
  readonly staticValues = new Map<string, Constant | (() => unknown)>();
  /** The instance fields that suites can name, as `fields` takes them. */
  readonly visibleFields: string[] = [];
  /** The object's other properties, with the values that they start from. */
  readonly hiddenFields: Record<string, unknown> = {};
  /** Whether it only adds supertypes and members to another API's class of the same name. */
  isExtension = false;

  constructor(
    readonly name: string,
    readonly info: ClassInfo,
    readonly isInterface = false,
    readonly apiClass: ApiClass | null = null,
  ) {}

  get packageName(): string {
    return this.name.slice(0, this.name.lastIndexOf('/'));
  }

  get simpleName(): string {
    return this.name.slice(this.name.lastIndexOf('/') + 1);
  }

  /** Adds `static final` fields that are known beforehand: `{ 'int MAX_VALUE': 0x7fffffff }`. */
  constants(values: Record<`${string} ${string}`, Constant>): this {
    for (const [field, value] of Object.entries(values)) this.staticValues.set(field, value);
    return this;
  }

  /** Adds static fields whose values are made for each suite, when the class is first used. */
  statics(values: Record<`${string} ${string}`, () => unknown>): this {
    for (const [field, make] of Object.entries(values)) this.staticValues.set(field, make);
    return this;
  }

  abstract(...signatures: string[]): this {
    return this.add(signatures, 'abstract');
  }

  add(signatures: readonly string[], implementation: Implementation): this {
    for (const signature of signatures) {
      const short = shortSignature(signature);
      if (this.members.has(short)) throw new Error(`${this.name} declares ${short} twice`);
      this.members.set(short, implementation);
      this.fullSignatures.set(short, signature);
    }
    return this;
  }

  protected addBodies(bodies: object): this {
    for (const [signature, body] of Object.entries(bodies)) this.add([signature], body);
    return this;
  }
}

type Checked<Signatures, Class, Instance> = { [I in keyof Signatures]: Matching<Signatures[I], Class, Instance> };

class JavaOnlyClass<Self> extends Declaration {
  /**
   * Declares the instance fields, as in `'protected int count'`. A long is kept as a bigint, and a boolean as 0 or 1.
   * A field whose name every `JavaObject` uses already is kept in another property: `'int mark as markedPos'`.
   */
  fields(...fields: `${string} ${keyof Self & string}`[]): this {
    this.visibleFields.push(...fields);
    return this;
  }

  /** Declares the state that only the library sees. Objects start as `null`: a constructor makes them. */
  state(initial: { [Name in keyof Self]?: Self[Name] extends object ? null : Self[Name] }): this {
    Object.assign(this.hiddenFields, initial);
    return this;
  }

  methods<Signature extends string>(bodies: { [S in Signature]: Body<S, Self> }): this {
    return this.addBodies(bodies);
  }
}

class BoundClass<Class extends ApiClass> extends Declaration {
  /** Declares constructors and methods that the `api/` class has under the same name. */
  forward<const Signatures extends readonly string[]>(
    ...signatures: Signatures & Checked<Signatures, Class, Class['prototype']>
  ): this {
    return this.add(signatures, 'forward');
  }

  /** Declares members that need more than forwarding. `self` is the `api/` object, which a constructor returns. */
  methods<Signature extends string>(
    bodies: {
      [S in Signature]: S extends ConstructorSignature
        ? (...args: ParametersOf<S>) => Class['prototype']
        : Body<S, Class['prototype']>;
    },
  ): this {
    return this.addBodies(bodies);
  }
}

class BoundInterface<Instance> extends Declaration {
  /** A bound class that implements the interface forwards each of these, unless it declares the member itself. */
  forward<const Signatures extends readonly string[]>(
    ...signatures: Signatures & Checked<Signatures, never, Instance>
  ): this {
    return this.add(signatures, 'forward');
  }
}

/** Declares a class that only Java suites have. `Self` is its objects, with the fields and state that it declares. */
export function javaClass<Self extends JavaObject = JavaObject>(
  name: string,
  info: ClassInfo = {},
): JavaOnlyClass<Self> {
  return new JavaOnlyClass<Self>(name, info);
}

/**
 * Declares an interface that only Java suites have. Its own superinterfaces go under `implements`, and its `methods`
 * are default methods.
 */
export function javaInterface(name: string, info: ClassInfo = {}): JavaOnlyClass<JavaObject> {
  return new JavaOnlyClass(name, info, true);
}

/** Declares the supertypes and members that a Java-only class or interface of CLDC or MIDP gains with this API. */
export function javaExtension<Self extends JavaObject = JavaObject>(
  name: string,
  info: ClassInfo = {},
): JavaOnlyClass<Self> {
  return Object.assign(javaClass<Self>(name, info), { isExtension: true });
}

type WithMessage = JavaObject & { message: unknown };

/** Declares an exception class with the usual two constructors. */
export function javaException<Self extends WithMessage = WithMessage>(
  name: string,
  superclass: string,
  info: ClassInfo = {},
): JavaOnlyClass<Self> {
  return javaClass<Self>(name, { ...info, extends: superclass }).methods({
    'new()': () => {},
    'new(String? message)': (self, message) => {
      self.message = message;
    },
  });
}

/** Declares the Java side of an `api/` class. Its own upper-case static numbers and strings become constants. */
export function boundClass<Class extends ApiClass>(
  apiClass: Class,
  name: string,
  info: ClassInfo = {},
): BoundClass<Class> {
  return new BoundClass<Class>(name, info, false, apiClass).constants(constantsOf(apiClass));
}

/** Declares the interfaces and methods that a class of CLDC or MIDP gains on a handset with this API. */
export function extension<Class extends ApiClass>(base: BoundClass<Class>, info: ClassInfo): BoundClass<Class> {
  return Object.assign(new BoundClass<Class>(base.name, info, false, base.apiClass), { isExtension: true });
}

/** Declares the Java side of an `api/` interface. `constants` is the object that holds its constants, if it has any. */
export function boundInterface<Instance>(name: string, info: ClassInfo = {}, constants = {}): BoundInterface<Instance> {
  return new BoundInterface<Instance>(name, info, true).constants(constantsOf(constants));
}

const CONSTANT_TYPES: Record<string, string | undefined> = { number: 'int', bigint: 'long', string: 'String' };

function constantsOf(holder: object): Record<string, Constant> {
  const constants: Record<string, Constant> = {};
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
    const type = CONSTANT_TYPES[typeof value];
    if (type && /^[A-Z][A-Z0-9_]*$/.test(name)) constants[`${type} ${name}`] = value;
  }
  return constants;
}
