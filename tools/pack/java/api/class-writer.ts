/** Writes the class files of the API's JAR, as chapter 4 of the JVM specification describes them. */
import { encodeModifiedUtf8 } from '../../../../runtime/api/java/io/modified-utf8.ts';
import { ACCESS } from '../../../../runtime/jvm/classfile/class-file.ts';
import type { ClassOutline, FieldOutline, MemberOutline, MethodOutline } from './outline.ts';

/** The first version that has parameter names. */
const JAVA_8 = 52;
/** The first version that has modules. */
const JAVA_9 = 53;
const MODULE_FLAG = 0x8000;
const TAGS = { utf8: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8, module: 19, package: 20 } as const;
/** `throw null`: the methods are only compiled against. */
const STUB_CODE = [0x01, 0xbf];
const MAX_LOCALS = 255;

type Bytes = number[];

const u2 = (value: number): Bytes => [(value >> 8) & 0xff, value & 0xff];
const u4 = (value: number): Bytes => [...u2(value >> 16), ...u2(value)];
const table = (entries: readonly Bytes[]): Bytes => [...u2(entries.length), ...entries.flat()];
const bigEndian = (view: ArrayBufferView): Bytes => [...new Uint8Array(view.buffer)].reverse();

/** Each method adds a constant, and returns its index. */
class Pool {
  readonly bytes: Bytes = [];
  private readonly indexes = new Map<string, number>();
  count = 1;

  text(value: string): Bytes {
    return this.add([TAGS.utf8, ...encodeModifiedUtf8(value)]);
  }

  class(name: string): Bytes {
    return this.named('class', name);
  }

  named(kind: 'class' | 'module' | 'package', name: string): Bytes {
    return this.add([TAGS[kind], ...this.text(name)]);
  }

  literal(value: number | bigint | string, descriptor: string): Bytes {
    if (typeof value === 'string') return this.add([TAGS.string, ...this.text(value)]);
    if (descriptor === 'J') return this.add([TAGS.long, ...bigEndian(BigInt64Array.of(BigInt(value)))], 2);
    if (descriptor === 'D') return this.add([TAGS.double, ...bigEndian(Float64Array.of(Number(value)))], 2);
    if (descriptor === 'F') return this.add([TAGS.float, ...bigEndian(Float32Array.of(Number(value)))]);
    return this.add([TAGS.int, ...u4(Number(value))]);
  }

  attribute(name: string, body: Bytes): Bytes {
    return [...this.text(name), ...u4(body.length), ...body];
  }

  private add(entry: Bytes, places = 1): Bytes {
    const index = this.indexes.get(`${entry}`) ?? this.count;
    if (index === this.count) {
      this.indexes.set(`${entry}`, index);
      this.bytes.push(...entry);
      this.count += places;
    }
    return u2(index);
  }
}

/** @param nested The nested classes that it holds, or that it is. */
export function writeClass(outline: ClassOutline, nested: readonly ClassOutline[]): Uint8Array {
  const pool = new Pool();
  const [superclass, ...interfaces] = outline.supertypes.map((name) => pool.class(name));
  const innerClasses = table(nested.map((inner) => innerClassEntry(pool, inner)));
  const body = [
    ...u2(outline.access),
    ...pool.class(outline.name),
    ...(superclass ?? u2(0)),
    ...table(interfaces),
    ...table(outline.fields.map((field) => member(pool, field, fieldAttributes(pool, field)))),
    ...table(outline.methods.map((method) => member(pool, method, methodAttributes(pool, method)))),
    ...table([
      ...signatureAttributes(pool, outline),
      ...(nested.length > 0 ? [pool.attribute('InnerClasses', innerClasses)] : []),
    ]),
  ];
  return classFile(JAVA_8, pool, body);
}

/** The descriptor of a module `java.base` that exports these packages. */
export function writeBaseModule(packages: readonly string[]): Uint8Array {
  const pool = new Pool();
  // A zero is an empty table, no flags or no constant.
  const zeros = (count: number): Bytes => new Array(2 * count).fill(0);
  const exports = table(packages.map((name) => [...pool.named('package', name), ...zeros(2)]));
  const module = pool.attribute('Module', [...pool.named('module', 'java.base'), ...zeros(3), ...exports, ...zeros(3)]);
  return classFile(JAVA_9, pool, [...u2(MODULE_FLAG), ...pool.class('module-info'), ...zeros(4), ...table([module])]);
}

function classFile(version: number, pool: Pool, body: Bytes): Uint8Array {
  return Uint8Array.from([...u4(0xcafebabe), ...u4(version), ...u2(pool.count), ...pool.bytes, ...body]);
}

function innerClassEntry(pool: Pool, { name, access }: ClassOutline): Bytes {
  const [outer, simpleName] = name.split('$');
  return [...pool.class(name), ...pool.class(outer), ...pool.text(simpleName), ...u2(access | ACCESS.static)];
}

function member(pool: Pool, { access, name, descriptor }: MemberOutline, attributes: Bytes[]): Bytes {
  return [...u2(access), ...pool.text(name), ...pool.text(descriptor), ...table(attributes)];
}

function fieldAttributes(pool: Pool, { constant, descriptor }: FieldOutline): Bytes[] {
  return constant === undefined ? [] : [pool.attribute('ConstantValue', pool.literal(constant, descriptor))];
}

function methodAttributes(pool: Pool, method: MethodOutline): Bytes[] {
  const { access, exceptions, parameterNames } = method;
  const attributes = signatureAttributes(pool, method);
  if (!(access & ACCESS.abstract)) {
    const code = [...u2(1), ...u2(MAX_LOCALS), ...u4(STUB_CODE.length), ...STUB_CODE, ...table([]), ...table([])];
    attributes.push(pool.attribute('Code', code));
  }
  if (exceptions.length > 0) {
    attributes.push(pool.attribute('Exceptions', table(exceptions.map((name) => pool.class(name)))));
  }
  if (parameterNames.length > 0) {
    const parameters = parameterNames.flatMap((name) => [...(name ? pool.text(name) : u2(0)), ...u2(0)]);
    attributes.push(pool.attribute('MethodParameters', [parameterNames.length, ...parameters]));
  }
  return attributes;
}

function signatureAttributes(pool: Pool, { signature }: { signature?: string | null }): Bytes[] {
  return signature ? [pool.attribute('Signature', pool.text(signature))] : [];
}
