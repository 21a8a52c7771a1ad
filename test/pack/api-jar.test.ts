import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { loadApi } from '../../runtime/classlib/apis.ts';
import { MANIFESTS } from '../../runtime/classlib/index.ts';
import { builtInProfile, DEFAULT_PROFILE, PROFILES } from '../../runtime/index.ts';
import { ACCESS, parseClassFile } from '../../runtime/jvm/classfile/class-file.ts';
import { withShortSignatures } from '../../tools/build/signatures.js';
import { apiClassesOf, jarOf } from '../../tools/pack/java/api/api-jar.ts';

const LISTS = join(__dirname, '../api-lists');
const LCDUI = 'javax/microedition/lcdui';

let classes;
beforeAll(async () => {
  classes = await apiClassesOf(DEFAULT_PROFILE);
});

/** Looks in the superclasses and then in the interfaces, as a compiler does. */
function find(all, className, wanted) {
  const type = all.find(({ name }) => name === className);
  const matches = ({ name, descriptor }) => name === wanted || name + descriptor === wanted;
  const own = type && [...type.fields, ...type.methods].find(matches);
  return own ?? type?.supertypes.map((name) => find(all, name, wanted)).find(Boolean);
}

test('the class files have every listed member, with its access and its constant', async () => {
  // The engine's parser refuses a class with no superclass.
  const { 'java/lang/Object.class': _, ...others } = unzipSync(await jarOf(classes));
  const files = Object.values(others)
    .map(parseClassFile)
    .map((file) => ({ ...file, supertypes: [file.superName, ...file.interfaceNames] }))
    .concat(classes.find(({ name }) => name === 'java/lang/Object'));
  const rows = readdirSync(LISTS)
    .flatMap((list) => readFileSync(join(LISTS, list), 'utf8').split('\n').slice(1))
    .map((line) => line.split('\t'))
    .filter(([, kind]) => kind === 'method' || kind === 'field');
  const faults = rows.filter(([className, , name, descriptor, flags, constant]) => {
    const member = find(files, className, name + descriptor);
    if (!member) return true;
    const differs = (flag) => flags.includes(flag) !== Boolean(member.access & ACCESS[flag]);
    // CustomItem's constants are protected in MIDP, and public here.
    if (!constant)
      return ['protected', 'static', 'abstract'].some(differs) || (!flags.includes('static') && differs('final'));
    const { tag, value } = member.constant;
    if (tag === 'string') return JSON.stringify(value) !== constant;
    return tag === 'long'
      ? value !== BigInt(constant)
      : !Object.is(value, tag === 'float' ? Math.fround(constant) : Number(constant));
  });
  expect(rows.length).toBeGreaterThan(1500);
  expect(faults.map((row) => row.join(' '))).toEqual([]);
});

test('every parameter has a name', () => {
  const unnamed = classes.flatMap(({ name, methods }) =>
    methods
      .filter(({ parameterNames }) => parameterNames.includes(undefined))
      .map((method) => `${name}.${method.name}`),
  );
  expect(unnamed).toEqual([]);
  expect(find(classes, `${LCDUI}/Graphics`, 'drawString').parameterNames).toEqual(['str', 'x', 'y', 'anchor']);
});

test.each([
  ['java/lang/Thread', 'sleep', ['java/lang/InterruptedException']],
  ['java/io/InputStream', 'read()I', ['java/io/IOException']],
  ['java/io/ByteArrayInputStream', 'read()I', []],
  ['java/io/ByteArrayOutputStream', 'write([BII)V', []],
  ['java/io/PrintStream', 'flush', []],
  ['javax/microedition/midlet/MIDlet', 'startApp', ['javax/microedition/midlet/MIDletStateChangeException']],
  [
    'javax/microedition/media/Manager',
    'createPlayer',
    ['java/io/IOException', 'javax/microedition/media/MediaException'],
  ],
])('%s.%s throws what its specification says', (className, method, exceptions) => {
  expect(find(classes, className, method).exceptions).toEqual(exceptions);
});

test("no handset's JAR names a class that it lacks", async () => {
  for (const profile of PROFILES) {
    const all = await apiClassesOf(profile);
    const names = new Set(all.map(({ name }) => name));
    const named = all.flatMap(({ supertypes, fields, methods }) => [
      ...supertypes,
      ...methods.flatMap(({ exceptions }) => exceptions),
      ...[...fields, ...methods].flatMap(({ descriptor }) => descriptor.match(/(?<=L)[^;]+/g) ?? []),
    ]);
    expect([profile.id, named.filter((name) => !names.has(name))]).toEqual([profile.id, []]);
  }
});

test("a phone's JAR has only its own APIs, in its own versions", async () => {
  const [early, late] = await Promise.all(['nokia-3410', 'nokia-6300'].map((id) => apiClassesOf(builtInProfile(id))));
  const hasIt = (className, member) => [early, late, classes].map((all) => Boolean(find(all, className, member)));
  expect(hasIt('com/nokia/mid/ui/FullCanvas', 'getWidth')).toEqual([true, true, true]);
  expect(hasIt(`${LCDUI}/Form`, 'setTitle')).toEqual([true, true, true]);
  for (const [className, member] of [
    [`${LCDUI}/game/Sprite`, 'paint'],
    [`${LCDUI}/Canvas`, 'setTitle'],
    [`${LCDUI}/Graphics`, 'drawRGB'],
    [`${LCDUI}/List`, 'deleteAll'],
    ['java/lang/Math', 'sqrt'],
    ['java/util/Random', 'nextInt(I)I'],
  ]) {
    expect([member, hasIt(className, member)]).toEqual([member, [false, true, true]]);
  }
  expect(hasIt('java/lang/StringBuilder', 'append')).toEqual([false, false, true]);
  expect(hasIt('java/lang/Integer', 'valueOf(I)Ljava/lang/Integer;')).toEqual([false, false, true]);
  expect(hasIt('java/lang/StackOverflowError', 'getMessage')).toEqual([false, false, true]);
});

test("the page's build shortens every signature as the engine does", async () => {
  const apis = await Promise.all(MANIFESTS.map(loadApi));
  const pairs = apis.flatMap(({ declarations }) => declarations.flatMap(({ fullSignatures }) => [...fullSignatures]));
  expect(pairs.map(([, full]) => withShortSignatures(`'${full}'`))).toEqual(pairs.map(([short]) => `'${short}'`));
});
