import { javaClass } from '../../../jvm/binding/declaration.ts';
import { areEqualBoxes, type Box, setValue } from './boxes.ts';
import { parseInteger } from './integer-text.ts';

const MAX_VALUE = 0x7fff;

export const shortClass = javaClass<Box<number>>('java/lang/Short', { modifier: 'final' })
  .state({ value: 0 })
  .constants({ 'short MIN_VALUE': -MAX_VALUE - 1, 'short MAX_VALUE': MAX_VALUE })
  .methods({
    'new(short value)': setValue,
    'short shortValue()': (self) => self.value,
    'boolean equals(Object? obj)': areEqualBoxes,
    'int hashCode()': (self) => self.value,
    'String toString()': (self) => `${self.value}`,
    'static short parseShort(String? s)': (text) => parseInteger(text, 10, MAX_VALUE),
    'static short parseShort(String? s, int radix)': (text, radix) => parseInteger(text, radix, MAX_VALUE),
  });
