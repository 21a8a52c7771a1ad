import type { Kind } from '../classfile/descriptors.ts';
import {
  type FrameTypes,
  localVariable,
  type Part,
  type Place,
  stackVariable,
  variablesOf,
  type WordType,
  wordsOf,
} from './blocks.ts';
import { reject } from './instructions.ts';
import type { Operand } from './operators.ts';

/** Past this an expression goes into a variable, which bounds how deeply the host's parser recurses. */
const MAX_EXPRESSION_LENGTH = 200;

/** One word of the operand stack, as the JavaScript that computes it. */
interface Word {
  readonly type: WordType;
  readonly code: string;
  /** An `expression` has no side effects, but is only right until a variable or the heap next changes. */
  readonly form: 'constant' | 'variable' | 'expression';
  readonly bits?: number;
}

/**
 * The locals and operand stack while a block is translated. It checks types, and folds stack operations into
 * expressions. It writes an assignment (a spill) only when a value must be kept.
 *
 * An expression may read the variables of its own place in the stack and of those above. Spilling from the bottom up
 * therefore never overwrites a variable that is still needed.
 */
export class SymbolicFrame {
  readonly parts: Part[] = [];
  private readonly locals: WordType[];
  private readonly stack: Word[];
  /** Variables that have been checked for null since they were last assigned. */
  readonly notNull: Set<string>;

  /** @param variables Collects the name of every variable that is assigned. */
  constructor(
    entry: FrameTypes,
    private readonly variables: Set<string>,
    notNull: readonly string[],
  ) {
    this.locals = [...entry.locals];
    this.stack = entry.stack.map((type, depth) => wordIn(stackVariable(type, depth), type));
    this.notNull = new Set(notNull);
    for (const { form, code } of this.stack) if (form === 'variable') variables.add(code);
  }

  get types(): FrameTypes {
    return { locals: [...this.locals], stack: this.stack.map(({ type }) => type) };
  }

  /** The variables that are live now. The stack must be spilled. */
  get live(): string[] {
    const stacked = this.stack.filter(({ form }) => form === 'variable').map(({ code }) => code);
    return [...variablesOf({ locals: this.locals, stack: [] }), ...stacked];
  }

  /** The stack must be spilled. */
  get words(): Pick<Place, 'locals' | 'stack'> {
    return { locals: [...this.locals], stack: [...this.stack] };
  }

  get depth(): number {
    return this.stack.length;
  }

  emit(part: Part): void {
    this.parts.push(part);
  }

  pushConstant(kind: Kind, { code, high, bits }: Operand): void {
    for (const type of wordsOf(kind))
      this.stack.push({ type, code: type === 'j' ? high : code, form: 'constant', bits });
  }

  pushReturnAddress(address: number): void {
    this.stack.push(wordIn(null, address));
  }

  /** For any kind but a long. */
  pushExpression(kind: Kind, code: string): void {
    this.stack.push({ type: kind, code, form: 'expression' });
    if (kind === 'D') this.stack.push(wordIn(null, 'd'));
    if (code.length > MAX_EXPRESSION_LENGTH) this.spill();
  }

  /** Computes a value now, and returns its variables. A long's second word may refer to the first as `low`. */
  pushComputed(kind: Kind, code: string, high = '', bits?: number): string[] {
    this.spill();
    const words = wordsOf(kind).map((type, i) => ({
      ...wordIn(stackVariable(type, this.stack.length + i), type),
      bits,
    }));
    if (kind === 'J') {
      this.emit(`low=${code};`);
      this.assign(words[1].code, high);
    }
    this.assign(words[0].code, kind === 'J' ? 'low' : code);
    this.stack.push(...words);
    return words.filter(({ form }) => form === 'variable').map((word) => word.code);
  }

  /** Pushes a copy of a spilled value from lower in the stack. */
  pushCopy(kind: Kind, depth: number): void {
    this.stack.push(...this.stack.slice(depth, depth + wordsOf(kind).length));
  }

  /** Truncates the stack to a depth. If a kind is given, the top value is kept. */
  dropUnder(kind: Kind | null, depth: number): void {
    const top = kind && this.pop(kind);
    this.take(this.stack.length - depth);
    if (top && kind) this.pushComputed(kind, top.code, top.high);
  }

  pop(kind: Kind): Operand {
    const types = wordsOf(kind);
    const words = this.take(types.length);
    if (words.some(({ type }, i) => type !== types[i])) reject('An instruction finds the wrong type on the stack');
    return { code: words[0].code, high: words[1]?.code ?? '', bits: words[0].bits };
  }

  /** Checks the types of the top values, which must be spilled, and returns them without popping them. */
  peekAll(kinds: readonly Kind[]): Operand[] {
    const words = [...this.stack];
    const operands = this.popAll(kinds);
    this.stack.push(...words.slice(this.stack.length));
    return operands;
  }

  /** Pops several values, and gives them in the order in which they were pushed. */
  popAll(kinds: readonly Kind[]): Operand[] {
    return kinds
      .toReversed()
      .map((kind) => this.pop(kind))
      .reverse();
  }

  load(kind: Kind, slot: number): void {
    for (const [i, type] of wordsOf(kind).entries()) {
      if (this.locals[slot + i] !== type) reject(`Local ${slot} does not hold what is loaded from it`);
      this.stack.push(wordIn(localVariable(type, slot + i), type));
    }
  }

  store(kind: Kind, slot: number): void {
    const top = this.stack.at(-1)?.type;
    const types = kind === 'A' && typeof top === 'number' ? [top] : wordsOf(kind);
    if (slot + types.length > this.locals.length) reject(`There is no local ${slot}`);
    const { code, high } = typeof types[0] === 'number' ? { ...this.take(1)[0], high: '' } : this.pop(kind);
    const [first, second] = types.map((type, i) => localVariable(type, slot + i));
    this.spillWhere((word) => word.form === 'expression' || word.code === first || word.code === second);
    this.locals.splice(slot, types.length, ...types);
    // A long that moves up by one slot overlaps itself.
    if (second && high === first) this.assign(second, high);
    if (first) this.assign(first, code);
    if (second && high !== first) this.assign(second, high);
  }

  returnAddressIn(slot: number): number {
    const address = this.locals[slot];
    return typeof address === 'number' ? address : reject(`Local ${slot} holds no return address`);
  }

  shuffle(count: number, order: readonly number[]): void {
    if (order.length > 0) this.spill();
    const taken = this.take(count);
    if (taken[0]?.type === 'j' || taken[0]?.type === 'd') reject('An instruction splits a long or a double');
    if (order.every((source, i) => source === i % count)) {
      this.stack.push(...order.map((source) => taken[source]));
      return;
    }
    // Words change places, so each goes through a temporary.
    for (const [i, word] of taken.entries()) if (word.form === 'variable') this.emit(`t${i}=${word.code};`);
    for (const source of order) {
      const word = taken[source];
      this.stack.push(word.form === 'variable' ? { ...word, code: `t${source}`, form: 'expression' } : word);
    }
    this.spill();
  }

  /** Assigns every expression to a variable, except for the top `exceptTop` words. */
  spill(exceptTop = 0): void {
    const end = this.stack.length - exceptTop;
    this.spillWhere(({ form }, depth) => form === 'expression' && depth < end);
  }

  /** Puts every word in its own variable, where the next block expects it. */
  flush(): void {
    this.spillWhere(() => true);
  }

  /** Marks a variable as checked for null. Returns false if it was already marked. */
  markNotNull(code: string): boolean {
    const isNew = !this.notNull.has(code);
    this.notNull.add(code);
    return isNew;
  }

  private spillWhere(mustSpill: (word: Word, depth: number) => boolean): void {
    for (const [depth, word] of this.stack.entries()) {
      const variable = mustSpill(word, depth) && stackVariable(word.type, depth);
      if (!variable || variable === word.code) continue;
      this.assign(variable, word.code);
      this.stack[depth] = { ...word, code: variable, form: 'variable' };
    }
  }

  private assign(variable: string, code: string): void {
    this.variables.add(variable);
    this.notNull.delete(variable);
    this.emit(`${variable}=${code};`);
  }

  private take(count: number): Word[] {
    if (count > this.stack.length) reject('An instruction finds too little on the stack');
    return this.stack.splice(this.stack.length - count);
  }
}

function wordIn(variable: string | null, type: WordType): Word {
  return variable ? { type, code: variable, form: 'variable' } : { type, code: '0', form: 'constant' };
}
