/**
 * Gives a document's events to a handler, which may sleep in any of them. A state holds only the document and the
 * number of the next event, and the events are made again after it is loaded.
 */
import { unsigned } from '../../api/core/arrays.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { invoke, newArray, newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { decode } from '../../kernel/charsets.ts';
import { COSTS } from '../../kernel/costs.ts';
import type { Attributes } from './Attributes.ts';
import { readDocument, type XmlDocument } from './documents.ts';
import { type Features, readEvents, type XmlEvent } from './events.ts';
import { NO_POSITION, POSITION_METHODS, type Position, parseException } from './exceptions.ts';
import type { InputSource } from './InputSource.ts';

const HANDLER = 'org/xml/sax/helpers/DefaultHandler';

type Locator = JavaObject & Position;

interface ParseRequest {
  readonly handler: JavaObject;
  readonly features: Features;
  readonly locator: Locator;
}

interface Parse extends ParseRequest {
  readonly document: XmlDocument;
  readonly attributeList: Attributes;
  /** Takes the room on the heap of the text that the DTD adds. */
  readonly expansion: Uint16Array;
  nextEvent: number;
}

const eventCache = new WeakMap<Parse, XmlEvent[]>();

function read({ bytes, encoding }: XmlDocument, features: Features): ReturnType<typeof readEvents> {
  return readEvents(decode(unsigned(bytes), encoding), features);
}

function eventsOf(parse: Parse): XmlEvent[] {
  const events = eventCache.get(parse) ?? read(parse.document, parse.features).events;
  eventCache.set(parse, events);
  return events;
}

function charactersOf(text: string): Uint16Array {
  const characters = newArray('char', text.length);
  for (let index = 0; index < text.length; index++) characters[index] = text.charCodeAt(index);
  return characters;
}

/** The parse fails even if the handler does not throw the error itself. */
const fail = continuation('xml.fail', (error: JavaObject): undefined => {
  throw error;
});

function callFor(event: XmlEvent, { handler, locator, attributeList }: Parse): Flow<undefined> {
  switch (event.kind) {
    case 'startDocument':
      return invoke(HANDLER, handler, 'void startDocument()');
    case 'endDocument':
      return invoke(HANDLER, handler, 'void endDocument()');
    case 'startElement': {
      const { uri, localName, qName, attributes } = event;
      attributeList.attributes = attributes;
      return invoke(
        HANDLER,
        handler,
        'void startElement(String?, String?, String?, Attributes?)',
        uri,
        localName,
        qName,
        attributeList,
      );
    }
    case 'endElement':
      return invoke(
        HANDLER,
        handler,
        'void endElement(String?, String?, String?)',
        event.uri,
        event.localName,
        event.qName,
      );
    case 'startPrefixMapping':
      return invoke(HANDLER, handler, 'void startPrefixMapping(String?, String?)', event.prefix, event.uri);
    case 'endPrefixMapping':
      return invoke(HANDLER, handler, 'void endPrefixMapping(String?)', event.prefix);
    case 'characters':
      return invoke(
        HANDLER,
        handler,
        'void characters(char[]?, int, int)',
        charactersOf(event.text),
        0,
        event.text.length,
      );
    case 'processingInstruction':
      return invoke(HANDLER, handler, 'void processingInstruction(String?, String?)', event.target, event.body);
    case 'skippedEntity':
      return invoke(HANDLER, handler, 'void skippedEntity(String?)', event.text);
    case 'declaration': {
      const ids = [event.name, event.publicId, event.systemId] as const;
      return event.notation === null
        ? invoke(HANDLER, handler, 'void notationDecl(String?, String?, String?)', ...ids)
        : invoke(
            HANDLER,
            handler,
            'void unparsedEntityDecl(String?, String?, String?, String?)',
            ...ids,
            event.notation,
          );
    }
    case 'fatalError': {
      const error = parseException(event.text, locator);
      return after(invoke(HANDLER, handler, 'void fatalError(SAXParseException)', error), fail, error);
    }
  }
}

const deliver = continuation('xml.deliver', (parse: Parse): Flow<void> => {
  const event = eventsOf(parse).at(parse.nextEvent++);
  if (!event) return;
  Object.assign(parse.locator, { lineNumber: event.line, columnNumber: event.column });
  return after(callFor(event, parse), deliver, parse);
});

const start = continuation('xml.start', (request: ParseRequest, document: XmlDocument): Flow<void> => {
  const { events, expansion } = read(document, request.features);
  currentMachine().clock.spend((document.bytes.length + expansion) * COSTS.parsedCharacter);
  const attributeList = newObject<Attributes>('jamjar/XmlAttributes', { attributes: [] });
  const parse = { ...request, document, attributeList, expansion: newArray('char', expansion), nextEvent: 0 };
  eventCache.set(parse, events);
  return after(invoke(HANDLER, request.handler, 'void setDocumentLocator(Locator?)', request.locator), deliver, parse);
});

export function parse(source: InputSource, handler: JavaObject | null, features: Features): Flow<void> {
  const locator = newObject<Locator>('jamjar/XmlLocator', { publicId: source.publicId, systemId: source.systemId });
  return after(readDocument(source), start, { handler: handler ?? newObject(HANDLER), features, locator });
}

export const locatorClasses = [
  javaInterface('org/xml/sax/Locator').abstract(...Object.keys(POSITION_METHODS)),
  javaClass<Locator>('jamjar/XmlLocator', { implements: ['Locator'] })
    .state(NO_POSITION)
    .methods(POSITION_METHODS),
];
