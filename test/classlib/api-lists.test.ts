import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadApi } from '../../runtime/classlib/apis.ts';
import { MANIFESTS } from '../../runtime/classlib/index.ts';
import { toBigInt } from '../../runtime/jvm/compiler/long-math.ts';
import { memberKey } from '../../runtime/jvm/linking/java-class.ts';
import { Machine } from '../../runtime/jvm/machine.ts';
import { startSuite } from '../support/suite-context.ts';

const LISTS = join(__dirname, '../api-lists');
const rows = readdirSync(LISTS)
  .flatMap((file) => readFileSync(join(LISTS, file), 'utf8').split('\n').slice(1))
  .filter(Boolean)
  .map((line) => line.split('\t'))
  .map(([className, kind, name, descriptor, flags, constant]) => ({
    className,
    kind,
    name,
    descriptor,
    flags,
    constant,
  }));
const listed = new Set(rows.map(({ className }) => className));

let machine;
// Modern Java adds to the classes that the lists specify.
beforeAll(async () => {
  const apis = await Promise.all(MANIFESTS.filter(({ id }) => id !== 'modern-java').map(loadApi));
  machine = new Machine((await startSuite()).system, { apis, seed: 0, forceSuspension: false });
});

function constantOf({ owner, properties, descriptor }) {
  const [value, high] = properties.map((property) => owner.statics[property]);
  if (descriptor === 'J') return toBigInt(value, high);
  return descriptor.startsWith('L') ? JSON.stringify(value?.value) : value;
}

function parseConstant({ descriptor, constant }) {
  if (descriptor === 'J') return BigInt(constant);
  if (descriptor === 'F') return Math.fround(Number(constant));
  return descriptor.startsWith('L') ? constant : Number(constant);
}

function agrees(row) {
  const { className, kind, name, descriptor, flags, constant } = row;
  const javaClass = machine.linker.load(className);
  if (kind === 'method') {
    const method = machine.linker.resolveMethod(row);
    return (
      method.isStatic === flags.includes('static') &&
      (method.body.implementation !== 'abstract' || flags.includes('abstract'))
    );
  }
  if (kind === 'field') {
    const field = javaClass.findField(memberKey(name, descriptor));
    return (
      field?.isStatic === flags.includes('static') && (!constant || Object.is(constantOf(field), parseConstant(row)))
    );
  }
  const [, superName, interfaces] = /super=(.*);interfaces=(.*)/.exec(descriptor);
  const implemented = interfaces
    .split(',')
    .filter(Boolean)
    .every((each) => javaClass.isAssignableTo(machine.linker.load(each)));
  return (
    javaClass.isInterface === (kind === 'interface') && (javaClass.superclass?.name ?? '') === superName && implemented
  );
}

test('every listed class and member is there, with its descriptor and constant', () => {
  const faults = rows.flatMap((row) => {
    try {
      return agrees(row) ? [] : `${row.className} ${row.name} ${row.descriptor}`;
    } catch (error) {
      return error.message;
    }
  });
  expect(rows.length).toBeGreaterThan(1600);
  expect(faults).toEqual([]);
});

test('a listed class has no member that the lists do not give it', () => {
  const known = new Set(rows.map(({ className, name, descriptor }) => `${className}.${memberKey(name, descriptor)}`));
  const strays = [...listed].flatMap((className) => {
    const { methods, fields, supertypes } = machine.linker.load(className);
    const isKnown = (key) => [...supertypes].some(({ name }) => known.has(`${name}.${key}`));
    return [...methods.keys(), ...fields.keys()].filter((key) => !isKnown(key)).map((key) => `${className}.${key}`);
  });
  expect(strays).toEqual([]);
});

test('every method of the library can be bound, and no class that can be made leaves one abstract', () => {
  const abstract = machine.library.declarations.flatMap(({ name }) => {
    const javaClass = machine.linker.load(name);
    for (const method of javaClass.methods.values()) expect(method.run).toEqual(expect.any(Function));
    const keys = javaClass.isAbstract ? [] : [...javaClass.supertypes].flatMap(({ methods }) => [...methods.keys()]);
    return keys
      .filter((key) => javaClass.findMethod(key).body.implementation === 'abstract')
      .map((key) => `${name}.${key}`);
  });
  expect(abstract).toEqual([]);
});
