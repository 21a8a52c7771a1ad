/** What boxing, and class literals such as `int.class`, need of the classes that wrap primitive values. */
import { slot } from '../../api/core/context.ts';
import { after, continuation } from '../../api/core/flow.ts';
import { toByte, toShort } from '../../api/java/lang/bits.ts';
import { javaClass, javaExtension } from '../../jvm/binding/declaration.ts';
import { invoke, newObject } from '../../jvm/binding/helpers.ts';
import { lowWord } from '../../jvm/compiler/long-math.ts';
import { currentMachine } from '../../jvm/current.ts';
import { memberKey } from '../../jvm/linking/java-class.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { Box } from '../cldc/lang/boxes.ts';
import { comparing } from './comparing.ts';

const NUMBER = 'java/lang/Number';
const PRIMITIVES = ['boolean', 'byte', 'char', 'short', 'int', 'long', 'float', 'double', 'void'] as const;

/** By class, and then by value. */
const shared = slot('modern.boxes', () => new Map<string, Map<number, JavaObject>>());

/** The language promises one object for each value from -128 to 127. */
function box(className: string, value: number | bigint): JavaObject {
  const key = Number(value);
  if (key < -128 || key > 127) return newObject<Box<number | bigint>>(className, { value });
  const boxes = shared().get(className) ?? new Map<number, JavaObject>();
  if (!boxes.has(key)) shared().set(className, boxes.set(key, newObject<Box<number | bigint>>(className, { value })));
  return boxes.get(key) as JavaObject;
}

function constantFor(value: boolean): JavaObject {
  const { fields, statics } = currentMachine().library.classNamed('Boolean');
  const [property] = fields.get(memberKey(value ? 'TRUE' : 'FALSE', 'Ljava/lang/Boolean;'))?.properties ?? [];
  return statics[property] as JavaObject;
}

const narrowToByte = continuation('Number.byteValue', (_: null, value: number) => toByte(value));
const narrowToShort = continuation('Number.shortValue', (_: null, value: number) => toShort(value));

function typeField(primitive: (typeof PRIMITIVES)[number]): Record<'Class TYPE', () => JavaObject> {
  return { 'Class TYPE': () => currentMachine().mirrorOf(currentMachine().library.classNamed(`jamjar/${primitive}`)) };
}

function wrapper<Value>(name: string, primitive: (typeof PRIMITIVES)[number], order: (a: Value, b: Value) => number) {
  const isNumber = primitive !== 'boolean' && primitive !== 'char';
  return javaExtension<Box<Value>>(`java/lang/${name}`, {
    implements: ['Comparable', 'Serializable'],
    ...(isNumber && { extends: 'Number' }),
  })
    .statics(typeField(primitive))
    .methods(comparing<Box<Value>>(`java/lang/${name}`, (a, b) => order(a.value, b.value)));
}

const byDifference = (a: number | boolean, b: number | boolean): number => Number(a) - Number(b);
const bySign = (a: number | bigint, b: number | bigint): number => (a < b ? -1 : a > b ? 1 : 0);
/** NaN is greater than everything else, and 0.0 than -0.0. */
const byTotalOrder = (a: number, b: number): number =>
  bySign(a, b) || byDifference(Number.isNaN(a), Number.isNaN(b)) || bySign(1 / a, 1 / b);

const WIDENINGS = {
  'int intValue()': (self: Box<number>) => self.value,
  'long longValue()': (self: Box<number>) => BigInt(self.value),
  'float floatValue()': (self: Box<number>) => self.value,
  'double doubleValue()': (self: Box<number>) => self.value,
};

export const boxClasses = [
  javaClass(NUMBER, { modifier: 'abstract', implements: ['Serializable'] })
    .abstract('int intValue()', 'long longValue()', 'float floatValue()', 'double doubleValue()')
    .methods({
      'new()': () => {},
      'byte byteValue()': (self) => after(invoke(NUMBER, self, 'int intValue()'), narrowToByte, null),
      'short shortValue()': (self) => after(invoke(NUMBER, self, 'int intValue()'), narrowToShort, null),
    }),
  wrapper<boolean>('Boolean', 'boolean', byDifference).methods({
    'static Boolean valueOf(boolean value)': constantFor,
  }),
  wrapper<number>('Character', 'char', byDifference).methods({
    'static Character valueOf(char value)': (value) => box('Character', value),
  }),
  wrapper<number>('Byte', 'byte', byDifference)
    .methods(WIDENINGS)
    .methods({ 'static Byte valueOf(byte value)': (value) => box('Byte', value) }),
  wrapper<number>('Short', 'short', byDifference)
    .methods(WIDENINGS)
    .methods({ 'static Short valueOf(short value)': (value) => box('Short', value) }),
  wrapper<number>('Integer', 'int', bySign).methods({
    'static Integer valueOf(int value)': (value) => box('Integer', value),
  }),
  wrapper<bigint>('Long', 'long', bySign).methods({
    'int intValue()': (self) => lowWord(self.value),
    'static Long valueOf(long value)': (value) => box('Long', value),
  }),
  wrapper<number>('Float', 'float', byTotalOrder).methods({
    'static Float valueOf(float value)': (value) => newObject<Box<number>>('Float', { value }),
  }),
  wrapper<number>('Double', 'double', byTotalOrder).methods({
    'static Double valueOf(double value)': (value) => newObject<Box<number>>('Double', { value }),
  }),
  javaClass('java/lang/Void', { modifier: 'final' }).statics(typeField('void')),
  ...PRIMITIVES.map((primitive) => javaClass(`jamjar/${primitive}`, { modifier: 'abstract', isPrimitive: true })),
];
