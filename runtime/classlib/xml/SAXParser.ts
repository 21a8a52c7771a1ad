import { javaClass } from '../../jvm/binding/declaration.ts';
import { exception, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkArgument } from '../cldc/checks.ts';
import type { Features } from './events.ts';
import type { InputSource } from './InputSource.ts';
import { parse } from './parsing.ts';

const FEATURE = 'http://xml.org/sax/features/';
const SWITCHES = new Map<string, keyof Omit<Factory, keyof JavaObject>>([
  [`${FEATURE}namespaces`, 'isNamespaceAware'],
  [`${FEATURE}namespace-prefixes`, 'reportsPrefixes'],
  [`${FEATURE}validation`, 'isValidating'],
]);
const ALWAYS_OFF = [`${FEATURE}external-general-entities`, `${FEATURE}external-parameter-entities`];

interface Factory extends JavaObject {
  isNamespaceAware: boolean;
  isValidating: boolean;
  reportsPrefixes: boolean;
}

interface Parser extends JavaObject {
  features: Features;
}

/** `undefined` for a feature that is always off. */
function switchOf(name: string): ReturnType<typeof SWITCHES.get> {
  if (SWITCHES.has(name) || ALWAYS_OFF.includes(name)) return SWITCHES.get(name);
  throw exception('org/xml/sax/SAXNotRecognizedException', name);
}

export const parserClasses = [
  javaClass<Factory>('javax/xml/parsers/SAXParserFactory', { modifier: 'abstract' })
    .state({ isNamespaceAware: false, isValidating: false, reportsPrefixes: false })
    .abstract(
      'SAXParser newSAXParser() throws ParserConfigurationException, SAXException',
      'void setFeature(String name, boolean value) throws ParserConfigurationException, SAXNotRecognizedException, SAXNotSupportedException',
      'boolean getFeature(String name) throws ParserConfigurationException, SAXNotRecognizedException, SAXNotSupportedException',
    )
    .methods({
      'protected new()': () => {},
      'static SAXParserFactory newInstance()': () => newObject('jamjar/XmlParserFactory'),
      'void setNamespaceAware(boolean awareness)': (self, isNamespaceAware) =>
        Object.assign(self, { isNamespaceAware }),
      'boolean isNamespaceAware()': (self) => self.isNamespaceAware,
      'void setValidating(boolean validating)': (self, isValidating) => Object.assign(self, { isValidating }),
      'boolean isValidating()': (self) => self.isValidating,
    }),
  javaClass<Factory>('jamjar/XmlParserFactory', { extends: 'SAXParserFactory' }).methods({
    'SAXParser newSAXParser() throws ParserConfigurationException, SAXException': ({
      isNamespaceAware,
      isValidating,
      reportsPrefixes,
    }) => {
      if (isValidating) throw exception('javax/xml/parsers/ParserConfigurationException', 'The parser cannot validate');
      const features = { namespaces: isNamespaceAware, prefixes: reportsPrefixes || !isNamespaceAware };
      return newObject<Parser>('jamjar/XmlParser', { features });
    },
    'void setFeature(String name, boolean value) throws ParserConfigurationException, SAXNotRecognizedException, SAXNotSupportedException':
      (self, name, isOn) => {
        const field = switchOf(name);
        if (field) self[field] = isOn;
        else if (isOn) throw exception('org/xml/sax/SAXNotSupportedException', name);
      },
    'boolean getFeature(String name) throws ParserConfigurationException, SAXNotRecognizedException, SAXNotSupportedException':
      (self, name) => {
        const field = switchOf(name);
        return field !== undefined && self[field];
      },
  }),
  javaClass('javax/xml/parsers/SAXParser', { modifier: 'abstract' })
    .abstract(
      'void parse(InputStream? is, DefaultHandler? dh) throws SAXException, IOException',
      'void parse(InputSource? is, DefaultHandler? dh) throws SAXException, IOException',
      'boolean isNamespaceAware()',
      'boolean isValidating()',
    )
    .methods({ 'protected new()': () => {} }),
  javaClass<Parser>('jamjar/XmlParser', { extends: 'SAXParser' })
    .state({ features: null })
    .methods({
      'void parse(InputStream? is, DefaultHandler? dh) throws SAXException, IOException': (
        self,
        byteStream,
        handler,
      ) => {
        checkArgument(byteStream !== null, 'The stream is null');
        return parse(newObject<InputSource>('org/xml/sax/InputSource', { byteStream }), handler, self.features);
      },
      'void parse(InputSource? is, DefaultHandler? dh) throws SAXException, IOException': (self, source, handler) => {
        checkArgument(source !== null, 'The source is null');
        return parse(source as InputSource, handler, self.features);
      },
      'boolean isNamespaceAware()': (self) => self.features.namespaces,
      'boolean isValidating()': () => false,
    }),
];
