export { attributesClasses } from './Attributes.ts';
export { defaultHandlerClass } from './DefaultHandler.ts';
export { exceptionClasses } from './exceptions.ts';
export { inputSourceClass } from './InputSource.ts';
export { locatorClasses } from './parsing.ts';
export { parserClasses } from './SAXParser.ts';
