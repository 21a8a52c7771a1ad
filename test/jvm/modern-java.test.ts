import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { modernFeatureNeeding, modernFeaturesOf } from '../../runtime/analysis/modern-features.ts';
import { Handset } from '../../runtime/index.ts';
import { parseClassFile } from '../../runtime/jvm/classfile/class-file.ts';
import { builtInProfile } from '../../runtime/profiles/built-in.ts';
import { assets } from '../support/assets.ts';
import { ClassWriter } from '../support/class-writer.ts';
import { FixtureRun, fixtureNamed } from '../support/handset.ts';
import { zipOf } from '../support/suite-files.ts';

const OP = {
  ldcW: 0x13,
  pop: 0x57,
  dup: 0x59,
  return: 0xb1,
  invokevirtual: 0xb6,
  invokespecial: 0xb7,
  invokestatic: 0xb8,
  new: 0xbb,
};
const MANIFEST = 'META-INF/MANIFEST.MF';
const PERIOD = { profile: builtInProfile('nokia-6230'), trials: false };

const filesOf = (name) => unzipSync(readFileSync(join(fixtureNamed(`jvm/${name}`).dir, 'suite.jar')));
const expectedOf = (name) => readFileSync(join(fixtureNamed(`jvm/${name}`).dir, 'expected.txt'), 'utf8');

async function run(files, options = {}, name = 'suite.jar') {
  const handset = await Handset.open({ assets, trials: false, ...options });
  const { notes } = await handset.install([{ name, bytes: zipOf(files) }]);
  const events = [];
  handset.subscribe((event) => events.push(event));
  await handset.launch(handset.suites[0].id);
  await handset.advance(5000, { stopAtEnd: true });
  const output = events.flatMap(({ kind, text }) => (kind === 'output' ? text : [])).join('');
  return { notes, output, fault: handset.fault, report: handset.report() };
}

/** A suite of one class of the given version, whose `startApp` is the code that `write` returns. */
function suiteOf(version, write) {
  const main = new ClassWriter('Main', 'javax/microedition/midlet/MIDlet');
  main.method('startApp', '()V', [...write(main), OP.return], { access: 1 });
  const manifest = 'MIDlet-Name: T\nMIDlet-Vendor: T\nMIDlet-Version: 1.0\nMIDlet-1: T,,Main\n';
  return { [MANIFEST]: manifest, 'Main.class': Uint8Array.from(main.bytes).fill(version, 7, 8) };
}

test.each([
  ['modern-language', 'concatenation boxing enums forEach assertions resources nullChecks'],
  ['modern-lambdas', 'concatenation boxing forEach lambdas interfaceCode nullChecks'],
  ['modern-patterns', 'concatenation boxing enums interfaceCode nullChecks records patterns'],
])('the features that %s uses are named', (name, features) => {
  const classes = Object.entries(filesOf(name)).filter(([path]) => path !== MANIFEST);
  const found = new Set(classes.flatMap(([, bytes]) => modernFeaturesOf(parseClassFile(bytes))));
  expect(found).toEqual(new Set(features.split(' ')));
});

test.each([
  'java/lang/StringBuilder.indexOf(Ljava/lang/String;)I',
  'java/util/ArrayList.iterator()Ljava/util/Iterator;',
  'java/util/function/IntSupplier',
])('no feature is blamed for %s, which the default handset lacks too', (member) => {
  expect(modernFeatureNeeding(member)).toBeNull();
});

test.each(['modern-language', 'modern-lambdas', 'modern-patterns'])('%s gets no warning or diagnosis', async (name) => {
  expect(await run(filesOf(name))).toMatchObject({ notes: [], fault: null });
});

test('a handset that is chosen from the file name runs it', async () => {
  const { output, report } = await run(filesOf('modern-lambdas'), {}, 'Game_Nokia_6230_128x128.jar');
  expect(report.device).not.toBe('generic-240x320');
  expect(output).toBe(expectedOf('modern-lambdas'));
});

test('a run goes on in another handset from inside its lambdas', async () => {
  const moving = await FixtureRun.launch(fixtureNamed('jvm/modern-lambdas'));
  await moving.advance(300);
  expect(moving.isOver).toBe(false);
  await moving.moveToFreshHandset();
  expect((await moving.finish()).output).toBe(expectedOf('modern-lambdas'));
});

test('an attribute turns assertions on', async () => {
  const files = filesOf('modern-language');
  const manifest = `Jamjar-Assertions: true\r\n${Buffer.from(files[MANIFEST])}`;
  const { report } = await run({ ...files, [MANIFEST]: manifest });
  expect(report.uncaught).toMatchObject([{ exception: 'java.lang.AssertionError', message: 'Assertions are off' }]);
});

describe('on a period handset', () => {
  test('the warning names the features and the remedy, and blames no part of CLDC', async () => {
    const { notes } = await run(filesOf('modern-lambdas'), PERIOD);
    expect(notes).toEqual([expect.stringMatching(/Nokia 6230.* lambdas .*default handset.*pack --device/)]);
    expect(notes[0]).toContain('string concatenation');
  });

  test.each([
    ['modern-language', /^assert/],
    ['modern-lambdas', /^lambdas/],
    ['modern-patterns', /^autoboxing/],
  ])('the crash of %s is explained by its feature', async (name, feature) => {
    expect((await run(filesOf(name), PERIOD)).fault).toMatchObject({
      cause: { kind: 'missingApi', api: 'Modern Java', feature: expect.stringMatching(feature) },
      remedy: { liftLimits: true },
    });
  });
});

describe('on the default handset', () => {
  const BUILDER = 'java/lang/StringBuilder';
  const thrownBy = async (files) => (await run(files)).report.uncaught[0]?.exception;

  test.each([
    [47, 'java.lang.NoClassDefFoundError'],
    [52, undefined],
  ])('only later classes link to it: version %i gives %s', async (version, exception) => {
    expect(await thrownBy(suiteOf(version, (main) => [OP.new, ...main.class(BUILDER), OP.pop]))).toBe(exception);
  });

  test("it has the overloads that compilers choose from the JDK's classes", async () => {
    const BUFFER = 'java/lang/StringBuffer';
    const make = (main, name, descriptor, ...args) => [
      [OP.new, main.class(name), OP.dup, args],
      [OP.invokespecial, main.methodRef(name, '<init>', descriptor)],
    ];
    const files = suiteOf(52, (main) => {
      const builder = make(main, BUILDER, '(Ljava/lang/String;)V', OP.ldcW, main.string('ab'));
      const text = make(main, 'java/lang/String', `(L${BUILDER};)V`, builder);
      const buffer = make(main, BUFFER, '(Ljava/lang/String;)V', text);
      const doubled = [buffer, OP.dup, OP.invokevirtual, main.methodRef(BUFFER, 'append', `(L${BUFFER};)L${BUFFER};`)];
      return main.print(doubled.flat(Number.POSITIVE_INFINITY), 'Ljava/lang/Object;');
    });
    expect((await run(files)).output).toBe('abab\n');
  });

  test.each([47, 52])('a class of version %i that probes for it finds nothing', async (version) => {
    const probe = (main) => [
      OP.ldcW,
      ...main.string('java.lang.StringBuilder'),
      OP.invokestatic,
      ...main.methodRef('java/lang/Class', 'forName', '(Ljava/lang/String;)Ljava/lang/Class;'),
      OP.pop,
    ];
    expect(await thrownBy(suiteOf(version, probe))).toBe('java.lang.ClassNotFoundException');
  });

  test.each([47, 52])('a suite of version %i keeps its own StringBuilder', async (version) => {
    const own = new ClassWriter(BUILDER, 'java/lang/Object');
    own.method('greet', '()V', [...own.print([OP.ldcW, ...own.string('mine')], 'Ljava/lang/String;'), OP.return]);
    const files = suiteOf(version, (main) => [OP.invokestatic, ...main.methodRef(BUILDER, 'greet', '()V')]);
    expect((await run({ ...files, [`${BUILDER}.class`]: own.bytes })).output).toBe('mine\n');
  });
});
