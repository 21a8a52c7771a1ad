/** Reads the declarations in a document's own DTD, which saxes passes on as text. An external DTD is never read. */

export interface ExternalDeclaration {
  readonly name: string;
  readonly publicId: string | null;
  readonly systemId: string | null;
  /** The notation of an unparsed entity. `null` if this declares a notation. */
  readonly notation: string | null;
}

/** The attributes of one element, by name. */
export interface AttributeDeclarations {
  readonly types: Map<string, string>;
  /** With their references not yet expanded. */
  readonly defaults: Map<string, string>;
}

export interface Doctype {
  /** Whether there are declarations that were not read, so that an unknown entity is not an error. */
  readonly isPartial: boolean;
  /** The text of each general entity, or `null` for an external one. */
  readonly entities: Map<string, string | null>;
  /** By element. */
  readonly attributes: Map<string, AttributeDeclarations>;
  readonly externals: ExternalDeclaration[];
}

/** Comments and processing instructions, literals, enumerations, the ends of declarations, and words. */
const TOKEN = /<!--[\s\S]*?(?:-->|$)|<\?[\s\S]*?(?:\?>|$)|"[^"]*"?|'[^']*'?|\([^)>]*\)?|>|<?[^\s"'()<>[\]]+/g;
const MAX_CODE_POINT = 0x10_ffff;

function unquoted(token: string | undefined): string | null {
  return token && /^["']/.test(token) ? token.slice(1, -1) : null;
}

/** A reference that is not a character of XML is left, for the parser to refuse. */
export function expandCharacters(text: string): string {
  return text.replace(/&#(x[\da-fA-F]+|\d+);/g, (reference, digits: string) => {
    const code = Number(`0${digits}`);
    return code > 0 && code !== 0xffff && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : reference;
  });
}

function externalIdOf([keyword, first, second]: string[]): Pick<ExternalDeclaration, 'publicId' | 'systemId'> {
  if (keyword === 'PUBLIC') return { publicId: unquoted(first), systemId: unquoted(second) };
  return { publicId: null, systemId: unquoted(first) };
}

function declareEntity({ entities, externals }: Doctype, [name, ...rest]: string[]): void {
  if (name === '%' || entities.has(name)) return;
  const text = unquoted(rest[0]);
  entities.set(name, text === null ? null : expandCharacters(text));
  if (rest.at(-2) === 'NDATA') externals.push({ name, ...externalIdOf(rest), notation: rest[rest.length - 1] });
}

function declareAttributes({ attributes }: Doctype, [element, ...tokens]: string[]): void {
  const declared = attributes.get(element) ?? { types: new Map(), defaults: new Map() };
  attributes.set(element, declared);
  for (let index = 0; index + 2 < tokens.length; index++) {
    const [name, type] = [tokens[index++], tokens[index++]];
    if (type === 'NOTATION') index++;
    if (tokens[index] === '#FIXED') index++;
    if (declared.types.has(name)) continue;
    declared.types.set(name, type.startsWith('(') ? 'NMTOKEN' : type);
    const defaultValue = unquoted(tokens[index]);
    if (defaultValue !== null) declared.defaults.set(name, defaultValue);
  }
}

/** @param text What follows `<!DOCTYPE`. */
export function readDoctype(text: string): Doctype {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^<(!--|\?)/.test(token));
  const isPartial = ['SYSTEM', 'PUBLIC'].includes(tokens[1]) || tokens.some((token) => /^%.+;$/.test(token));
  const doctype: Doctype = { isPartial, entities: new Map(), attributes: new Map(), externals: [] };
  let start = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.startsWith('<!')) start = index;
    if (token !== '>') continue;
    const [keyword, ...parts] = tokens.slice(start, index);
    start = index;
    if (parts.length === 0) continue;
    if (keyword === '<!ENTITY') declareEntity(doctype, parts);
    if (keyword === '<!ATTLIST') declareAttributes(doctype, parts);
    if (keyword === '<!NOTATION')
      doctype.externals.push({ name: parts[0], ...externalIdOf(parts.slice(1)), notation: null });
  }
  return doctype;
}
