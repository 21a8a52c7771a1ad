import type { FlowGraph } from './flow-graph.ts';
import type { Instruction } from './instructions.ts';

/** Whether the handler at an offset drops its exception, or stores it in a local that is not loaded afterwards. */
export function ignoresException({ instructions, code }: FlowGraph, handlerPc: number): boolean {
  const first = instructions.get(handlerPc);
  if (first?.op === 'shuffle') return first.order.length === 0;
  if (first?.op !== 'store') return false;
  const reached = new Set([first.next]);
  for (const pc of reached) {
    const instruction = instructions.get(pc);
    if (!instruction || instruction.op === 'ret') return false;
    if ('slot' in instruction && instruction.slot === first.slot) {
      if (instruction.op === 'store') continue;
      return false;
    }
    for (const { start, end, handler } of code.ranges) if (pc >= start && pc < end) reached.add(handler);
    for (const next of successorsOf(instruction)) reached.add(next);
  }
  return true;
}

function successorsOf(instruction: Instruction): number[] {
  switch (instruction.op) {
    case 'return':
    case 'athrow':
      return [];
    case 'goto':
      return [instruction.target];
    case 'if':
    case 'jsr':
      return [instruction.target, instruction.next];
    case 'switch':
      return [instruction, ...instruction.cases].map(({ target }) => target);
    default:
      return [instruction.next];
  }
}
