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
  /** The body of the `LocalVariableTable`, which only a debugger reads. */
  readonly variableTable?: Uint8Array | null;
}

interface MemberInfo {
  readonly access: number;
  readonly name: string;
  readonly descriptor: string;
}

/** What links an `invokedynamic`. Both are indexes into the pool. */
export interface BootstrapMethod {
  readonly handle: number;
  readonly args: readonly number[];
}

export interface ClassFile {
  /** The major version. Phones took up to 48. */
  readonly version: number;
  readonly pool: ConstantPool;
  readonly access: number;
  readonly name: string;
  readonly superName: string;
  readonly interfaceNames: readonly string[];
  readonly fields: readonly (MemberInfo & { readonly constant: Literal | null })[];
  readonly methods: readonly (MemberInfo & { readonly code: Code | null })[];
  readonly sourceFile: string | null;
  readonly bootstrapMethods: readonly BootstrapMethod[];
}

/** The class file versions of Java 5, which changed the language, and of Java 8, which gave interfaces code. */
export const VERSIONS = { java5: 49, java8: 52 } as const;

const MAGIC = 0xcafebabe | 0;

/** Reads what the handset needs of a class file. `StackMap` is ignored: the compiler infers types for itself. */
export function parseClassFile(bytes: Uint8Array): ClassFile {
  const reader = new ByteReader(bytes);
  if (reader.s4() !== MAGIC) throw new LinkError('ClassFormatError', 'Not a class file');
  const version = reader.s4() & 0xffff;
  const pool = new ConstantPool(reader);
  const readMember = (): MemberInfo => ({
    access: reader.u2(),
    name: pool.text(reader.u2()),
    descriptor: pool.text(reader.u2()),
  });
  const members = {
    access: reader.u2(),
    name: pool.className(reader.u2()),
    superName: pool.className(reader.u2()),
    interfaceNames: reader.table(() => pool.className(reader.u2())),
    fields: reader.table(() => ({
      ...readMember(),
      constant: readAttributes(reader, pool)('ConstantValue', (body) => pool.literal(body.u2())),
    })),
    methods: reader.table(() => ({
      ...readMember(),
      code: readAttributes(reader, pool)('Code', (body) => readCode(body, pool)),
    })),
  };
  const attribute = readAttributes(reader, pool);
  return {
    version,
    pool,
    ...members,
    sourceFile: attribute('SourceFile', (body) => pool.text(body.u2())),
    bootstrapMethods:
      attribute('BootstrapMethods', (body) =>
        body.table(() => ({ handle: body.u2(), args: body.table(() => body.u2()) })),
      ) ?? [],
  };
}

/** A class file's `version`, without parsing it. It is 0 for any other file. */
export function versionOf(bytes: Uint8Array): number {
  const reader = new ByteReader(bytes);
  return bytes.length >= 8 && reader.s4() === MAGIC ? reader.s4() & 0xffff : 0;
}

/** What a run reports as missing on a handset that cannot load such an interface. */
export const INTERFACE_CODE = 'methods with a body in an interface';

/** Whether it is an interface with default, static or private methods. */
export function hasInterfaceCode({ version, access, methods }: ClassFile): boolean {
  const isInterface = (access & ACCESS.interface) !== 0;
  return isInterface && version >= VERSIONS.java8 && methods.some(({ name, code }) => code && name !== '<clinit>');
}

function readCode(reader: ByteReader, pool: ConstantPool): Code {
  reader.u2(); // The declared depth of the stack, which the compiler works out.
  const code = {
    pool,
    maxLocals: reader.u2(),
    bytes: reader.bytes(reader.s4()),
    ranges: reader.table(() => {
      const [start, end, handler, type] = [reader.u2(), reader.u2(), reader.u2(), reader.u2()];
      return { start, end, handler, className: type === 0 ? null : pool.className(type) };
    }),
  };
  const attribute = readAttributes(reader, pool);
  return {
    ...code,
    lines: attribute('LineNumberTable', (body) => body.table(() => ({ start: body.u2(), line: body.u2() }))) ?? [],
    variableTable: attribute('LocalVariableTable', (body) => body.source),
  };
}

/** Reads a table of attributes, and returns a function that reads one of them if it is there. */
function readAttributes(reader: ByteReader, pool: ConstantPool) {
  const attributes = reader.table(() => ({ name: pool.text(reader.u2()), body: reader.bytes(reader.s4()) }));
  return <Attribute>(wanted: string, read: (body: ByteReader) => Attribute): Attribute | null => {
    const found = attributes.find(({ name }) => name === wanted);
    return found ? read(new ByteReader(found.body)) : null;
  };
}
