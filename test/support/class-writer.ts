/** Writes class files that no compiler would: for tests of the verifier, of odd names and of generated code. */

export const u2 = (value) => [(value >> 8) & 255, value & 255];
export const u4 = (value) => [...u2(value >> 16), ...u2(value)];

const PUBLIC = 0x1;
export const PUBLIC_STATIC = 0x9;

export class ClassWriter {
  constants = [];
  indices = new Map();
  count = 1;
  fields = [];
  methods = [];

  constructor(name, superName = 'java/lang/Object') {
    this.header = [...u2(PUBLIC), ...this.class(name), ...this.class(superName)];
    const callSuper = [0x2a, 0xb7, ...this.methodRef(superName, '<init>', '()V'), 0xb1];
    this.method('<init>', '()V', callSuper, { access: PUBLIC });
  }

  /** Adds a constant, and returns its index as two bytes. */
  constant(bytes, places = 1) {
    if (!this.indices.has(`${bytes}`)) {
      this.indices.set(`${bytes}`, this.count);
      this.constants.push(bytes);
      this.count += places;
    }
    return u2(this.indices.get(`${bytes}`));
  }

  text = (value) => this.constant([1, ...u2(Buffer.byteLength(value)), ...Buffer.from(value)]);
  int = (value) => this.constant([3, ...u4(value)]);
  long = (value) => this.constant([5, ...u4(Number(value >> 32n)), ...u4(Number(BigInt.asIntN(32, value)))], 2);
  class = (name) => this.constant([7, ...this.text(name)]);
  string = (value) => this.constant([8, ...this.text(value)]);
  fieldRef = (...ref) => this.member(9, ...ref);
  methodRef = (...ref) => this.member(10, ...ref);

  member(tag, owner, name, descriptor) {
    return this.constant([
      tag,
      ...this.class(owner),
      ...this.constant([12, ...this.text(name), ...this.text(descriptor)]),
    ]);
  }

  field(name, descriptor, access = PUBLIC) {
    this.fields.push([...u2(access), ...this.text(name), ...this.text(descriptor), 0, 0]);
  }

  method(name, descriptor, code, { access = PUBLIC_STATIC, locals = 8, catches = null } = {}) {
    const handlers = catches ? [0, 1, 0, 0, ...u2(code.length), 0, 0, ...this.class(catches)] : [0, 0];
    const body = [...u2(64), ...u2(locals), ...u4(code.length), ...code, ...handlers, 0, 0];
    const attribute = [...this.text('Code'), ...u4(body.length), ...body];
    this.methods.push([...u2(access), ...this.text(name), ...this.text(descriptor), 0, 1, ...attribute]);
  }

  /** Code that prints the value that `push` leaves on the stack. */
  print(push, descriptor) {
    const out = this.fieldRef('java/lang/System', 'out', 'Ljava/io/PrintStream;');
    return [0xb2, ...out, ...push, 0xb6, ...this.methodRef('java/io/PrintStream', 'println', `(${descriptor})V`)];
  }

  get bytes() {
    const table = (items) => [...u2(items.length), ...items.flat()];
    const pool = [...u2(this.count), ...this.constants.flat()];
    const members = [...table(this.fields), ...table(this.methods)];
    return Uint8Array.from([...u4(0xcafebabe), 0, 3, 0, 45, ...pool, ...this.header, 0, 0, ...members, 0, 0]);
  }
}

/** A class that only names things, for tests of what is read from a suite without running it. */
export function classNaming(name, { superName, classes = [], members = [], strings = [], catches }) {
  const writer = new ClassWriter(name, superName);
  for (const each of classes) writer.class(each);
  for (const each of members) writer.methodRef(...each);
  for (const each of strings) writer.string(each);
  writer.method('run', '()V', [0xb1], { catches });
  return writer.bytes;
}
