import type { Kind } from '../classfile/descriptors.ts';
import type { JavaClass } from '../linking/java-class.ts';
import type { Throwers } from './support.ts';

/**
 * What one word of the locals or the stack holds. `j` and `d` are the second words of a long and a double, a number is
 * the address that a subroutine returns to, and `-` is unusable.
 */
export type WordType = Kind | 'j' | 'd' | '-' | number;

export interface FrameTypes {
  readonly locals: WordType[];
  readonly stack: readonly WordType[];
}

/** A `jsr` that has not returned. Each is given its own copy of the subroutine's blocks. */
export interface SubroutineCall {
  readonly pc: number;
  readonly target: number;
  readonly returnsTo: number;
}

/**
 * Why a method stops at a point when nothing has started an unwinding: a fault, the end of its time slice or stack
 * space, or a full heap. The code only exits, and the cause is handled outside it, because a call in a loop stops the
 * host's optimiser from peeling that loop and hoisting work out of it, even if the call is never made.
 */
export type Cause = 'fault' | 'check' | 'allocation' | null;

/**
 * The kinds of stop that a method resumes from. State files hold these names. `entry` and `lock` come before the
 * method's first instruction, and before and after a synchronized method takes its lock. `loop`, `handler` and
 * `initialization` come before the instruction at their offset. The rest come after it, with its result on the stack.
 * The exception is `debugger`, which comes before its instruction and is never in a state file.
 */
export const STOPS = [
  'entry',
  'lock',
  'loop',
  'handler',
  'initialization',
  'call',
  'allocation',
  'monitor',
  'debugger',
] as const;
export type Stop = (typeof STOPS)[number];

/** Where the words of the Java frame are, at a point that can be resumed. */
export interface Place {
  readonly stop: Stop;
  readonly subroutines: readonly SubroutineCall[];
  readonly locals: readonly WordType[];
  /** Each word's code is a variable or a constant. */
  readonly stack: readonly { readonly type: WordType; readonly code: string }[];
}

/** A place where a method can stop. */
export interface Point {
  readonly pc: number;
  /** `null` where the method can only throw, or never stops. */
  readonly place: Place | null;
  readonly cause: Cause;
  /** Set at a fault, unless a pasted method has thrown. Like a cause, it is dealt with outside the code's loops. */
  readonly thrower?: keyof Throwers | null;
  /** The variables that are live there. */
  readonly live: readonly string[];
  /** The variables that take the result of what it stopped for. */
  readonly results: readonly string[];
  readonly handlers: readonly { readonly catches: JavaClass | null; readonly block: Block }[];
}

/** One piece of a block's JavaScript. */
export type Part =
  | string
  /** Throws if the condition holds. The operands go to the point's `thrower`. */
  | { readonly kind: 'fault'; readonly point: Point; readonly condition: string; readonly operands: readonly string[] }
  /** Suspends if the condition holds, and resumes from here. With no condition it is only a resume point. */
  | { readonly kind: 'suspension'; readonly point: Point; readonly condition: string | null };

export type Exit =
  | { readonly kind: 'none' }
  | { readonly kind: 'goto'; readonly target: Block }
  | { readonly kind: 'if'; readonly condition: string; readonly taken: Block; readonly target: Block }
  | {
      readonly kind: 'switch';
      readonly value: string;
      readonly cases: ReadonlyMap<Block, number[]>;
      readonly target: Block;
    };

/** A basic block: a sequence of instructions with one entry. */
export interface Block {
  readonly pc: number;
  readonly subroutines: readonly SubroutineCall[];
  readonly entry: FrameTypes;
  parts: Part[];
  exit: Exit;
  /** Where control can go from it, its exception handlers included. */
  successors: Set<Block>;
  /** How many bytecodes it stands for. */
  cost: number;
  isHandler: boolean;
}

/** Charges the clock for the bytecodes that a method has run since its last charge. */
export const CHARGE_CLOCK = 'clock.fuel=clock.fuel-work|0;';

/** The variables that hold a value only within one instruction. */
export const TEMPORARIES = ['low', 't0', 't1', 't2', 't3'];

export function wordsOf(kind: Kind): WordType[] {
  return kind === 'J' ? ['J', 'j'] : kind === 'D' ? ['D', 'd'] : [kind];
}

const VARIABLE_PREFIXES: Partial<Record<WordType, string>> = { I: 'i', J: 'i', j: 'i', F: 'f', D: 'f', A: 'a' };

/** Each word has a variable for each type, so that no variable changes type. Some types need none. */
export function localVariable(type: WordType, slot: number): string | null {
  const prefix = VARIABLE_PREFIXES[type];
  return prefix ? `${prefix}${slot}` : null;
}

export function stackVariable(type: WordType, depth: number): string | null {
  return localVariable(type, depth)?.toUpperCase() ?? null;
}

/** The variables that are live at the start of a block. */
export function variablesOf({ locals, stack }: FrameTypes): string[] {
  return [...locals.map(localVariable), ...stack.map(stackVariable)].filter((name) => name !== null);
}
