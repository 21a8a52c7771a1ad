import { javaClass } from '../../../jvm/binding/declaration.ts';
import { areEqualBoxes, type Box, setValue } from './boxes.ts';
import { parseInteger } from './integer-text.ts';

const MAX_VALUE = 0x7f;

export const byteClass = javaClass<Box<number>>('java/lang/Byte', { modifier: 'final' })
  .state({ value: 0 })
  .constants({ 'byte MIN_VALUE': -MAX_VALUE - 1, 'byte MAX_VALUE': MAX_VALUE })
  .methods({
    'new(byte value)': setValue,
    'byte byteValue()': (self) => self.value,
    'boolean equals(Object? obj)': areEqualBoxes,
    'int hashCode()': (self) => self.value,
    'String toString()': (self) => `${self.value}`,
    'static byte parseByte(String? s)': (text) => parseInteger(text, 10, MAX_VALUE),
    'static byte parseByte(String? s, int radix)': (text, radix) => parseInteger(text, radix, MAX_VALUE),
  });
