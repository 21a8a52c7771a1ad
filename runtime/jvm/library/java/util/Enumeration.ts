import { javaInterface } from '../../binding/declaration.ts';

export const EnumerationClass = javaInterface('java/util/Enumeration').abstract(
  'boolean hasMoreElements()',
  'Object? nextElement()',
);
