/**
 * Tells whether a canvas has no use for a key, by following its handlers' bytecode with that key's code. The answer
 * errs one way only: an instruction that does more than compare the code, or its game action, is taken for a use.
 */

import { KEY_CALLBACKS } from '../api/javax/microedition/lcdui/display/callbacks.ts';
import { gameActionOfCode } from '../api/javax/microedition/lcdui/display/keypad.ts';
import type { Code } from './classfile/class-file.ts';
import { unlessLinkError } from './classfile/link-error.ts';
import { decodeInstructions, type Instruction } from './compiler/instructions.ts';
import { type JavaClass, memberKey } from './linking/java-class.ts';

const GET_GAME_ACTION = memberKey('getGameAction', '(I)I');

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  '===': (a, b) => a === b,
  '!==': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>=': (a, b) => a >= b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
};

export function ignoresKey(canvas: JavaClass, keyCode: number): boolean {
  return Object.values(KEY_CALLBACKS).every((name) => {
    const body = canvas.findMethod(memberKey(name, '(I)V'))?.body;
    if (body?.kind !== 'bytecode') return body?.kind === 'library';
    return unlessLinkError(() => onlyReturns(canvas, body.code, keyCode)) ?? false;
  });
}

function onlyReturns(canvas: JavaClass, code: Code, keyCode: number): boolean {
  const walk = new Walk(canvas, code, keyCode);
  const instructions = decodeInstructions(code.bytes);
  for (let instruction = instructions.get(0); instruction; ) {
    if (instruction.op === 'return') return true;
    const next = walk.step(instruction);
    // Going only forwards bounds the walk.
    instruction = next !== null && next > instruction.pc ? instructions.get(next) : undefined;
  }
  return false;
}

/** The ints of a handler while it does nothing that can be seen. The canvas itself stands in the stack as `NaN`. */
class Walk {
  private readonly locals: number[];
  private readonly stack: number[] = [];

  constructor(
    private readonly canvas: JavaClass,
    private readonly code: Code,
    keyCode: number,
  ) {
    this.locals = [Number.NaN, keyCode];
  }

  /** Where control goes from the instruction, or `null` if it might have an effect. */
  step(instruction: Instruction): number | null {
    const { locals, stack } = this;
    const pop = (): number => stack.pop() as number;
    switch (instruction.op) {
      case 'constant':
        if (instruction.kind !== 'I') return null;
        stack.push(instruction.value as number);
        return instruction.next;
      case 'load':
        stack.push(locals[instruction.slot]);
        return instruction.next;
      case 'store':
        locals[instruction.slot] = pop();
        return instruction.next;
      case 'goto':
        return instruction.target;
      case 'if': {
        if (instruction.kind !== 'I') return null;
        const right = instruction.operands === 2 ? pop() : 0;
        return COMPARISONS[instruction.comparison](pop(), right) ? instruction.target : instruction.next;
      }
      case 'switch': {
        const value = pop();
        return (instruction.cases.find(({ key }) => key === value) ?? instruction).target;
      }
      case 'invokevirtual': {
        const { name, descriptor } = this.code.pool.member(instruction.index);
        const isOurs = this.canvas.findMethod(GET_GAME_ACTION)?.body.kind === 'library';
        const keyCode = pop();
        if (memberKey(name, descriptor) !== GET_GAME_ACTION || !isOurs || keyCode === 0) return null;
        stack.splice(-1, 1, gameActionOfCode(keyCode));
        return instruction.next;
      }
      default:
        return null;
    }
  }
}
