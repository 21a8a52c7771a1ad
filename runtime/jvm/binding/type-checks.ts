/**
 * The compiler does not infer the classes of references, so each is checked when it is passed to the library. Library
 * methods need this because they trust their signatures and hold the host's own values.
 */
import { dotted } from '../classfile/descriptors.ts';
import { LinkError } from '../classfile/link-error.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Machine } from '../machine.ts';
import type { Reference } from '../objects.ts';

/** The class that a value of a signature's type must have; `null` if any object is safe. */
export function classRequiredBy({ library, linker }: Machine, typeName: string): JavaClass | null {
  if (typeName.endsWith('[]')) return linker.load(library.typeDescriptor(typeName));
  const { name, isInterface, apiClass } = library.declarationNamed(typeName);
  // The library reaches such an object only by virtual calls. Java's own verifier does not check interfaces either.
  if (typeName === 'Object' || (isInterface && !apiClass)) return null;
  return linker.load(name);
}

/** Throws `VerifyError` unless the value is `null` or has the class. */
export function checkClass({ linker }: Machine, value: unknown, required: JavaClass | null): void {
  if (value === null) return;
  if (typeof value === 'object' && (!required || linker.classOf(value as Reference).isAssignableTo(required))) return;
  throw new LinkError('VerifyError', `A value is used as ${dotted(required?.name ?? 'an object')}, and is not one`);
}
