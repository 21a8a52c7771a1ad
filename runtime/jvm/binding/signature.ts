/** Reads at run time the signatures that `signature-types.ts` describes. */

export interface TypeName {
  /** Without its `?`: `int`, `byte[]`, `Image`. The `ClassCatalog` resolves a class's name. */
  readonly name: string;
  readonly nullable: boolean;
}

export interface Signature {
  readonly text: string;
  readonly isStatic: boolean;
  /** `<init>` for a constructor. */
  readonly name: string;
  readonly parameters: readonly TypeName[];
  readonly result: TypeName;
}

const SIGNATURE = /^(static )?(?:new|(\S+) (\w+))\((.*)\)$/;

export const PRIMITIVE_DESCRIPTORS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    void: 'V',
    boolean: 'Z',
    byte: 'B',
    char: 'C',
    short: 'S',
    int: 'I',
    long: 'J',
    float: 'F',
    double: 'D',
  }),
);

export function parseSignature(text: string): Signature {
  const parts = SIGNATURE.exec(text);
  if (!parts) throw new Error(`Malformed signature: ${text}`);
  const [, modifier, result = 'void', name = '<init>', list] = parts;
  const parameters = list === '' ? [] : list.split(', ').map(parseTypeName);
  return { text, isStatic: modifier !== undefined, name, parameters, result: parseTypeName(result) };
}

function parseTypeName(text: string): TypeName {
  return { name: text.replaceAll('?', ''), nullable: text.endsWith('?') };
}
