import { bitsToDouble, doubleToBits, hashOfLong } from '../../../api/java/lang/bits.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import { type Box, setValue } from './boxes.ts';
import { formatDouble, parseDouble } from './decimal-text.ts';
import { FLOATING_METHODS, floatingConstants, isInfinite } from './floating-boxes.ts';

export const doubleClass = javaClass<Box<number>>('java/lang/Double', { modifier: 'final' })
  .state({ value: 0 })
  .constants(floatingConstants('double', Number.MIN_VALUE, Number.MAX_VALUE))
  .methods(FLOATING_METHODS)
  .methods({
    'new(double value)': setValue,
    'int hashCode()': (self) => hashOfLong(doubleToBits(self.value)),
    'String toString()': (self) => formatDouble(self.value),

    'static boolean isNaN(double v)': Number.isNaN,
    'static boolean isInfinite(double v)': isInfinite,
    'static long doubleToLongBits(double value)': doubleToBits,
    'static double longBitsToDouble(long bits)': bitsToDouble,
    'static String toString(double d)': formatDouble,
    'static double parseDouble(String s)': parseDouble,
    'static Double valueOf(String s)': (text) => newObject<Box<number>>('Double', { value: parseDouble(text) }),
  });
