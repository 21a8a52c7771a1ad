import { ACCESS, type ClassFile } from '../classfile/class-file.ts';
import type { Literal } from '../classfile/constant-pool.ts';
import { kindOf } from '../classfile/descriptors.ts';
import { LinkError } from '../classfile/link-error.ts';
import { highWord, lowWord } from '../compiler/long-math.ts';
import type { Machine } from '../machine.ts';
import { type Field, JavaClass, memberKey } from './java-class.ts';
import { Layout } from './layout.ts';
import { Method, type MethodBody } from './method.ts';

/** Makes a class from a suite's class file, loading its supertypes. */
export function defineSuiteClass(machine: Machine, file: ClassFile): JavaClass {
  const superclass = machine.linker.resolveClass(file.superName);
  const interfaces = file.interfaceNames.map((name) => machine.linker.resolveClass(name));
  if (superclass.access & (ACCESS.interface | ACCESS.final) || interfaces.some((type) => !type.isInterface)) {
    throw new LinkError('IncompatibleClassChangeError', `${file.name} has a supertype that it cannot have`);
  }
  const javaClass = new JavaClass(file.name, file.access, superclass, interfaces);
  javaClass.sourceFile = file.sourceFile;
  javaClass.instanceLayout = new Layout(superclass.instanceLayout);
  javaClass.staticLayout = new Layout();

  const fields = file.fields.map(({ access, name, descriptor, constant }) => {
    const isStatic = (access & ACCESS.static) !== 0;
    return { field: addField(javaClass, name, descriptor, isStatic), constant: isStatic ? constant : null };
  });
  createStatics(javaClass);
  for (const { field, constant } of fields) if (constant) setConstant(machine, field, constant);

  for (const { access, name, descriptor, code } of file.methods) {
    const body: MethodBody = code ? { kind: 'bytecode', code } : { kind: 'none' };
    const method = new Method(javaClass, name, descriptor, access, body, machine.buildRoutine);
    javaClass.methods.set(method.key, method);
  }
  return javaClass;
}

export function addField(owner: JavaClass, name: string, descriptor: string, isStatic: boolean): Field {
  const properties = (isStatic ? owner.staticLayout : owner.instanceLayout).addField(descriptor);
  const field = { owner, descriptor, isStatic, properties };
  owner.fields.set(memberKey(name, descriptor), field);
  return field;
}

export function createStatics(javaClass: JavaClass): void {
  javaClass.statics = new (javaClass.staticLayout.compileConstructor<JavaClass['statics']>(Object.prototype))();
}

const LITERAL_KINDS = { int: 'I', long: 'J', float: 'F', double: 'D', string: 'A', class: null } as const;

export function setConstant(machine: Machine, { owner, descriptor, properties }: Field, literal: Literal): void {
  if (LITERAL_KINDS[literal.tag] !== kindOf(descriptor)) {
    throw new LinkError('ClassFormatError', `A constant of ${owner.name} is of the wrong type`);
  }
  const { value } = literal;
  const [first, second] = properties;
  if (typeof value === 'bigint') Object.assign(owner.statics, { [first]: lowWord(value), [second]: highWord(value) });
  else owner.statics[first] = typeof value === 'string' ? machine.strings.literal(value) : value;
}
