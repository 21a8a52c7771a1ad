import { exception } from '../../../jvm/binding/helpers.ts';

export function withoutNulls<Element>(array: (Element | null)[]): Element[] {
  if (array.includes(null)) throw exception('NullPointerException', 'An element of the array is null');
  return array as Element[];
}
