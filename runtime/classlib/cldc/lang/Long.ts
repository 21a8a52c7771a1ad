import { hashOfLong, MAX_LONG, MIN_LONG } from '../../../api/java/lang/bits.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { highWord, longToFloat, lowWord } from '../../../jvm/compiler/long-math.ts';
import { areEqualBoxes, type Box, setValue } from './boxes.ts';
import { formatInteger, parseLong } from './integer-text.ts';

export const longClass = javaClass<Box<bigint>>('java/lang/Long', { modifier: 'final' })
  .state({ value: 0n })
  .constants({ 'long MIN_VALUE': MIN_LONG, 'long MAX_VALUE': MAX_LONG })
  .methods({
    'new(long value)': setValue,
    'long longValue()': (self) => self.value,
    'float floatValue()': (self) => longToFloat(lowWord(self.value), highWord(self.value)),
    'double doubleValue()': (self) => Number(self.value),
    'boolean equals(Object? obj)': areEqualBoxes,
    'int hashCode()': (self) => hashOfLong(self.value),
    'String toString()': (self) => `${self.value}`,

    'static String toString(long i)': (value) => `${value}`,
    'static String toString(long i, int radix)': formatInteger,
    'static long parseLong(String? s)': (text) => parseLong(text, 10),
    'static long parseLong(String? s, int radix)': parseLong,
  });
