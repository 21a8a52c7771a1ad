import { ACCESS } from '../classfile/class-file.ts';
import { LinkError } from '../classfile/link-error.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Block, Cause, Point, Stop, SubroutineCall } from './blocks.ts';
import type { FlowGraph } from './flow-graph.ts';
import { type Instruction, type InstructionOf, type Operation, reject } from './instructions.ts';
import type { Throwers } from './support.ts';
import { SymbolicFrame } from './symbolic-frame.ts';
import { ARRAY_INSTRUCTIONS } from './translate-arrays.ts';
import { CALL_INSTRUCTIONS } from './translate-calls.ts';
import { CONTROL_INSTRUCTIONS } from './translate-control.ts';
import { OBJECT_INSTRUCTIONS } from './translate-objects.ts';
import { VALUE_INSTRUCTIONS } from './translate-values.ts';

export type Translations = { [Op in Operation['op']]: (instruction: InstructionOf<Op>, out: BlockTranslator) => void };

const TRANSLATIONS: Translations = {
  ...VALUE_INSTRUCTIONS,
  ...ARRAY_INSTRUCTIONS,
  ...OBJECT_INSTRUCTIONS,
  ...CALL_INSTRUCTIONS,
  ...CONTROL_INSTRUCTIONS,
};

/** Translates one block. The translations of single instructions write through it. */
export class BlockTranslator {
  readonly frame: SymbolicFrame;
  private pc: number;
  private next = 0;
  /** The remaining instructions of a method that is being inlined. */
  private inlined: Instruction[] | null = null;
  private hasEnded = false;

  constructor(
    readonly graph: FlowGraph,
    readonly block: Block,
  ) {
    this.frame = new SymbolicFrame(block.entry, graph.variables, graph.notNull);
    this.pc = block.pc;
    Object.assign(block, { parts: this.frame.parts, successors: new Set(), cost: 0 });
  }

  translate(): void {
    const { instructions, leaders } = this.graph;
    while (!this.hasEnded) {
      const instruction =
        instructions.get(this.pc) ?? reject(`Control reaches ${this.pc}, where no instruction begins`);
      this.block.cost++;
      this.next = instruction.next;
      this.graph.debuggee?.addStop(this, this.pc);
      this.translateInstruction(instruction);
      this.pc = this.next;
      if (!this.hasEnded && leaders.has(this.pc)) this.end({ kind: 'goto', target: this.edgeTo(this.pc) });
    }
  }

  /** A method that calls no method of the suite cannot recurse, so it needs no entry check. Loops have their own. */
  translatePrologue(): void {
    const { graph, frame } = this;
    const { method } = graph;
    this.pc = -1;
    if (graph.callsSuite || graph.isPlain) this.suspendIf('entry', '(room|clock.fuel)<0', 'check');
    if (method.has(ACCESS.synchronized)) {
      frame.emit(`lock=${method.isStatic ? `mirrorOf(${graph.link(method.owner)})` : 'a0'};`);
      this.suspendIf('lock', 'lockOrWait(lock)');
    }
    graph.debuggee?.addStop(this, this.pc);
    this.end({ kind: 'goto', target: this.edgeTo(0) });
  }

  /**
   * Throws if the condition holds. The thrower's operands are variables or constants. With no thrower, it passes on
   * the exception that a pasted method has thrown.
   */
  failIf(condition: string, thrower: keyof Throwers | null, ...operands: string[]): void {
    const point = { ...this.point(null, [], 'fault'), thrower };
    this.frame.emit({
      kind: 'fault',
      point: this.graph.debuggee?.withLocals(point, this) ?? point,
      condition,
      operands,
    });
  }

  checkNotNull(variable: string): void {
    if (this.frame.markNotNull(variable)) this.failIf(`${variable}===null`, 'failNull');
  }

  /** Ends the block with an exception. */
  fail(thrower: keyof Throwers, operand: string): void {
    this.failIf('true', thrower, operand);
    this.end({ kind: 'none' });
  }

  /** The stack must be spilled. With no `cause`, the condition itself starts the unwinding. */
  suspendIf(stop: Stop, condition: string | null, cause: Cause = null): void {
    this.frame.emit({ kind: 'suspension', point: this.point(condition === null ? null : stop, [], cause), condition });
  }

  /** Follows a call. `results` are the variables that take its result, if that comes later. */
  suspendIfUnwinding(stop: Stop, results: readonly string[]): void {
    this.frame.emit({
      kind: 'suspension',
      point: this.point(stop, results, null),
      condition: 'executor.unwinding===true',
    });
  }

  /** Up to `count` instructions that follow the present one in its block. */
  lookAhead(count: number): Instruction[] {
    if (this.inlined) return this.inlined.slice(0, count);
    const { instructions, leaders } = this.graph;
    const found: Instruction[] = [];
    for (let pc = this.next; found.length < count && !leaders.has(pc); ) {
      const instruction = instructions.get(pc);
      if (!instruction) break;
      found.push(instruction);
      pc = instruction.next;
    }
    return found;
  }

  /** Skips instructions that the current translation already covers. Their cost is still counted. */
  skip(count: number): void {
    if (this.inlined) this.inlined.splice(0, count);
    else this.next = this.lookAhead(count)[count - 1].next;
    this.block.cost += count;
  }

  /** Translates the body of a method in place of a call of it. Its arguments are the top `words` of the stack. */
  inline(body: readonly Instruction[], words: number): void {
    const { frame } = this;
    frame.spill();
    const base = frame.depth - words;
    this.inlined = [...body];
    for (let instruction = this.inlined.shift(); instruction; instruction = this.inlined.shift()) {
      this.block.cost++;
      if (instruction.op === 'load') frame.pushCopy(instruction.kind, base + instruction.slot);
      else if (instruction.op === 'return') frame.dropUnder(instruction.kind, base);
      else this.translateInstruction(instruction);
    }
    this.inlined = null;
  }

  /** Initialises a class before it is used. A method's own class and its superclasses already are. */
  ensureInitialized(javaClass: JavaClass): void {
    if (!javaClass.isInterface && this.graph.method.owner.supertypes.has(javaClass)) return;
    this.frame.spill();
    // The point is kept even when the check is not, so that a method's types do not depend on when it was compiled.
    const link = this.graph.link(javaClass);
    const isNeeded = javaClass.state.status !== 'ready' || this.graph.isPlain || this.graph.debuggee;
    this.suspendIf('initialization', isNeeded ? `${link}.state.status!=='ready'&&initialize(${link})` : null);
  }

  /** Puts the stack where the block at `pc` expects it, and returns that block. */
  edgeTo(pc: number, subroutines: readonly SubroutineCall[] = this.block.subroutines): Block {
    this.frame.flush();
    const target = this.graph.reach(pc, subroutines, this.frame.types);
    this.block.successors.add(target);
    return target;
  }

  end(exit: Block['exit']): void {
    this.block.exit = exit;
    this.hasEnded = true;
  }

  /** What cannot be linked throws when it is reached, since games probe for optional classes. */
  private translateInstruction(instruction: Instruction): void {
    try {
      (TRANSLATIONS[instruction.op] as (instruction: Instruction, out: BlockTranslator) => void)(instruction, this);
    } catch (error) {
      if (!(error instanceof LinkError) || error.javaClassName === 'VerifyError') throw error;
      this.fail('failToLink', this.graph.link(error));
    }
  }

  private point(stop: Stop | null, results: readonly string[], cause: Cause): Point {
    const { graph, block, frame, pc } = this;
    const handlers: Point['handlers'][number][] = [];
    for (const { start, end, handler, className } of graph.code.ranges) {
      if (pc < start || pc >= end) continue;
      const catches = className === null ? null : graph.catchType(className);
      if (catches === undefined) continue;
      // A handler that covers the `jsr` too lies outside the subroutine.
      const left = block.subroutines.findIndex((call) => call.pc >= start && call.pc < end);
      const subroutines = left < 0 ? block.subroutines : block.subroutines.slice(0, left);
      const target = graph.reach(handler, subroutines, { locals: frame.types.locals, stack: ['A'] });
      target.isHandler = true;
      block.successors.add(target);
      handlers.push({ catches, block: target });
    }
    const place = stop && { stop, subroutines: block.subroutines, ...frame.words };
    // A fault is never resumed, so it has no live variables. A handler lists the ones that it needs.
    return { pc: Math.max(pc, 0), place, cause, live: cause === 'fault' ? [] : frame.live, results, handlers };
  }
}
