import { ACCESS } from '../classfile/class-file.ts';
import type { BlockTranslator, Translations } from './block-translator.ts';
import { type Block, CHARGE_CLOCK } from './blocks.ts';
import { type InstructionOf, reject } from './instructions.ts';
import type { Operator } from './operators.ts';
import { popObject } from './translate-objects.ts';

/** The instructions that end a block. */
export const CONTROL_INSTRUCTIONS = {
  goto: ({ target }, out) => out.end({ kind: 'goto', target: out.edgeTo(target) }),

  if(instruction, out) {
    const { kind, operands, comparison } = instruction;
    const right = operands === 2 ? out.frame.pop(kind).code : kind === 'A' ? 'null' : '0';
    branch(instruction, `${out.frame.pop(kind).code}${comparison}${right}`, out);
  },

  switch(instruction, out) {
    const value = out.frame.pop('I').code;
    const keysByTarget = new Map<number, number[]>();
    for (const { key, target } of instruction.cases) {
      if (!keysByTarget.has(target)) keysByTarget.set(target, []);
      keysByTarget.get(target)?.push(key);
    }
    keysByTarget.delete(instruction.target);
    const cases = new Map([...keysByTarget].map(([pc, keys]): [Block, number[]] => [out.edgeTo(pc), keys]));
    out.end({ kind: 'switch', value, cases, target: out.edgeTo(instruction.target) });
  },

  jsr({ pc, target, next }, out) {
    const { subroutines } = out.block;
    // Subroutines cannot recurse, so an earlier call of this one must have been left by a jump.
    const abandoned = subroutines.findIndex((call) => call.target === target);
    const outer = abandoned < 0 ? subroutines : subroutines.slice(0, abandoned);
    out.frame.pushReturnAddress(next);
    out.end({ kind: 'goto', target: out.edgeTo(target, [...outer, { pc, target, returnsTo: next }]) });
  },

  ret({ slot }, out) {
    const { subroutines } = out.block;
    const address = out.frame.returnAddressIn(slot);
    const level = subroutines.findIndex(({ returnsTo }) => returnsTo === address);
    if (level < 0) reject('A subroutine returns twice');
    out.end({ kind: 'goto', target: out.edgeTo(address, subroutines.slice(0, level)) });
  },

  return({ kind }, out) {
    const { frame, graph } = out;
    if (kind !== graph.method.type.result) reject('The method returns the wrong type');
    const value = kind && frame.pop(kind);
    if (graph.method.has(ACCESS.synchronized)) frame.emit('unlock(lock);');
    if (value && kind === 'J') frame.emit(`HIGH[0]=${value.high};`);
    frame.emit(`${CHARGE_CLOCK}return ${value?.code ?? '0'};`);
    out.end({ kind: 'none' });
  },

  athrow: (_, out) => out.fail('raise', popObject(out)),
} satisfies Partial<Translations>;

const OPPOSITES: Record<string, string> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };

/** Translates a comparison of floats or doubles together with the branch on its result, if one follows. */
export function compareAndBranch({ operands, unordered }: Operator, out: BlockTranslator): boolean {
  const [next] = out.lookAhead(1);
  if (next?.op !== 'if' || next.kind !== 'I' || next.operands !== 1) return false;
  const { comparison } = next;
  const [a, b] = out.frame.popAll(operands).map(({ code }) => code);
  const holdsForNaN = comparison.startsWith(unordered === 1 ? '>' : '<');
  out.skip(1);
  branch(next, holdsForNaN ? `!(${a}${OPPOSITES[comparison]}${b})` : `${a}${comparison}${b}`, out);
  return true;
}

function branch({ target, next }: InstructionOf<'if'>, condition: string, out: BlockTranslator): void {
  out.end({ kind: 'if', condition, taken: out.edgeTo(target), target: out.edgeTo(next) });
}
