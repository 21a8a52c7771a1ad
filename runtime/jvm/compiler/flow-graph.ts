import type { Code } from '../classfile/class-file.ts';
import { unlessLinkError } from '../classfile/link-error.ts';
import type { Debuggee } from '../debug/debuggee.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Method } from '../linking/method.ts';
import type { Machine } from '../machine.ts';
import { BlockTranslator } from './block-translator.ts';
import { type Block, type FrameTypes, localVariable, type SubroutineCall, type WordType, wordsOf } from './blocks.ts';
import { decodeInstructions, type Instruction, reject } from './instructions.ts';
import type { Pasteable } from './pasting.ts';

/** Limits the work on one method. The largest real methods have 52 KB of bytecode, and are translated about twice. */
const MAX_TRANSLATED_WORDS = 50_000_000;

/**
 * Finds a method's blocks and the types in them, by translating each block until the types on entry stop changing.
 * A method whose types do not agree is refused with a `VerifyError`.
 */
export class FlowGraph {
  /** The method's prologue, which leads to its first instruction. */
  readonly entry: Block;
  readonly instructions: ReadonlyMap<number, Instruction>;
  readonly parameters: string[];
  /** Every variable that is assigned. */
  readonly variables = new Set<string>();
  /** The objects that the code refers to, with the names that it knows them by. */
  readonly links = new Map<unknown, string>();
  /** Variables that are never null. */
  readonly notNull: string[] = [];
  /** The offsets at which a block must begin. */
  readonly leaders = new Set<number>();
  /** Whether it calls any method, and so needs `roomBelow`. */
  makesCalls = false;
  /** Whether it may call a method of the suite. */
  callsSuite = false;
  /** The properties of `this` that it stores into. One check on entry, that they exist, does for all the stores. */
  readonly storedInThis = new Set<string>();
  private readonly blocks = new Map<string, Block>();
  private readonly worklist = new Set<Block>();

  /**
   * @param isPlain Whether to inline nothing and keep every stop, so that a frame from any build can resume.
   * @param baseCase What to paste in place of its calls of itself.
   */
  constructor(
    readonly machine: Machine,
    readonly method: Method,
    readonly code: Code,
    readonly isPlain: boolean,
    readonly debuggee: Debuggee | null = null,
    readonly baseCase: Pasteable | null = null,
  ) {
    this.instructions = decodeInstructions(code.bytes);
    this.findLeaders();
    const received = [...(method.isStatic ? [] : (['A'] as const)), ...method.type.parameters].flatMap(wordsOf);
    if (received.length > code.maxLocals) reject('The parameters do not fit the locals');
    this.parameters = received.flatMap((type, slot) => localVariable(type, slot) ?? []);
    for (const name of this.parameters) this.variables.add(name);
    const replacesThis = [...this.instructions.values()].some((each) => each.op === 'store' && each.slot === 0);
    if (!method.isStatic && !replacesThis) this.notNull.push('a0');

    const locals = Array.from({ length: code.maxLocals }, (_, slot): WordType => received[slot] ?? '-');
    this.entry = createBlock(0, [], { locals, stack: [] });
    new BlockTranslator(this, this.entry).translatePrologue();
    this.drainWorklist();
    // Only now is it known whether the prologue needs its check.
    new BlockTranslator(this, this.entry).translatePrologue();
  }

  /** The objects that the code refers to, by name. */
  get scope(): Map<string, unknown> {
    return new Map(Array.from(this.links, ([object, name]) => [name, object]));
  }

  /** The name by which compiled code refers to an object. Data from a class file can reach the code only this way. */
  link(object: unknown): string {
    if (!this.links.has(object)) this.links.set(object, `k${this.links.size}`);
    return this.links.get(object) as string;
  }

  /** The block at an offset, which is now known to be reached with these types. */
  reach(pc: number, subroutines: readonly SubroutineCall[], types: FrameTypes): Block {
    const key = `${pc}${subroutines.map((call) => `/${call.pc}`).join('')}`;
    let block = this.blocks.get(key);
    if (!block) {
      block = createBlock(pc, subroutines, types);
      this.blocks.set(key, block);
      this.worklist.add(block);
    } else if (merge(block.entry, types)) this.worklist.add(block);
    return block;
  }

  /** A class that cannot be loaded has no instances, so its handler catches nothing. */
  catchType(name: string): JavaClass | undefined {
    return unlessLinkError(() => this.machine.linker.resolveClass(name)) ?? undefined;
  }

  private findLeaders(): void {
    for (const { handler } of this.code.ranges) this.leaders.add(handler);
    for (const instruction of this.instructions.values()) {
      if ('target' in instruction) this.leaders.add(instruction.target);
      if ('cases' in instruction) for (const { target } of instruction.cases) this.leaders.add(target);
    }
  }

  private drainWorklist(): void {
    let work = 0;
    while (this.worklist.size > 0) {
      // In offset order, a block usually has the types from all of its predecessors before it is translated.
      let next: Block | undefined;
      for (const block of this.worklist) if (!next || block.pc < next.pc) next = block;
      const block = next as Block;
      this.worklist.delete(block);
      new BlockTranslator(this, block).translate();
      work += block.cost * (this.code.maxLocals + this.code.ranges.length + 100) + this.worklist.size;
      if (work > MAX_TRANSLATED_WORDS) reject('The method is too complex');
    }
  }
}

function createBlock(pc: number, subroutines: readonly SubroutineCall[], entry: FrameTypes): Block {
  return {
    pc,
    subroutines,
    entry,
    parts: [],
    exit: { kind: 'none' },
    successors: new Set(),
    cost: 0,
    isHandler: false,
  };
}

/** Returns whether `known` had to change. */
function merge(known: FrameTypes, incoming: FrameTypes): boolean {
  if (known.stack.join() !== incoming.stack.join()) reject('Two paths meet with different stacks');
  let changed = false;
  for (const [slot, type] of known.locals.entries()) {
    if (type === '-' || type === incoming.locals[slot]) continue;
    known.locals[slot] = '-';
    changed = true;
  }
  return changed;
}
