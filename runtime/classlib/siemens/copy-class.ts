import { type AnyBody, type ClassInfo, Declaration } from '../../jvm/binding/declaration.ts';

interface Differences extends Pick<ClassInfo, 'imports'> {
  /** Matches the signatures and constants that Siemens's class lacks. */
  without?: RegExp;
  /** The members that it adds or replaces, by their signatures. */
  methods?: Record<string, AnyBody>;
}

/**
 * Siemens shipped drafts of MIDP 2.0's game and media classes in packages of its own. This declares one from MIDP's,
 * with the same `api/` class behind it. Its signatures then name the other classes of Siemens's package.
 */
export function siemensCopyOf(original: Declaration, packageName: string, differences: Differences = {}): Declaration {
  const { without, methods = {}, imports } = differences;
  const name = `com/siemens/mp/${packageName}/${original.simpleName}`;
  const copy = new Declaration(name, { ...original.info, imports }, original.isInterface, original.apiClass);
  for (const [field, value] of original.staticValues) if (!without?.test(field)) copy.staticValues.set(field, value);
  for (const [signature, body] of Object.entries(methods)) copy.add([signature], body);
  for (const [short, body] of original.members) {
    if (!without?.test(short) && !copy.members.has(short))
      copy.add([original.fullSignatures.get(short) ?? short], body);
  }
  return copy;
}
