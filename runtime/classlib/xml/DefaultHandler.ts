import { javaClass } from '../../jvm/binding/declaration.ts';

function ignore(): void {}

export const defaultHandlerClass = javaClass('org/xml/sax/helpers/DefaultHandler').methods({
  'new()': ignore,
  'InputSource? resolveEntity(String? publicId, String? systemId) throws SAXException': () => null,
  'void notationDecl(String? name, String? publicId, String? systemId) throws SAXException': ignore,
  'void unparsedEntityDecl(String? name, String? publicId, String? systemId, String? notationName) throws SAXException':
    ignore,
  'void setDocumentLocator(Locator? locator)': ignore,
  'void startDocument() throws SAXException': ignore,
  'void endDocument() throws SAXException': ignore,
  'void startPrefixMapping(String? prefix, String? uri) throws SAXException': ignore,
  'void endPrefixMapping(String? prefix) throws SAXException': ignore,
  'void startElement(String? uri, String? localName, String? qName, Attributes? attributes) throws SAXException':
    ignore,
  'void endElement(String? uri, String? localName, String? qName) throws SAXException': ignore,
  'void characters(char[]? ch, int start, int length) throws SAXException': ignore,
  'void ignorableWhitespace(char[]? ch, int start, int length) throws SAXException': ignore,
  'void processingInstruction(String? target, String? data) throws SAXException': ignore,
  'void skippedEntity(String? name) throws SAXException': ignore,
  'void warning(SAXParseException? e) throws SAXException': ignore,
  'void error(SAXParseException? e) throws SAXException': ignore,
  'void fatalError(SAXParseException e) throws SAXException': (_, error) => {
    throw error;
  },
});
