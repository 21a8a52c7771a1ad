/** Reads at run time the signatures that `signature-types.ts` describes. */

export interface TypeName {
  /** Without its `?`: `int`, `byte[]`, `Image`. The `ClassCatalog` resolves a class's name. */
  readonly name: string;
  readonly nullable: boolean;
}

export interface Signature {
  /** The short form, by which the library calls the member. See `shortSignature`. */
  readonly text: string;
  readonly isStatic: boolean;
  /** `<init>` for a constructor. */
  readonly name: string;
  readonly parameters: readonly TypeName[];
  readonly result: TypeName;
}

/** What a signature tells a Java compiler, and the engine does not need. */
export interface SignatureDetails {
  readonly isProtected: boolean;
  readonly isFinal: boolean;
  readonly parameterNames: readonly (string | undefined)[];
  /** The simple names of the checked exceptions. */
  readonly exceptions: readonly string[];
}

const SIGNATURE = /^(protected )?(static )?(final )?(?:new|(\S+) (\w+))\((.*)\)(?: throws (.+))?$/;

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

/** Drops the details: `'final void join(long millis) throws InterruptedException'` gives `'void join(long)'`. */
export function shortSignature(text: string): string {
  return text.replace(/\b(?:protected|final) |([^,]) \w+(?=[,)])| throws .*/g, '$1');
}

export function parseSignature(declared: string): Signature {
  const text = shortSignature(declared);
  const [, , modifier, , result = 'void', name = '<init>', list] = partsOf(text);
  const parameters = itemsOf(list).map(parseTypeName);
  return { text, isStatic: modifier !== undefined, name, parameters, result: parseTypeName(result) };
}

export function parseSignatureDetails(declared: string): SignatureDetails {
  const [, access, , final, , , list, exceptions] = partsOf(declared);
  return {
    isProtected: access !== undefined,
    isFinal: final !== undefined,
    parameterNames: itemsOf(list).map((parameter) => parameter.split(' ')[1]),
    exceptions: itemsOf(exceptions),
  };
}

function partsOf(text: string): RegExpExecArray {
  const parts = SIGNATURE.exec(text);
  if (!parts) throw new Error(`Malformed signature: ${text}`);
  return parts;
}

function itemsOf(list: string | undefined): string[] {
  return list ? list.split(', ') : [];
}

function parseTypeName(text: string): TypeName {
  return { name: text.replaceAll('?', ''), nullable: text.endsWith('?') };
}
