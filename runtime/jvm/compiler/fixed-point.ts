/**
 * Phones had no floating-point unit, so games compute in fixed point, going through longs to keep the extra bits:
 * `(int) ((long) a * b >> 16)` and `(int) (((long) a << 16) / b)`. These give such results without making the long.
 */
import type { Instruction } from './instructions.ts';
import { fitsIn, LONG_OPERATORS, type Operand, type Operator } from './operators.ts';

export interface Fusion {
  /** An int expression. It uses its operands more than once. */
  readonly code: string;
  /** How many of the following instructions it replaces. */
  readonly length: number;
}

/** @param following The next instructions of the block. */
export function fuse(operator: Operator, a: Operand, b: Operand, following: readonly Instruction[]): Fusion | null {
  const is = (index: number, wanted: Operator): boolean => {
    const instruction = following[index];
    return instruction?.op === 'operator' && instruction.operator === wanted;
  };
  const { multiply, divide, shiftRight, toInt } = LONG_OPERATORS;
  if (operator === divide && fitsIn(32, b) && is(0, toInt)) {
    // Below 2^53 a double's quotient cannot round up to the next whole number.
    const viaDouble = `((${a.high}*4294967296+(${a.code}>>>0))/${b.code}|0)`;
    return { code: fitsIn(53, a) ? viaDouble : `divideToInt(${a.code},${a.high},${b.code})`, length: 1 };
  }
  const [shift] = following;
  const isProduct = operator === multiply && fitsIn(32, a) && fitsIn(32, b);
  if (!isProduct || shift?.op !== 'constant' || shift.kind !== 'I' || !is(1, shiftRight) || !is(2, toInt)) return null;
  const count = shift.value as number;
  if (count < 1 || count > 16) return null;
  // Bits 16 to 47 of the product, from its 16-bit halves.
  const [x, y] = [a.code, b.code];
  const middle = `(imul(${x}>>16,${y})+imul(${x}&65535,${y}>>16)+(imul(${x}&65535,${y}&65535)>>>16)|0)`;
  return { code: count === 16 ? middle : `(${middle}<<${16 - count}|(imul(${x},${y})&65535)>>${count})`, length: 3 };
}
