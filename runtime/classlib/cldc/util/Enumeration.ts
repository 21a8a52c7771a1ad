import { javaInterface } from '../../../jvm/binding/declaration.ts';

export const enumerationClass = javaInterface('java/util/Enumeration').abstract(
  'boolean hasMoreElements()',
  'Object? nextElement()',
);
