import { MAX_INT, MIN_INT, toByte, toShort } from '../../../api/java/lang/bits.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import { areEqualBoxes, type Box, setValue } from './boxes.ts';
import { formatInteger, parseInteger } from './integer-text.ts';

function newInteger(value: number): Box<number> {
  return newObject<Box<number>>('Integer', { value });
}

export const integerClass = javaClass<Box<number>>('java/lang/Integer', { modifier: 'final' })
  .state({ value: 0 })
  .constants({ 'int MIN_VALUE': MIN_INT, 'int MAX_VALUE': MAX_INT })
  .methods({
    'new(int value)': setValue,
    'byte byteValue()': (self) => toByte(self.value),
    'short shortValue()': (self) => toShort(self.value),
    'int intValue()': (self) => self.value,
    'long longValue()': (self) => BigInt(self.value),
    'float floatValue()': (self) => Math.fround(self.value),
    'double doubleValue()': (self) => self.value,
    'boolean equals(Object? obj)': areEqualBoxes,
    'int hashCode()': (self) => self.value,
    'String toString()': (self) => `${self.value}`,

    'static String toString(int i)': (value) => `${value}`,
    'static String toString(int i, int radix)': formatInteger,
    'static String toBinaryString(int i)': (value) => (value >>> 0).toString(2),
    'static String toOctalString(int i)': (value) => (value >>> 0).toString(8),
    'static String toHexString(int i)': (value) => (value >>> 0).toString(16),
    'static int parseInt(String? s)': (text) => parseInteger(text, 10, MAX_INT),
    'static int parseInt(String? s, int radix)': (text, radix) => parseInteger(text, radix, MAX_INT),
    'static Integer valueOf(String? s)': (text) => newInteger(parseInteger(text, 10, MAX_INT)),
    'static Integer valueOf(String? s, int radix)': (text, radix) => newInteger(parseInteger(text, radix, MAX_INT)),
  });
