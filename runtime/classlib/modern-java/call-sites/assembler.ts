import { ACCESS, type ClassFile, VERSIONS } from '../../../jvm/classfile/class-file.ts';
import { ConstantPool, type Literal, type MemberRef } from '../../../jvm/classfile/constant-pool.ts';
import { classNameOf, kindOf, splitMethodDescriptor } from '../../../jvm/classfile/descriptors.ts';

/** Bytecode, in nested pieces. */
export type Bytecode = number | readonly Bytecode[];

export const OBJECT = 'Ljava/lang/Object;';
export const STRING = 'Ljava/lang/String;';

export const OP = {
  sipush: 0x11,
  ldcW: 0x13,
  iload: 0x15,
  pop: 0x57,
  pop2: 0x58,
  dup: 0x59,
  iadd: 0x60,
  imul: 0x68,
  ifeq: 0x99,
  ifne: 0x9a,
  ifIcmpgt: 0xa3,
  ireturn: 0xac,
  return: 0xb1,
  getstatic: 0xb2,
  putstatic: 0xb3,
  getfield: 0xb4,
  putfield: 0xb5,
  invokevirtual: 0xb6,
  invokespecial: 0xb7,
  invokestatic: 0xb8,
  new: 0xbb,
  checkcast: 0xc0,
  instanceof: 0xc1,
  ifnonnull: 0xc7,
} as const;

/** The order of the opcodes that have a form for each kind. */
const KINDS = 'IJFDA';

const u2 = (value: number): number[] => [(value >> 8) & 0xff, value & 0xff];
const flatten = (code: Bytecode): number[] => (typeof code === 'number' ? [code] : code.flatMap(flatten));

export const wordsIn = (type: string): number => (type === 'V' ? 0 : type === 'J' || type === 'D' ? 2 : 1);
export const pushInt = (value: number): Bytecode => [OP.sipush, u2(value)];
export const returnOf = (type: string): number => (type === 'V' ? OP.return : OP.ireturn + KINDS.indexOf(kindOf(type)));
/** A conditional branch that skips `code`. */
export const skipIf = (branch: number, code: Bytecode): Bytecode => [branch, u2(flatten(code).length + 3), code];

export interface Parameter {
  readonly type: string;
  readonly load: Bytecode;
}

/**
 * Builds a class. Stored states hold offsets into its methods and the names of its fields, so a change to the code that
 * is generated needs a migration.
 */
export class Assembler {
  private readonly pool = new ConstantPool();
  private readonly fields: ClassFile['fields'][number][] = [];
  private readonly methods: ClassFile['methods'][number][] = [];

  constructor(private readonly name: string) {}

  field(name: string, descriptor: string, access = 0): MemberRef {
    this.fields.push({ access, name, descriptor, constant: null });
    return { className: this.name, name, descriptor };
  }

  /** `write` gives the code up to its last instruction, which returns the value on the stack. */
  method(
    { name, descriptor }: Omit<MemberRef, 'className'>,
    access: number,
    write: (parameters: Parameter[]) => Bytecode,
  ): this {
    const type = splitMethodDescriptor(descriptor);
    let maxLocals = access & ACCESS.static ? 0 : 1;
    const parameters = type.parameters.map((each) => {
      const load = [OP.iload + KINDS.indexOf(kindOf(each)), maxLocals];
      maxLocals += wordsIn(each);
      return { type: each, load };
    });
    const bytes = Uint8Array.from(flatten([write(parameters), returnOf(type.result)]));
    this.methods.push({ access, name, descriptor, code: { pool: this.pool, maxLocals, bytes, ranges: [], lines: [] } });
    return this;
  }

  /** An instruction that names a field or a method. */
  use(opcode: number, member: MemberRef): Bytecode {
    return [opcode, u2(this.pool.addMember(member))];
  }

  /** An instruction that names a class, which is given by its descriptor. */
  useType(opcode: number, type: string): Bytecode {
    return [opcode, u2(this.pool.addLiteral({ tag: 'class', value: classNameOf(type) }))];
  }

  push(literal: Literal): Bytecode {
    return [OP.ldcW, u2(this.pool.addLiteral(literal))];
  }

  finish(interfaceNames: readonly string[] = []): ClassFile {
    const { pool, name, fields, methods } = this;
    return {
      version: VERSIONS.java8,
      pool,
      access: ACCESS.final,
      name,
      superName: 'java/lang/Object',
      interfaceNames,
      fields,
      methods,
      sourceFile: null,
      bootstrapMethods: [],
    };
  }
}
