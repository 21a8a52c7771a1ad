import { javaClass } from '../../../jvm/binding/declaration.ts';
import { newObject } from '../../../jvm/binding/helpers.ts';
import { areEqualBoxes, type Box, setValue } from './boxes.ts';

export const booleanClass = javaClass<Box<boolean>>('java/lang/Boolean', { modifier: 'final' })
  .state({ value: false })
  .statics({
    'Boolean TRUE': () => newObject<Box<boolean>>('Boolean', { value: true }),
    'Boolean FALSE': () => newObject<Box<boolean>>('Boolean', { value: false }),
  })
  .methods({
    'new(boolean value)': setValue,
    'boolean booleanValue()': (self) => self.value,
    'boolean equals(Object? obj)': areEqualBoxes,
    'int hashCode()': (self) => (self.value ? 1231 : 1237),
    'String toString()': (self) => `${self.value}`,
  });
