import { type AnyBody, Declaration, type Shape } from '../../../binding/declaration.ts';

/** The types in MIDP's signatures that Siemens has one of its own for. */
const TWINNED = /\b(Layer|Sprite|TiledLayer|Player|PlayerListener|Control)\b/g;

interface Differences extends Pick<Shape, 'extends' | 'implements'> {
  /** Matches the signatures and constants that Siemens's lacks. */
  without?: RegExp;
  /** Members that it adds or carries out otherwise, by their signatures. */
  methods?: Record<string, AnyBody>;
}

/**
 * Siemens shipped drafts of MIDP 2.0's game and media classes under names of its own. This declares one from MIDP's,
 * with the same `api/` class behind it. Signatures call it by its simple name with `Siemens` in front.
 */
export function twinOf(original: Declaration, packageName: string, differences: Differences = {}): Declaration {
  const { without, methods = {}, ...supertypes } = differences;
  const simpleName = original.name.slice(original.name.lastIndexOf('/') + 1);
  const shape = { ...original.shape, ...supertypes, api: 'siemens', alias: `Siemens${simpleName}` } as const;
  const name = `com/siemens/mp/${packageName}/${simpleName}`;
  const twin = new Declaration(name, shape, original.isInterface, original.apiClass);
  for (const [field, value] of original.staticValues) if (!without?.test(field)) twin.staticValues.set(field, value);
  for (const [signature, implementation] of original.members) {
    if (!without?.test(signature)) twin.members.set(signature.replace(TWINNED, 'Siemens$1'), implementation);
  }
  for (const [signature, body] of Object.entries(methods)) twin.members.set(signature, body);
  return twin;
}
