import { bitsToFloat, floatToBits } from '../../../api/java/lang/bits.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import { type Box, setValue } from './boxes.ts';
import { formatFloat, parseFloat32 } from './decimal-text.ts';
import { FLOATING_METHODS, floatingConstants, isInfinite } from './floating-boxes.ts';

export const floatClass = javaClass<Box<number>>('java/lang/Float', { modifier: 'final' })
  .state({ value: 0 })
  .constants(floatingConstants('float', bitsToFloat(1), bitsToFloat(0x7f7fffff)))
  .methods(FLOATING_METHODS)
  .methods({
    'new(float value)': setValue,
    'new(double value)': (self, value) => setValue(self, Math.fround(value)),
    'int hashCode()': (self) => floatToBits(self.value),
    'String toString()': (self) => formatFloat(self.value),

    'static boolean isNaN(float v)': Number.isNaN,
    'static boolean isInfinite(float v)': isInfinite,
    'static int floatToIntBits(float value)': floatToBits,
    'static float intBitsToFloat(int bits)': bitsToFloat,
    'static String toString(float f)': formatFloat,
    'static float parseFloat(String s)': parseFloat32,
    'static Float valueOf(String s)': (text) => newObject<Box<number>>('Float', { value: parseFloat32(text) }),
  });
