import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { spendOnElements } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { XmlAttribute } from './events.ts';

/** As in other SAX parsers, one object serves a whole document, and is valid only during `startElement`. */
export interface Attributes extends JavaObject {
  attributes: XmlAttribute[];
}

function indexOfQName({ attributes }: Attributes, qName: string | null): number {
  spendOnElements(attributes.length);
  return attributes.findIndex((attribute) => attribute.qName === qName);
}

function indexOfName({ attributes }: Attributes, uri: string | null, localName: string | null): number {
  spendOnElements(attributes.length);
  return localName === '' ? -1 : attributes.findIndex((each) => each.uri === uri && each.localName === localName);
}

function partOf({ attributes }: Attributes, index: number, part: keyof XmlAttribute): string | null {
  return attributes[index]?.[part] ?? null;
}

const attributes = javaClass<Attributes>('jamjar/XmlAttributes', { implements: ['Attributes'] })
  .state({ attributes: null })
  .methods({
    'int getLength()': (self) => self.attributes.length,
    'String? getURI(int index)': (self, index) => partOf(self, index, 'uri'),
    'String? getLocalName(int index)': (self, index) => partOf(self, index, 'localName'),
    'String? getQName(int index)': (self, index) => partOf(self, index, 'qName'),
    'String? getType(int index)': (self, index) => partOf(self, index, 'type'),
    'String? getValue(int index)': (self, index) => partOf(self, index, 'value'),
    'int getIndex(String? uri, String? localName)': indexOfName,
    'int getIndex(String? qName)': indexOfQName,
    'String? getType(String? uri, String? localName)': (self, uri, name) =>
      partOf(self, indexOfName(self, uri, name), 'type'),
    'String? getType(String? qName)': (self, qName) => partOf(self, indexOfQName(self, qName), 'type'),
    'String? getValue(String? uri, String? localName)': (self, uri, name) =>
      partOf(self, indexOfName(self, uri, name), 'value'),
    'String? getValue(String? qName)': (self, qName) => partOf(self, indexOfQName(self, qName), 'value'),
  });

export const attributesClasses = [
  attributes,
  javaInterface('org/xml/sax/Attributes').abstract(...attributes.fullSignatures.values()),
];
