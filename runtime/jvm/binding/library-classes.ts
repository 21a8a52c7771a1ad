import { ACCESS } from '../classfile/class-file.ts';
import type { Literal } from '../classfile/constant-pool.ts';
import { kindOf } from '../classfile/descriptors.ts';
import { JavaClass, memberKey } from '../linking/java-class.ts';
import { Layout } from '../linking/layout.ts';
import { Method } from '../linking/method.ts';
import { addField, createStatics, setConstant } from '../linking/suite-classes.ts';
import type { Machine } from '../machine.ts';
import type { Declaration, Implementation } from './declaration.ts';
import type { Signature } from './signature.ts';

const LITERAL_TAGS = { I: 'int', J: 'long', F: 'float', D: 'double', A: 'string' } as const;
const FIELD_DEFAULTS = { I: 0, J: 0n, F: 0, D: 0, A: null } as const;

/** Makes a class from its declaration, loading its supertypes. */
export function defineLibraryClass(machine: Machine, declaration: Declaration): JavaClass {
  const { name, info, isInterface } = declaration;
  const supertypes = machine.library.supertypesOf(declaration);
  const [superclass = null, ...interfaces] = supertypes.map((supertype) => machine.linker.load(supertype));
  const kind = isInterface ? ACCESS.interface | ACCESS.abstract : info.modifier ? ACCESS[info.modifier] : 0;
  const javaClass = new JavaClass(name, ACCESS.public | kind, superclass, interfaces);
  javaClass.declaration = declaration;
  defineInstanceFields(machine, javaClass, declaration);
  defineStaticFields(machine, javaClass, declaration);

  for (const [signature, implementation] of machine.library.methodsOf(declaration)) {
    addMethod(machine, javaClass, signature, isInterface && implementation === 'forward' ? 'abstract' : implementation);
  }
  if (declaration.apiClass) forwardInterfaces(machine, javaClass);
  return javaClass;
}

export function setComputedStatics({ bridge }: Machine, { statics, computedStatics }: JavaClass): void {
  for (const [{ properties }, { make, typeName }] of computedStatics) {
    statics[properties[0]] = bridge.referenceToJava(make(), typeName);
  }
}

function defineInstanceFields(machine: Machine, owner: JavaClass, declaration: Declaration): void {
  const layout = new Layout(owner.superclass?.instanceLayout);
  owner.instanceLayout = layout;
  if (declaration.apiClass) layout.addLibraryState('peer', null);
  for (const { hiddenFields } of machine.library.partsOf(declaration)) {
    for (const [property, value] of Object.entries(hiddenFields)) layout.addLibraryState(property, value);
  }
  for (const property of declaration.info.caches ?? []) layout.addCache(property);
  for (const text of declaration.visibleFields) {
    const { name, descriptor } = machine.library.parseField(text, declaration);
    const [, property = name] = text.split(' as ');
    layout.addLibraryState(property, FIELD_DEFAULTS[kindOf(descriptor)]);
    owner.fields.set(memberKey(name, descriptor), { owner, descriptor, isStatic: false, properties: [property] });
  }
}

function defineStaticFields(machine: Machine, owner: JavaClass, declaration: Declaration): void {
  owner.staticLayout = new Layout();
  const fields = machine.library.partsOf(declaration).flatMap((part) =>
    [...part.staticValues].map(([text, value]) => {
      const { name, descriptor, typeName } = machine.library.parseField(text, part);
      return { field: addField(owner, name, descriptor, true), value, typeName };
    }),
  );
  createStatics(owner);
  for (const { field, value, typeName } of fields) {
    const tag = LITERAL_TAGS[kindOf(field.descriptor)];
    if (typeof value === 'function') owner.computedStatics.set(field, { make: value, typeName });
    else setConstant(machine, field, { tag, value } as Literal);
  }
}

function addMethod(machine: Machine, owner: JavaClass, signature: Signature, implementation: Implementation): void {
  const descriptor = machine.library.methodDescriptor(signature);
  const key = memberKey(signature.name, descriptor);
  if (owner.methods.has(key)) return;
  const access =
    ACCESS.public | (signature.isStatic ? ACCESS.static : 0) | (implementation === 'abstract' ? ACCESS.abstract : 0);
  const body = { kind: 'library', signature, implementation } as const;
  owner.methods.set(key, new Method(owner, signature.name, descriptor, access, body, machine.buildRoutine));
}

/** Gives a bound class the forwarded members of its interfaces that it does not declare itself. */
function forwardInterfaces(machine: Machine, javaClass: JavaClass): void {
  for (const { declaration } of javaClass.interfaces.flatMap(({ supertypes }) => [...supertypes])) {
    for (const [signature, implementation] of declaration?.isInterface ? machine.library.methodsOf(declaration) : []) {
      if (implementation === 'forward') addMethod(machine, javaClass, signature, implementation);
    }
  }
}
