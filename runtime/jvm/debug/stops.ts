/** What the compiler adds to a method for a debugger. None of it changes when the clock is charged, or by how much. */
import type { Code } from '../classfile/class-file.ts';
import type { BlockTranslator } from '../compiler/block-translator.ts';
import { type Point, variablesOf } from '../compiler/blocks.ts';
import { decodeInstructions, type Instruction } from '../compiler/instructions.ts';
import type { Method } from '../linking/method.ts';

/** The offset of the stop that a call of a method passes once, before its first instruction. */
export const ENTRY = -1;

const offsetsByCode = new WeakMap<Code, ReadonlySet<number>>();

export function codeOf({ body }: Method): Code | null {
  return body.kind === 'bytecode' ? body.code : null;
}

/** Where a method can stop: wherever a line can begin or be entered, after each call, and before each return. */
export function stopOffsetsOf(method: Method): ReadonlySet<number> {
  const code = codeOf(method);
  if (!code || method.owner.isCallSite) return new Set();
  let offsets = offsetsByCode.get(code);
  if (!offsets) {
    const instructions = [...decodeInstructions(code.bytes).values()];
    const starts = [...code.lines.map(({ start }) => start), ...code.ranges.map(({ handler }) => handler)];
    offsets = new Set([ENTRY, 0, ...starts, ...instructions.flatMap(stopsAround)]);
    offsetsByCode.set(code, offsets);
  }
  return offsets;
}

function stopsAround(instruction: Instruction): number[] {
  if (instruction.op === 'return') return [instruction.pc];
  if (instruction.op.startsWith('invoke')) return [instruction.next];
  const cases = 'cases' in instruction ? instruction.cases.map(({ target }) => target) : [];
  return 'target' in instruction ? [instruction.target, ...cases] : [];
}

/** @param watcher Its `stopsAt(method, offset)` is the condition. */
export function addStop(out: BlockTranslator, offset: number, watcher: object): void {
  const { graph, frame, block } = out;
  if (!stopOffsetsOf(graph.method).has(offset)) return;
  frame.spill();
  // The debugger may set any local but `this` to null.
  for (const variable of variablesOf({ locals: frame.types.locals, stack: [] })) {
    if (!graph.notNull.includes(variable)) frame.notNull.delete(variable);
  }
  const place = { stop: 'debugger', subroutines: block.subroutines, ...frame.words } as const;
  frame.emit({
    kind: 'suspension',
    condition: `${graph.link(watcher)}.stopsAt(${graph.link(graph.method)},${offset})`,
    // Nothing is thrown here, and naming the handlers could make code reachable that otherwise is not.
    point: { pc: Math.max(offset, 0), place, cause: null, live: frame.live, results: [], handlers: [] },
  });
}

/** Makes a fault keep its method's locals, which an exception breakpoint shows. */
export function withLocals(fault: Point, { frame, block }: BlockTranslator): Point {
  const words = { locals: frame.types.locals, stack: [] };
  return { ...fault, place: { stop: 'debugger', subroutines: block.subroutines, ...words }, live: variablesOf(words) };
}

/** A method that would be inlined is called, so that it can stop. Its caller pays for it, and its own charge is undone. */
export function chargeAsInlined(method: Method, inlined: readonly Instruction[], out: BlockTranslator): void {
  out.block.cost += inlined.length;
  out.frame.emit(`clock.fuel+=${decodeInstructions((codeOf(method) as Code).bytes).size};`);
}
