import { ByteReader } from '../classfile/byte-reader.ts';
import type { Kind } from '../classfile/descriptors.ts';
import { LinkError } from '../classfile/link-error.ts';
import type { PrimitiveDescriptor } from '../memory/primitive-arrays.ts';
import { OPERATORS, type Operator } from './operators.ts';

export type FieldOp = 'getstatic' | 'putstatic' | 'getfield' | 'putfield';
export type InvokeOp = 'invokevirtual' | 'invokespecial' | 'invokestatic' | 'invokeinterface';

/** What an instruction does. The short, long and wide forms of a bytecode become the same operation. */
export type Operation =
  | { op: 'constant'; kind: Kind; value: number | bigint | null }
  | { op: 'load' | 'store'; kind: Kind; slot: number }
  | { op: 'iinc'; slot: number; amount: number }
  | { op: 'arrayLoad' | 'arrayStore'; kind: Kind }
  /** Takes `count` words off the stack, and pushes those of them that `order` lists. */
  | { op: 'shuffle'; count: number; order: readonly number[] }
  | { op: 'operator'; operator: Operator }
  /** Compares with zero or null, unless it takes two operands. */
  | { op: 'if'; kind: 'I' | 'A'; operands: 1 | 2; comparison: string; target: number }
  | { op: 'goto' | 'jsr'; target: number }
  | { op: 'ret'; slot: number }
  | { op: 'switch'; cases: readonly { key: number; target: number }[]; target: number }
  | { op: 'return'; kind: Kind | null }
  | {
      op: FieldOp | InvokeOp | 'invokedynamic' | 'ldc' | 'new' | 'anewarray' | 'checkcast' | 'instanceof';
      index: number;
    }
  | { op: 'newarray'; element: PrimitiveDescriptor }
  | { op: 'multianewarray'; index: number; dimensions: number }
  | { op: 'arraylength' | 'athrow' | 'monitorenter' | 'monitorexit' };

export type Instruction = Operation & { pc: number; next: number };

/** The instructions of one kind. */
export type InstructionOf<Op extends Operation['op']> = Instruction & { op: Op };

type Decoder = (reader: ByteReader, pc: number) => Operation;

const KINDS = ['I', 'J', 'F', 'D', 'A'] as const;
const ELEMENT_KINDS = [...KINDS, 'I', 'I', 'I'] as const;
const COMPARISONS = ['===', '!==', '<', '>=', '>', '<='];
const NEWARRAY_TYPES = ['Z', 'C', 'F', 'D', 'B', 'S', 'I', 'J'] as const;
const SHUFFLES: readonly (readonly [count: number, order: number[]])[] = [
  [1, []], // pop
  [2, []], // pop2
  [1, [0, 0]], // dup
  [2, [1, 0, 1]], // dup_x1
  [3, [2, 0, 1, 2]], // dup_x2
  [2, [0, 1, 0, 1]], // dup2
  [3, [1, 2, 0, 1, 2]], // dup2_x1
  [4, [2, 3, 0, 1, 2, 3]], // dup2_x2
  [2, [1, 0]], // swap
];

const fixed =
  (operation: Operation): Decoder =>
  () =>
    operation;
const constant = (kind: Kind, value: number | bigint | null): Decoder => fixed({ op: 'constant', kind, value });
const indexed =
  (op: Extract<Operation, { index: number; dimensions?: never }>['op']): Decoder =>
  (reader) => ({ op, index: reader.u2() });
const branch =
  (kind: 'I' | 'A', operands: 1 | 2, comparison: string): Decoder =>
  (reader, pc) => ({ op: 'if', kind, operands, comparison, target: pc + reader.s2() });

/** The five forms that take a slot as their operand, and then four short forms of each. */
const localForms = (op: 'load' | 'store'): Decoder[] => [
  ...KINDS.map(
    (kind): Decoder =>
      (reader) => ({ op, kind, slot: reader.u1() }),
  ),
  ...KINDS.flatMap((kind) => [0, 1, 2, 3].map((slot) => fixed({ op, kind, slot }))),
];

/** In the order of the opcodes (The Java Virtual Machine Specification, chapter 7). */
const DECODERS: readonly Decoder[] = [
  fixed({ op: 'shuffle', count: 0, order: [] }), // nop
  constant('A', null),
  ...[-1, 0, 1, 2, 3, 4, 5].map((value) => constant('I', value)),
  ...[0n, 1n].map((value) => constant('J', value)),
  ...[0, 1, 2].map((value) => constant('F', value)),
  ...[0, 1].map((value) => constant('D', value)),
  (reader) => ({ op: 'constant', kind: 'I', value: reader.s1() }),
  (reader) => ({ op: 'constant', kind: 'I', value: reader.s2() }),
  (reader) => ({ op: 'ldc', index: reader.u1() }),
  indexed('ldc'),
  indexed('ldc'),
  ...localForms('load'),
  ...ELEMENT_KINDS.map((kind) => fixed({ op: 'arrayLoad', kind })),
  ...localForms('store'),
  ...ELEMENT_KINDS.map((kind) => fixed({ op: 'arrayStore', kind })),
  ...SHUFFLES.map(([count, order]) => fixed({ op: 'shuffle', count, order })),
  ...OPERATORS.map(
    (operator): Decoder =>
      operator
        ? fixed({ op: 'operator', operator })
        : (reader) => ({ op: 'iinc', slot: reader.u1(), amount: reader.s1() }),
  ),
  ...COMPARISONS.map((comparison) => branch('I', 1, comparison)),
  ...COMPARISONS.map((comparison) => branch('I', 2, comparison)),
  branch('A', 2, '==='),
  branch('A', 2, '!=='),
  (reader, pc) => ({ op: 'goto', target: pc + reader.s2() }),
  (reader, pc) => ({ op: 'jsr', target: pc + reader.s2() }),
  (reader) => ({ op: 'ret', slot: reader.u1() }),
  (reader, pc) => decodeSwitch(reader, pc, 'table'),
  (reader, pc) => decodeSwitch(reader, pc, 'lookup'),
  ...[...KINDS, null].map((kind) => fixed({ op: 'return', kind })),
  ...(
    ['getstatic', 'putstatic', 'getfield', 'putfield', 'invokevirtual', 'invokespecial', 'invokestatic'] as const
  ).map(indexed),
  // Its last two bytes repeat what the descriptor says.
  (reader) => ({ op: 'invokeinterface', index: reader.s4() >>> 16 }),
  (reader) => ({ op: 'invokedynamic', index: reader.s4() >>> 16 }),
  indexed('new'),
  (reader) => ({ op: 'newarray', element: NEWARRAY_TYPES[reader.u1() - 4] ?? reject('Unknown kind of array') }),
  indexed('anewarray'),
  fixed({ op: 'arraylength' }),
  fixed({ op: 'athrow' }),
  indexed('checkcast'),
  indexed('instanceof'),
  fixed({ op: 'monitorenter' }),
  fixed({ op: 'monitorexit' }),
  decodeWide,
  (reader) => ({ op: 'multianewarray', index: reader.u2(), dimensions: reader.u1() }),
  branch('A', 1, '==='),
  branch('A', 1, '!=='),
  (reader, pc) => ({ op: 'goto', target: pc + reader.s4() }),
  (reader, pc) => ({ op: 'jsr', target: pc + reader.s4() }),
];

/** A method's instructions, by their offsets. */
export function decodeInstructions(bytes: Uint8Array): Map<number, Instruction> {
  const instructions = new Map<number, Instruction>();
  for (const reader = new ByteReader(bytes); !reader.atEnd; ) {
    const pc = reader.position;
    const opcode = reader.u1();
    const decode = DECODERS[opcode] ?? reject(`Opcode ${opcode} does not exist`);
    instructions.set(pc, { ...decode(reader, pc), pc, next: reader.position });
  }
  return instructions;
}

/** Refuses the method that is being compiled. */
export function reject(reason: string): never {
  throw new LinkError('VerifyError', reason);
}

function decodeSwitch(reader: ByteReader, pc: number, form: 'table' | 'lookup'): Operation {
  reader.bytes(3 - (pc % 4));
  const target = pc + reader.s4();
  const cases: { key: number; target: number }[] = [];
  if (form === 'table') {
    for (let key = reader.s4(), last = reader.s4(); key <= last; key++) cases.push({ key, target: pc + reader.s4() });
  } else {
    for (let count = reader.s4(); count > 0; count--) cases.push({ key: reader.s4(), target: pc + reader.s4() });
  }
  return { op: 'switch', cases, target };
}

function decodeWide(reader: ByteReader): Operation {
  const opcode = reader.u1();
  const slot = reader.u2();
  if (opcode === 0x84) return { op: 'iinc', slot, amount: reader.s2() };
  if (opcode === 0xa9) return { op: 'ret', slot };
  const [op, kind] =
    opcode < 0x36 ? (['load', KINDS[opcode - 0x15]] as const) : (['store', KINDS[opcode - 0x36]] as const);
  return kind ? { op, kind, slot } : reject(`Opcode ${opcode} has no wide form`);
}
