import { ByteReader } from './byte-reader.ts';
import { ConstantPool, type Literal } from './constant-pool.ts';
import { LinkError } from './link-error.ts';

export const ACCESS = {
  public: 0x0001,
  private: 0x0002,
  protected: 0x0004,
  static: 0x0008,
  final: 0x0010,
  synchronized: 0x0020,
  native: 0x0100,
  interface: 0x0200,
  abstract: 0x0400,
} as const;

export interface ExceptionRange {
  readonly start: number;
  readonly end: number;
  readonly handler: number;
  /** `null` catches everything. */
  readonly className: string | null;
}

export interface Code {
  readonly pool: ConstantPool;
  readonly maxLocals: number;
  readonly bytes: Uint8Array;
  readonly ranges: readonly ExceptionRange[];
  readonly lines: readonly { readonly start: number; readonly line: number }[];
}

interface MemberInfo {
  readonly access: number;
  readonly name: string;
  readonly descriptor: string;
}

export interface ClassFile {
  readonly pool: ConstantPool;
  readonly access: number;
  readonly name: string;
  readonly superName: string;
  readonly interfaceNames: readonly string[];
  readonly fields: readonly (MemberInfo & { readonly constant: Literal | null })[];
  readonly methods: readonly (MemberInfo & { readonly code: Code | null })[];
  readonly sourceFile: string | null;
}

const MAGIC = 0xcafebabe | 0;

/** Reads what the handset needs of a class file. `StackMap` is ignored: the compiler infers types for itself. */
export function parseClassFile(bytes: Uint8Array): ClassFile {
  const reader = new ByteReader(bytes);
  if (reader.s4() !== MAGIC) throw new LinkError('ClassFormatError', 'Not a class file');
  reader.s4(); // The version. Whatever a later one allows and CLDC does not is refused where it occurs.
  const pool = new ConstantPool(reader);
  const readMember = (): MemberInfo => ({
    access: reader.u2(),
    name: pool.text(reader.u2()),
    descriptor: pool.text(reader.u2()),
  });
  return {
    pool,
    access: reader.u2(),
    name: pool.className(reader.u2()),
    superName: pool.className(reader.u2()),
    interfaceNames: reader.table(() => pool.className(reader.u2())),
    fields: reader.table(() => ({
      ...readMember(),
      constant: readAttribute(reader, pool, 'ConstantValue', (body) => pool.literal(body.u2())),
    })),
    methods: reader.table(() => ({
      ...readMember(),
      code: readAttribute(reader, pool, 'Code', (body) => readCode(body, pool)),
    })),
    sourceFile: readAttribute(reader, pool, 'SourceFile', (body) => pool.text(body.u2())),
  };
}

function readCode(reader: ByteReader, pool: ConstantPool): Code {
  reader.u2(); // The declared depth of the stack, which the compiler works out.
  return {
    pool,
    maxLocals: reader.u2(),
    bytes: reader.bytes(reader.s4()),
    ranges: reader.table(() => {
      const [start, end, handler, type] = [reader.u2(), reader.u2(), reader.u2(), reader.u2()];
      return { start, end, handler, className: type === 0 ? null : pool.className(type) };
    }),
    lines:
      readAttribute(reader, pool, 'LineNumberTable', (body) =>
        body.table(() => ({ start: body.u2(), line: body.u2() })),
      ) ?? [],
  };
}

/** Reads a table of attributes, and returns the one that is wanted if it is there. */
function readAttribute<Attribute>(
  reader: ByteReader,
  pool: ConstantPool,
  wanted: string,
  read: (body: ByteReader) => Attribute,
): Attribute | null {
  const attributes = reader.table(() => ({ name: pool.text(reader.u2()), body: reader.bytes(reader.s4()) }));
  const found = attributes.find(({ name }) => name === wanted);
  return found ? read(new ByteReader(found.body)) : null;
}
