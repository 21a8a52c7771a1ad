/**
 * Games wrap fixed-point arithmetic in one-line methods, and call more of them in their inner loops than the host's
 * optimiser will inline. Such a method cannot throw, wait or appear in a stack trace, so we inline it ourselves.
 */
import { ACCESS, type Code } from '../classfile/class-file.ts';
import { unlessLinkError } from '../classfile/link-error.ts';
import type { Method } from '../linking/method.ts';
import { type WordType, wordsOf } from './blocks.ts';
import { decodeInstructions, type Instruction } from './instructions.ts';
import { LITERAL_KINDS } from './translate-values.ts';

const MAX_BYTES = 48;
/** `aload_0` and `invokespecial`. In an empty constructor, only an index and `return` follow them. */
const CALLS_SUPER = [0x2a, 0xb7];

/** A method's instructions, ending in its return, if they only compute from its parameters and constants. */
export function inlinableBody(method: Method): Instruction[] | null {
  const { body } = method;
  if (body.kind !== 'bytecode' || body.code.bytes.length > MAX_BYTES || method.has(ACCESS.synchronized)) return null;
  // An invalid method is refused when it is called.
  return unlessLinkError(() => {
    const instructions = [...decodeInstructions(body.code.bytes).values()].map((each) => resolve(each, body.code));
    if (isEmptyConstructor(method, body.code, instructions)) return instructions.slice(-1);
    return isPure(method, instructions) ? instructions : null;
  });
}

/** The constant pool is the callee's, so its numbers are looked up here. */
function resolve(instruction: Instruction, { pool }: Code): Instruction {
  if (instruction.op !== 'ldc') return instruction;
  const { tag, value } = pool.literal(instruction.index);
  return typeof value === 'string' ? instruction : { ...instruction, op: 'constant', kind: LITERAL_KINDS[tag], value };
}

function isEmptyConstructor({ name }: Method, { bytes, pool }: Code, [, call, last]: readonly Instruction[]): boolean {
  if (name !== '<init>' || bytes.length !== 5 || CALLS_SUPER.some((opcode, i) => bytes[i] !== opcode)) return false;
  const { className, name: called } = pool.member((call as Instruction & { index: number }).index);
  return className === 'java/lang/Object' && called === '<init>' && last.op === 'return' && last.kind === null;
}

/** It checks types too, so that a method that fails verification is not accepted as part of its caller. */
function isPure({ isStatic, type }: Method, instructions: readonly Instruction[]): boolean {
  const locals: WordType[] = [...(isStatic ? [] : (['A'] as const)), ...type.parameters].flatMap(wordsOf);
  const stack: WordType[] = [];
  return (
    instructions.length > 0 &&
    instructions.every((instruction, index) => {
      const isLast = index === instructions.length - 1;
      if (instruction.op === 'return')
        return isLast && instruction.kind === type.result && `${stack}` === (type.result ?? '');
      if (instruction.op === 'operator') {
        const { operands, result, divides } = instruction.operator;
        if (divides || `${stack.splice(-operands.length, operands.length, result)}` !== `${operands}`) return false;
      } else if (
        instruction.op === 'constant' ||
        (instruction.op === 'load' && locals[instruction.slot] === instruction.kind)
      ) {
        stack.push(instruction.kind);
      } else return false;
      return !isLast;
    })
  );
}
