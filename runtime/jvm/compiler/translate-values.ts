import type { Kind } from '../classfile/descriptors.ts';
import type { Translations } from './block-translator.ts';
import { fuse } from './fixed-point.ts';
import { highWord, lowWord } from './long-math.ts';
import type { Operand } from './operators.ts';
import { compareAndBranch } from './translate-control.ts';

export const LITERAL_KINDS: Record<string, Kind> = { int: 'I', long: 'J', float: 'F', double: 'D' };

/** Constants, locals, the stack and arithmetic. */
export const VALUE_INSTRUCTIONS = {
  constant: ({ kind, value }, { frame }) => frame.pushConstant(kind, constantOperand(value)),

  ldc({ index }, { frame, graph }) {
    const { tag, value } = graph.code.pool.literal(index);
    const { strings, linker } = graph.machine;
    if (tag === 'string') frame.pushConstant('A', { code: graph.link(strings.literal(value)), high: '' });
    else if (tag === 'class') frame.pushComputed('A', `mirrorOf(${graph.link(linker.resolveClass(value))})`);
    else frame.pushConstant(LITERAL_KINDS[tag], constantOperand(value as number | bigint));
  },

  load: ({ kind, slot }, { frame }) => frame.load(kind, slot),

  store: ({ kind, slot }, { frame }) => frame.store(kind, slot),

  iinc({ slot, amount }, { frame }) {
    frame.load('I', slot);
    frame.pushExpression('I', `${frame.pop('I').code}+${numberCode(amount)}|0`);
    frame.store('I', slot);
  },

  shuffle: ({ count, order }, { frame }) => frame.shuffle(count, order),

  operator({ operator }, out) {
    const { frame } = out;
    if (operator.unordered && compareAndBranch(operator, out)) return;
    if (operator.repeats) frame.spill();
    const [a, b] = frame.popAll(operator.operands);
    if (operator.divides && !/^[1-9]/.test(b.code)) {
      out.failIf(operator.result === 'J' ? `(${b.code}|${b.high})===0` : `${b.code}===0`, 'failDivision');
    }
    const fusion = operator.result === 'J' ? fuse(operator, a, b, out.lookAhead(3)) : null;
    if (fusion) {
      out.skip(fusion.length);
      frame.pushExpression('I', fusion.code);
      return;
    }
    const code = operator.write(a, b);
    if (typeof code === 'string') frame.pushExpression(operator.result, code);
    else frame.pushComputed('J', code[0], code[1], operator.bits?.(a, b));
  },
} satisfies Partial<Translations>;

function constantOperand(value: number | bigint | null): Operand {
  if (typeof value !== 'bigint') return { code: value === null ? 'null' : numberCode(value), high: '' };
  const [low, high] = [lowWord(value), highWord(value)];
  return { code: numberCode(low), high: numberCode(high), bits: high === low >> 31 ? 32 : undefined };
}

function numberCode(value: number): string {
  if (Object.is(value, -0)) return '(-0)';
  return value < 0 ? `(${value})` : String(value);
}
