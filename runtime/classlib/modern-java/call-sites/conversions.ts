/** Code that converts the value on top of the stack. Types are given by their descriptors. */
import { kindOf } from '../../../jvm/classfile/descriptors.ts';
import { type Assembler, type Bytecode, OBJECT, OP } from './assembler.ts';

const WRAPPERS: Record<string, readonly [className: string, getter: string]> = {
  Z: ['java/lang/Boolean', 'booleanValue'],
  B: ['java/lang/Byte', 'byteValue'],
  C: ['java/lang/Character', 'charValue'],
  S: ['java/lang/Short', 'shortValue'],
  I: ['java/lang/Integer', 'intValue'],
  J: ['java/lang/Long', 'longValue'],
  F: ['java/lang/Float', 'floatValue'],
  D: ['java/lang/Double', 'doubleValue'],
};

/** `i2l` and the like, by the kinds that they convert between. */
const WIDENINGS: Record<string, number> = { IJ: 0x85, IF: 0x86, ID: 0x87, JF: 0x89, JD: 0x8a, FD: 0x8d };

const isPrimitive = (type: string): boolean => kindOf(type) !== 'A';

/** Leaves a reference as it is. */
export function box(out: Assembler, type: string): Bytecode {
  if (!isPrimitive(type)) return [];
  const [className] = WRAPPERS[type];
  return out.use(OP.invokestatic, { className, name: 'valueOf', descriptor: `(${type})L${className};` });
}

/** Casts, boxes, unboxes or widens. */
export function convert(out: Assembler, from: string, to: string): Bytecode {
  if (from === to) return [];
  if (!isPrimitive(to)) return isPrimitive(from) || to === OBJECT ? box(out, from) : out.useType(OP.checkcast, to);
  if (isPrimitive(from)) return WIDENINGS[kindOf(from) + kindOf(to)] ?? [];
  const wrapped = Object.keys(WRAPPERS).find((type) => from === `L${WRAPPERS[type][0]};`) ?? to;
  const [className, name] = WRAPPERS[wrapped];
  return [
    convert(out, from, `L${className};`),
    out.use(OP.invokevirtual, { className, name, descriptor: `()${wrapped}` }),
    convert(out, wrapped, to),
  ];
}

/** Replaces two references with whether they are equal. */
export function areEqual(out: Assembler): Bytecode {
  return out.use(OP.invokestatic, {
    className: 'java/util/Objects',
    name: 'equals',
    descriptor: `(${OBJECT}${OBJECT})Z`,
  });
}
