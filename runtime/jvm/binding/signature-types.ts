/**
 * Reads a member's signature, such as `'static Image createImage(String name) throws IOException'`, as TypeScript
 * types. `signature.ts` reads the same text at run time.
 *
 * Classes go by their simple names. A constructor is `'new(int x, int y)'`. A reference is never null unless its type
 * ends in `?`: the binding throws `NullPointerException` before the body runs. The modifiers are `protected`, `static`
 * and `final`, in that order.
 */
import type { Flow } from '../../api/core/flow.ts';
import type * as api from '../../api/index.ts';
import type { JavaObject, JavaString, LongArray, Reference, ReferenceArray } from '../objects.ts';

/**
 * What each Java type is in the body of a library method. Classes of `api/` need no entry. A file adds its interface
 * or Java-only class with `declare module`; any other name is a plain `JavaObject`.
 */
export interface JavaTypes {
  boolean: boolean;
  byte: number;
  char: number;
  short: number;
  int: number;
  long: bigint;
  float: number;
  double: number;
  'boolean[]': Uint8Array;
  'byte[]': Int8Array;
  'char[]': Uint16Array;
  'short[]': Int16Array;
  'int[]': Int32Array;
  'long[]': LongArray;
  'double[]': Float64Array;
  'Object[]': ReferenceArray;
  Object: Reference;
  String: string;
  Runnable: api.Runnable;
}

type ApiClasses = {
  [Name in keyof typeof api]: (typeof api)[Name] extends { prototype: infer Instance } ? Instance : never;
};

/** Arrays of strings and of `api/` objects are copied as they cross, and may hold nulls. */
export type TypeOf<Name extends string> = Name extends `${infer Base}?`
  ? TypeOf<Base> | null
  : Name extends keyof JavaTypes
    ? JavaTypes[Name]
    : Name extends `${infer Element}[]`
      ? (TypeOf<Element> | null)[]
      : Name extends keyof ApiClasses
        ? ApiClasses[Name]
        : JavaObject;

type ParameterType<Parameter extends string> = TypeOf<Parameter extends `${infer Name} ${string}` ? Name : Parameter>;

type TypesOf<List extends string> = List extends ''
  ? []
  : List extends `${infer First}, ${infer Rest}`
    ? [ParameterType<First>, ...TypesOf<Rest>]
    : [ParameterType<List>];

export type ParametersOf<Signature> = Signature extends `${string}(${infer List})${string}` ? TypesOf<List> : never;

export type ConstructorSignature = `${'protected ' | ''}new(${string}`;
type StaticSignature = `${'protected ' | ''}static ${string}`;

type Unmodified<Signature> = Signature extends `${'protected' | 'static' | 'final'} ${infer Rest}`
  ? Unmodified<Rest>
  : Signature;

export type NameOf<Signature> = Unmodified<Signature> extends `${string} ${infer Name}(${string}` ? Name : never;

type ResultName<Signature> = Signature extends ConstructorSignature
  ? 'void'
  : Unmodified<Signature> extends `${infer Name} ${string}`
    ? Name
    : never;

/** What a caller gets. */
export type AnswerOf<Signature> = ResultName<Signature> extends 'void' ? undefined : TypeOf<ResultName<Signature>>;

/** What a body may return. An existing `JavaString` keeps its identity, and a result of type `Object` may be a string. */
export type ResultOf<Signature> =
  ResultName<Signature> extends 'void'
    ? unknown
    : ResultName<Signature> extends 'String' | 'String?'
      ? AnswerOf<Signature> | JavaString
      : AnswerOf<Signature>;

/** The function that implements a member. All but static ones get the object first. */
export type Body<Signature, Self> = Signature extends StaticSignature
  ? (...args: ParametersOf<Signature>) => Flow<ResultOf<Signature>>
  : (self: Self, ...args: ParametersOf<Signature>) => Flow<ResultOf<Signature>>;

type MethodFor<Signature> = Record<NameOf<Signature>, (...args: ParametersOf<Signature>) => ResultOf<Signature>>;

/** The signature itself if the `api/` class has a member that matches it, and otherwise an error message. */
export type Matching<Signature, Class, Instance> = (
  Signature extends ConstructorSignature
    ? Class extends abstract new (
        ...args: ParametersOf<Signature>
      ) => unknown
      ? true
      : false
    : (Signature extends StaticSignature ? Class : Instance) extends MethodFor<Signature>
      ? true
      : false
) extends true
  ? Signature
  : 'api/ has no member with this signature';
