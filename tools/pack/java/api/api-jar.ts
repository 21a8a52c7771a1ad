/** A handset's APIs as a JAR for Java compilers and IDEs, generated from the class library's declarations. */
import { posix } from 'node:path';
import { loadApi, manifestsOf } from '../../../../runtime/classlib/apis.ts';
import { classTraits, methodTraits } from '../../../../runtime/classlib/modern-java/compiler-view.ts';
import { modernJava } from '../../../../runtime/classlib/modern-java/manifest.ts';
import type { Profile } from '../../../../runtime/index.ts';
import { ClassCatalog } from '../../../../runtime/jvm/binding/class-catalog.ts';
import { ACCESS } from '../../../../runtime/jvm/classfile/class-file.ts';
import type { Resource } from '../../compilers/compiler.ts';
import { zip } from '../../zip.ts';
import { writeBaseModule, writeClass } from './class-writer.ts';
import { declaredClasses } from './declared-classes.ts';
import type { ClassOutline } from './outline.ts';
import { asOnThePhone } from './phone-versions.ts';

/** CLDC lacks these, but compilers look them up as the supertypes of arrays. They are not public. */
const ARRAY_SUPERTYPES = ['java/lang/Cloneable', 'java/io/Serializable'].map(
  (name): ClassOutline => ({
    name,
    access: ACCESS.interface | ACCESS.abstract,
    supertypes: ['java/lang/Object'],
    fields: [],
    methods: [],
  }),
);

/** Whether a handset runs only what a real phone could: Java 1.3, in preverified classes. */
export function isPeriodHandset({ apis }: Profile): boolean {
  return !apis.includes(modernJava.id);
}

export function withoutModernJava(profile: Profile): Profile {
  return { ...profile, apis: profile.apis.filter((id) => id !== modernJava.id) };
}

export async function apiClassesOf(profile: Profile): Promise<ClassOutline[]> {
  const classes = declaredClasses(new ClassCatalog(await Promise.all(manifestsOf(profile).map(loadApi))));
  return isPeriodHandset(profile) ? [...asOnThePhone(classes, profile), ...ARRAY_SUPERTYPES] : classes.map(withTraits);
}

export function jarOf(classes: readonly ClassOutline[]): Promise<Uint8Array> {
  return zip(classFilesOf(classes), 'STORE');
}

/** The same JAR as the module `java.base`. After Java 8, only that can take the place of the JDK's classes. */
export function moduleOf(classes: readonly ClassOutline[]): Promise<Uint8Array> {
  const packages = new Set(classes.map(({ name }) => posix.dirname(name)));
  return zip([{ path: 'module-info.class', bytes: writeBaseModule([...packages]) }, ...classFilesOf(classes)], 'STORE');
}

function classFilesOf(classes: readonly ClassOutline[]): Resource[] {
  const nested = classes.filter(({ name }) => name.includes('$'));
  return classes.map((outline) => {
    const family = nested.filter(({ name }) => name.split('$')[0] === outline.name.split('$')[0]);
    return { path: `${outline.name}.class`, bytes: writeClass(outline, family) };
  });
}

function withTraits(outline: ClassOutline): ClassOutline {
  const { access, signature } = classTraits(outline.name, outline.supertypes);
  const methods = outline.methods.map((method) => {
    const traits = methodTraits(outline.name, method.name, method.descriptor);
    return { ...method, access: method.access | traits.access, signature: traits.signature };
  });
  return { ...outline, access: outline.access | access, signature, methods };
}
