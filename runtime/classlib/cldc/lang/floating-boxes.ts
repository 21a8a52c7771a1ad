import { toByte, toShort } from '../../../api/java/lang/bits.ts';
import type { Constant } from '../../../jvm/binding/declaration.ts';
import { doubleToInt, doubleToLong, HIGH, toBigInt } from '../../../jvm/compiler/long-math.ts';
import { areEqualBoxes, type Box } from './boxes.ts';

export function isInfinite(value: number): boolean {
  return Math.abs(value) === Number.POSITIVE_INFINITY;
}

export function floatingConstants(type: 'float' | 'double', least: number, most: number): Record<string, Constant> {
  return {
    [`${type} MIN_VALUE`]: least,
    [`${type} MAX_VALUE`]: most,
    [`${type} NaN`]: Number.NaN,
    [`${type} NEGATIVE_INFINITY`]: Number.NEGATIVE_INFINITY,
    [`${type} POSITIVE_INFINITY`]: Number.POSITIVE_INFINITY,
  };
}

/** The methods that `Float` and `Double` have alike. */
export const FLOATING_METHODS = {
  'byte byteValue()': (self: Box<number>) => toByte(doubleToInt(self.value)),
  'short shortValue()': (self: Box<number>) => toShort(doubleToInt(self.value)),
  'int intValue()': (self: Box<number>) => doubleToInt(self.value),
  'long longValue()': (self: Box<number>) => toBigInt(doubleToLong(self.value), HIGH[0]),
  'float floatValue()': (self: Box<number>) => Math.fround(self.value),
  'double doubleValue()': (self: Box<number>) => self.value,
  'boolean isNaN()': (self: Box<number>) => Number.isNaN(self.value),
  'boolean isInfinite()': (self: Box<number>) => isInfinite(self.value),
  'boolean equals(Object? obj)': areEqualBoxes<number>,
};
