import { javaClass } from '../../../jvm/binding/declaration.ts';
import { areEqualBoxes, type Box, setValue } from './boxes.ts';
import { digit, isLowerCase, isUpperCase, MAX_RADIX, MIN_RADIX, toLowerCase, toUpperCase } from './letters.ts';

export const characterClass = javaClass<Box<number>>('java/lang/Character', { modifier: 'final' })
  .state({ value: 0 })
  .constants({ 'char MIN_VALUE': 0, 'char MAX_VALUE': 0xffff, 'int MIN_RADIX': MIN_RADIX, 'int MAX_RADIX': MAX_RADIX })
  .methods({
    'new(char value)': setValue,
    'char charValue()': (self) => self.value,
    'boolean equals(Object? obj)': areEqualBoxes,
    'int hashCode()': (self) => self.value,
    'String toString()': (self) => String.fromCharCode(self.value),

    'static int digit(char ch, int radix)': digit,
    'static boolean isDigit(char ch)': (char) => digit(char, 10) >= 0,
    'static boolean isLowerCase(char ch)': isLowerCase,
    'static boolean isUpperCase(char ch)': isUpperCase,
    'static char toLowerCase(char ch)': toLowerCase,
    'static char toUpperCase(char ch)': toUpperCase,
  });
