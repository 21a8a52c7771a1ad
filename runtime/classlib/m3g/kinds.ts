/**
 * What differs between the subclasses of `Object3D`: the objects that each refers to, and the properties that each can
 * animate. A suite's own subclass has the kind of the class that it extends.
 */
import { type ClassInfo, type Declaration, javaClass } from '../../jvm/binding/declaration.ts';
import { newObject } from '../../jvm/binding/helpers.ts';
import type { JavaTypes, ParametersOf } from '../../jvm/binding/signature-types.ts';
import type { JavaClass } from '../../jvm/linking/java-class.ts';
import type { JavaObject, Reference } from '../../jvm/objects.ts';
import type { Animator } from './animation/properties.ts';
import type { Object3D } from './Object3D.ts';

export const PACKAGE = 'javax/microedition/m3g';

/** The simple name of a class of this API. */
export type ClassName = { [Name in keyof JavaTypes]: JavaTypes[Name] extends Object3D ? Name : never }[keyof JavaTypes];

/** What a class adds to its superclass. */
interface Traits<Self> {
  references?(self: Self): readonly (Object3D | null)[];
  /** By the constants of `AnimationTrack`. */
  readonly animators?: Readonly<Record<number, Animator<Self>>>;
}

export interface Kind {
  readonly name: ClassName;
  /** Its own name and those of its superclasses. */
  readonly names: ReadonlySet<string>;
  /** From `Object3D` down. */
  readonly declarations: readonly Declaration[];
  readonly traits: readonly Traits<Object3D>[];
  readonly animators: Readonly<Record<number, Animator<Object3D> | undefined>>;
}

const traitsByDeclaration = new Map<Declaration, Traits<Object3D>>();
const kinds = new WeakMap<JavaClass, Kind>();

/** Declares `Object3D` or one of its subclasses. */
export function sceneClass<Self extends Object3D>(
  name: ClassName,
  info: ClassInfo,
  traits: Traits<Self> = {},
): ReturnType<typeof javaClass<Self>> {
  const declaration = javaClass<Self>(`${PACKAGE}/${name}`, info);
  traitsByDeclaration.set(declaration, traits as Traits<Object3D>);
  return declaration;
}

export function kindOf({ javaClass: ownClass }: JavaObject): Kind {
  const known = kinds.get(ownClass);
  if (known) return known;
  const declarations: Declaration[] = [];
  for (let type: JavaClass | null = ownClass; type; type = type.superclass) {
    if (type.declaration && traitsByDeclaration.has(type.declaration)) declarations.unshift(type.declaration);
  }
  const names = declarations.map(({ simpleName }) => simpleName);
  const traits = declarations.flatMap((declaration) => traitsByDeclaration.get(declaration) ?? []);
  const animators = Object.assign({}, ...traits.map((each) => each.animators));
  const kind = { name: names.at(-1) as ClassName, names: new Set(names), declarations, traits, animators };
  kinds.set(ownClass, kind);
  return kind;
}

export function isA<Name extends ClassName>(object: Reference, name: Name): object is JavaTypes[Name] {
  return 'monitor' in object && kindOf(object).names.has(name);
}

/** Makes an object with its class's initial state, and runs no constructor. */
export function newSceneObject<Name extends ClassName>(name: Name): JavaTypes[Name] {
  return newObject(`${PACKAGE}/${name}`);
}

/** Calls the library's own constructor or method, with all of its checks but those for null. */
export function callMember<Signature extends string>(
  object: Object3D,
  signature: Signature,
  ...args: ParametersOf<Signature>
): void {
  const body = kindOf(object)
    .declarations.findLast(({ members }) => members.has(signature))
    ?.members.get(signature);
  if (typeof body !== 'function') throw new Error(`${kindOf(object).name} does not declare ${signature}`);
  Reflect.apply(body, undefined, [object, ...args]);
}

export function referencesOf(object: Object3D): Object3D[] {
  const found: Object3D[] = [];
  for (const { references } of kindOf(object).traits) {
    if (references) for (const each of references(object)) if (each) found.push(each);
  }
  return found;
}
