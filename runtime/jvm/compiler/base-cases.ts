/**
 * Most calls of a recursive method end at its base case, and the host's optimiser never inlines such a call. So the
 * method's first tests, and the returns that they lead straight to, are pasted in front of its calls of itself.
 */
import { ACCESS } from '../classfile/class-file.ts';
import { type Block, TEMPORARIES } from './blocks.ts';
import type { FlowGraph } from './flow-graph.ts';
import type { Pasteable } from './pasting.ts';
import { structure } from './structure.ts';

const MAX_TESTS = 4;
const MAX_CODE_LENGTH = 500;

/** Code that returns what a call of the method would, or `null` if it is not recursive or has no simple base case. */
export function baseCaseOf(graph: FlowGraph): Pasteable | null {
  const { method, entry, links, parameters } = graph;
  if (!links.has(method) || method.has(ACCESS.synchronized) || entry.exit.kind !== 'goto') return null;
  const { loopHeads } = structure(entry);

  // The tests change nothing, so the real call can make them again.
  function returnsFrom(block: Block, work: number, tests: number): string {
    const { exit, cost } = block;
    const parts = block.parts.filter((part) => typeof part === 'string' || part.condition !== null);
    if (loopHeads.has(block) || parts.some((part) => typeof part !== 'string')) return '';
    if (exit.kind === 'none') return `work=${work + cost};${parts.join('')}`;
    if (exit.kind !== 'if' || parts.length > 0 || tests === MAX_TESTS) return '';
    const [taken, other] = [exit.taken, exit.target].map((next) => returnsFrom(next, work + cost, tests + 1));
    return taken || other ? `if(${exit.condition}){${taken}}else{${other}}` : '';
  }

  const returns = returnsFrom(entry.exit.target, 0, 0);
  if (returns === '' || returns.length > MAX_CODE_LENGTH) return null;
  const variables = ['work', ...TEMPORARIES, ...graph.variables];
  const entryChecks = ['(room|clock.fuel)>=0', ...Array.from(graph.storedInThis, (name) => `a0.${name}!==undefined`)];
  const call = `${links.get(method)}.run(${['room', ...parameters]})`;
  return {
    parameters,
    text: `var ${variables.filter((name) => returns.includes(name))};if(${entryChecks.join('&&')}){${returns}}return ${call};`,
    scope: graph.scope,
  };
}
