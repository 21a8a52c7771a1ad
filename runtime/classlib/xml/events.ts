/** Turns a document into the calls that a SAX handler gets. The same text always gives the same events. */
import { SaxesParser, type SaxesTag } from 'saxes';
import { type Doctype, type ExternalDeclaration, expandCharacters, readDoctype } from './doctype.ts';

/** The most text that a document's entities and default attributes may add to it. */
const MAX_EXPANSION = 100_000;
const MAX_ENTITY_DEPTH = 16;
/** saxes looks for a prefix in each open element, so its time grows with the square of the depth. */
const MAX_ELEMENT_DEPTH = 1000;
/** saxes copies a namespace's URI for each attribute in it. */
const MAX_URI_LENGTH = 1000;
const NAMESPACE_DECLARATION = /^xmlns(:|$)/;
/** Stands on both sides of an entity's name in what saxes reports. No document can hold this character. */
const MARK = '\uffff';
const PREDEFINED = new Map(Object.entries({ amp: '&', apos: "'", gt: '>', lt: '<', quot: '"' }));

export interface XmlName {
  readonly uri: string;
  readonly localName: string;
  readonly qName: string;
}

export interface XmlAttribute extends XmlName {
  readonly type: string;
  readonly value: string;
}

type Content =
  | ({ kind: 'startElement'; attributes: XmlAttribute[] } & XmlName)
  | ({ kind: 'endElement' } & XmlName)
  | { kind: 'startPrefixMapping' | 'endPrefixMapping'; prefix: string; uri: string }
  | { kind: 'processingInstruction'; target: string; body: string }
  | ({ kind: 'declaration' } & ExternalDeclaration)
  | { kind: 'characters' | 'skippedEntity' | 'fatalError'; text: string }
  | { kind: 'startDocument' | 'endDocument' };

/** The position is that of the first character after the event's text. */
export type XmlEvent = Content & { line: number; column: number };

export interface Features {
  readonly namespaces: boolean;
  /** Whether the attributes that declare namespaces are reported. */
  readonly prefixes: boolean;
}

class NotWellFormed extends Error {}

class DocumentReader {
  readonly events: XmlEvent[] = [];
  expansion = 0;
  private doctype: Doctype = readDoctype('');
  private readonly openEntities: string[] = [];
  /** Each namespace is expanded once, however many names are in it. */
  private readonly uris = new Map<string, string>();
  private depth = 0;
  private readonly root: SaxesParser;

  constructor(private readonly features: Features) {
    this.root = this.newParser(null);
  }

  read(text: string): void {
    this.emit({ kind: 'startDocument' });
    try {
      this.root.write(text).close();
      this.events.push({ kind: 'endDocument', line: -1, column: -1 });
    } catch (error) {
      if (!(error instanceof NotWellFormed)) throw error;
      this.emit({ kind: 'fatalError', text: error.message });
    }
  }

  private emit(content: Content): void {
    this.events.push({ ...content, line: this.root.line, column: this.root.column + 1 });
  }

  /** @param outer The parser that met the entity which this one is for. */
  private newParser(outer: SaxesParser | null): SaxesParser {
    const resolvePrefix = (prefix: string) => outer?.resolve(prefix);
    const parser = new SaxesParser<object>({
      xmlns: this.features.namespaces,
      fragment: outer !== null,
      position: false,
      resolvePrefix,
    });
    parser.ENTITIES = new Proxy({}, { get: (_, name: string) => this.referenceTo(name) });
    parser.on('error', ({ message }) => {
      throw new NotWellFormed(message);
    });
    parser.on('doctype', (text) => {
      this.doctype = readDoctype(text);
      for (const declaration of this.doctype.externals) this.emit({ kind: 'declaration', ...declaration });
    });
    parser.on('processinginstruction', (instruction) => this.emit({ kind: 'processingInstruction', ...instruction }));
    parser.on('attribute', ({ name, value }) => {
      if (value.length > MAX_URI_LENGTH && NAMESPACE_DECLARATION.test(name)) {
        throw new NotWellFormed(`A namespace is longer than ${MAX_URI_LENGTH} characters`);
      }
    });
    parser.on('opentag', (tag) => this.startElement(tag));
    parser.on('closetag', (tag) => this.endElement(tag));
    parser.on('cdata', (text) => this.characters(text));
    parser.on('text', (text) => {
      for (const [index, part] of text.split(MARK).entries()) {
        if (index % 2 === 0) this.characters(part);
        else if (typeof this.doctype.entities.get(part) !== 'string') this.emit({ kind: 'skippedEntity', text: part });
        else this.inEntity(part, (content) => this.newParser(parser).write(content).close());
      }
    });
    return parser;
  }

  private referenceTo(name: string): string | undefined {
    const { entities, isPartial } = this.doctype;
    const isKnown = entities.has(name) || (isPartial && /^[\w.:-]+$/.test(name));
    return PREDEFINED.get(name) ?? (isKnown ? MARK + name + MARK : undefined);
  }

  private inEntity<Result>(name: string, use: (content: string) => Result): Result {
    const content = this.doctype.entities.get(name) ?? '';
    if (this.openEntities.includes(name)) throw new NotWellFormed(`The entity ${name} refers to itself`);
    if (this.openEntities.push(name) > MAX_ENTITY_DEPTH) throw new NotWellFormed('Entities are nested too deeply');
    this.expand(content.length);
    const result = use(content);
    this.openEntities.pop();
    return result;
  }

  private expand(characters: number): void {
    this.expansion += characters;
    if (this.expansion > MAX_EXPANSION) throw new NotWellFormed(`The DTD adds more than ${MAX_EXPANSION} characters`);
  }

  private characters(text: string): void {
    if (text !== '' && this.depth > 0) this.emit({ kind: 'characters', text });
  }

  private expandMarks(value: string): string {
    const expanded = (name: string): string => this.inEntity(name, (content) => this.attributeValueOf(content));
    return value
      .split(MARK)
      .map((part, index) => (index % 2 === 0 ? part : expanded(part)))
      .join('');
  }

  private uriOf(marked: string): string {
    const uri = this.uris.get(marked) ?? this.expandMarks(marked);
    this.uris.set(marked, uri);
    return uri;
  }

  /** For text from the DTD, which saxes has not seen as an attribute's value. */
  private attributeValueOf(text: string): string {
    const marked = text.replace(/[\t\n\r]/g, ' ').replace(/&([^&;]*);/g, (reference, name: string) => {
      const replacement = name.startsWith('#') ? expandCharacters(reference) : this.referenceTo(name);
      if (replacement === undefined) throw new NotWellFormed(`The entity ${name} is not declared`);
      return replacement;
    });
    return this.expandMarks(marked);
  }

  private attributesOf(tag: SaxesTag): XmlAttribute[] {
    const declared = this.doctype.attributes.get(tag.name);
    const attributeOf = (name: XmlName, text: string): XmlAttribute => {
      const type = declared?.types.get(name.qName) ?? 'CDATA';
      return { ...name, type, value: type === 'CDATA' ? text : text.trim().replace(/ +/g, ' ') };
    };
    const attributes = Object.entries(tag.attributes).map(([qName, given]) =>
      typeof given === 'string'
        ? attributeOf({ uri: '', localName: '', qName }, this.expandMarks(given))
        : attributeOf({ uri: this.uriOf(given.uri), localName: given.local, qName }, this.expandMarks(given.value)),
    );
    for (const [qName, defaultValue] of declared?.defaults ?? []) {
      if (qName in tag.attributes) continue;
      this.expand(qName.length + defaultValue.length);
      const localName = this.features.namespaces ? qName.slice(qName.indexOf(':') + 1) : '';
      attributes.push(attributeOf({ uri: '', localName, qName }, this.attributeValueOf(defaultValue)));
    }
    return attributes.filter(({ qName }) => this.features.prefixes || !NAMESPACE_DECLARATION.test(qName));
  }

  private nameOf({ uri = '', local = '', name }: SaxesTag): XmlName {
    return { uri: this.uriOf(uri), localName: local, qName: name };
  }

  private mapPrefixes(kind: 'startPrefixMapping' | 'endPrefixMapping', { ns = {} }: SaxesTag): void {
    for (const [prefix, uri] of Object.entries(ns)) this.emit({ kind, prefix, uri: this.uriOf(uri) });
  }

  private startElement(tag: SaxesTag): void {
    if (++this.depth > MAX_ELEMENT_DEPTH) throw new NotWellFormed('Elements are nested too deeply');
    this.mapPrefixes('startPrefixMapping', tag);
    this.emit({ kind: 'startElement', ...this.nameOf(tag), attributes: this.attributesOf(tag) });
  }

  private endElement(tag: SaxesTag): void {
    this.depth--;
    this.emit({ kind: 'endElement', ...this.nameOf(tag) });
    this.mapPrefixes('endPrefixMapping', tag);
  }
}

/** The last event is `endDocument` or `fatalError`. `expansion` is how many characters the DTD added. */
export function readEvents(text: string, features: Features): { events: XmlEvent[]; expansion: number } {
  const reader = new DocumentReader(features);
  reader.read(text);
  return { events: reader.events, expansion: Math.min(reader.expansion, MAX_EXPANSION) };
}
