/** Bytecode that lies about classes, or that allocates without end, stays inside its suite's sandbox. */
import { DEFAULT_PROFILE, Handset } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { ClassWriter, u2 } from '../support/class-writer.ts';
import { zipOf } from '../support/suite-files.ts';

const [NULL, ZERO, ONE, THIS, IALOAD, AALOAD, IASTORE, AASTORE] = [0x01, 0x03, 0x04, 0x2a, 0x2e, 0x32, 0x4f, 0x53];
const [POP, POP2, DUP, SWAP, RETURN, ARETURN, MONITORENTER] = [0x57, 0x58, 0x59, 0x5f, 0xb1, 0xb0, 0xc2];
const [OBJECT, STRING, VECTOR] = ['java/lang/Object', 'java/lang/String', 'java/util/Vector'];
const [FORM, DISPLAY] = ['javax/microedition/lcdui/Form', 'javax/microedition/lcdui/Display'];
const MANIFEST = 'MIDlet-Name: T\nMIDlet-Vendor: T\nMIDlet-Version: 1.0\nMIDlet-1: T,,Main\n';

/** Endless loops cost the host less on a slow handset. */
const SLOW = { ...DEFAULT_PROFILE, speed: { ...DEFAULT_PROFILE.speed, bytecodesPerSecond: 1_500_000 } };

function assembler(main) {
  const special = (...ref) => [0xb7, main.methodRef(...ref)];
  return {
    main,
    special,
    virtual: (...ref) => [0xb6, main.methodRef(...ref)],
    static: (...ref) => [0xb8, main.methodRef(...ref)],
    get: (...ref) => [0xb4, main.fieldRef(...ref)],
    put: (...ref) => [0xb5, main.fieldRef(...ref)],
    text: (value) => [0x13, main.string(value)],
    make: (name, descriptor = '()V', ...args) => [
      0xbb,
      main.class(name),
      DUP,
      args,
      special(name, '<init>', descriptor),
    ],
    arrayOf: (name) => [ONE, 0xbd, main.class(name)],
    ints: [ONE, 0xbc, 10],
  };
}

const forEver = (...body) => [body, 0xa7, u2(-body.flat(9).length)];

async function run(write, { files = {}, ms = 100, profile = SLOW } = {}) {
  const main = new ClassWriter('Main', 'javax/microedition/midlet/MIDlet');
  main.field('next', `L${OBJECT};`);
  main.method('startApp', '()V', [write(assembler(main)), RETURN].flat(9), { access: 1 });
  const handset = await Handset.open({ assets, profile });
  const jar = zipOf({ 'META-INF/MANIFEST.MF': MANIFEST, 'Main.class': main.bytes, data: 'abc', ...files });
  await handset.install([{ name: 't.jar', bytes: jar }]);
  const events = [];
  handset.subscribe((event) => events.push({ ...event, heardAt: handset.hardware.clock.now }));
  await handset.launch(handset.suites[0].id);
  await handset.advance(ms, { stopAtEnd: true });
  return { handset, events, failure: handset.report().uncaught[0] };
}

test.each([
  [
    "a final method of another class's",
    (a) => [a.text('x'), a.virtual('java/lang/Double', 'doubleValue', '()D'), POP2],
  ],
  [
    'an argument of the wrong class',
    (a) => [a.text('x'), THIS, a.virtual(STRING, 'concat', `(L${STRING};)L${STRING};`)],
  ],
  ['an array of the wrong kind', (a) => a.make(STRING, '([C)V', a.ints)],
  [
    'a number as an object',
    (a) => [a.make(VECTOR), a.ints, ZERO, AALOAD, a.virtual(VECTOR, 'addElement', `(L${OBJECT};)V`)],
  ],
  ['a number as a lock', (a) => [a.ints, ZERO, AALOAD, MONITORENTER]],
  ['a field that the object lacks', (a) => [a.make(OBJECT), THIS, a.put('Main', 'next', `L${OBJECT};`)]],
  [
    "a method that stores into `this`, on another class's object",
    (a) => {
      a.main.method('link', '()V', [THIS, THIS, a.put('Main', 'next', `L${OBJECT};`), RETURN].flat(9), { access: 2 });
      return [a.make(OBJECT), a.special('Main', 'link', '()V')];
    },
  ],
  ["the wrong value in a library's field", (a) => [a.make(VECTOR), THIS, a.put(VECTOR, 'elementData', `[L${OBJECT};`)]],
  ['a literal constructed again', (a) => [a.text('x'), a.text('y'), a.special(STRING, '<init>', `(L${STRING};)V`)]],
  [
    "the archive's own bytes, by way of a resource stream",
    (a) => [
      [THIS, a.virtual(OBJECT, 'getClass', '()Ljava/lang/Class;'), a.text('/data')],
      a.virtual('java/lang/Class', 'getResourceAsStream', `(L${STRING};)Ljava/io/InputStream;`),
      a.get('java/io/ByteArrayInputStream', 'buf', '[B'),
    ],
  ],
  [
    'an answer of the wrong class',
    (a) => {
      a.main.method('toString', `()L${STRING};`, [THIS, ARETURN], { access: 1 });
      return [THIS, a.static(STRING, 'valueOf', `(L${OBJECT};)L${STRING};`)];
    },
  ],
  [
    'an array that a vector has filled with something else',
    (a) => [
      [a.arrayOf(STRING), 0x4c, a.make(VECTOR), DUP, 0x2b, a.put(VECTOR, 'elementData', `[L${OBJECT};`)],
      [THIS, a.virtual(VECTOR, 'addElement', `(L${OBJECT};)V`)],
      a.make(
        'javax/microedition/lcdui/List',
        `(L${STRING};I[L${STRING};[Ljavax/microedition/lcdui/Image;)V`,
        NULL,
        0x06,
        0x2b,
        NULL,
      ),
    ],
  ],
])('%s is a VerifyError', async (_, write) => {
  expect((await run(write)).failure.exception).toBe('java.lang.VerifyError');
});

test("a pasted method that is given another class's object stops its caller at once", async () => {
  const { events, failure } = await run((a) => {
    a.main.method('link', '()V', [THIS, THIS, a.put('Main', 'next', `L${OBJECT};`), RETURN].flat(9), { access: 2 });
    const link = (self) => [self, a.special('Main', 'link', '()V'), a.main.print([ONE], 'I')];
    return [THIS, THIS, a.make(OBJECT)].map(link);
  });
  expect(failure.exception).toBe('java.lang.VerifyError');
  expect(events.filter(({ kind }) => kind === 'output')).toHaveLength(2);
});

test.each([
  ['read', (a) => [a.arrayOf(OBJECT), ZERO, IALOAD, POP]],
  ['written', (a) => [a.arrayOf(OBJECT), ZERO, ONE, IASTORE]],
])('an array of references cannot be %s as numbers', async (_, write) => {
  expect((await run(write)).failure.exception).toBe('java.lang.ArrayIndexOutOfBoundsException');
});

test.each([
  ['an object', () => THIS],
  ['an array of references', (a) => a.arrayOf(OBJECT)],
  ['another array of numbers', (a) => a.ints],
])('an array of numbers cannot be given %s', async (_, value) => {
  const { failure } = await run((a) => [a.ints, ZERO, value(a), AASTORE]);
  expect(failure.exception).toBe('java.lang.ArrayStoreException');
});

test("a reference cannot be read through another class's number field", async () => {
  const [Holder, Counter] = [new ClassWriter('Holder'), new ClassWriter('Counter')];
  Holder.field('held', `L${OBJECT};`);
  Counter.field('count', 'I');
  const files = { 'Holder.class': Holder.bytes, 'Counter.class': Counter.bytes };
  const write = (a) => [
    a.make('Holder'),
    DUP,
    THIS,
    a.put('Holder', 'held', `L${OBJECT};`),
    a.get('Counter', 'count', 'I'),
  ];
  const { events } = await run((a) => a.main.print(write(a).flat(9), 'I'), { files });
  expect(events.find(({ kind }) => kind === 'output').text).toBe('0\n');
});

test("a class cannot extend one of the library's hidden classes", async () => {
  const files = { 'Sub.class': new ClassWriter('Sub', 'jamjar/HashtableEntry').bytes };
  const { failure } = await run((a) => [0xbb, a.main.class('Sub')], { files });
  expect(failure.exception).toBe('java.lang.NoClassDefFoundError');
});

test('numbers in place of references do not upset the collector or a snapshot', async () => {
  const hide = (a) => [THIS, a.ints, ZERO, AALOAD, a.put('Main', 'next', `L${OBJECT};`)];
  const { handset } = await run((a) => [hide(a), forEver(a.static('java/lang/System', 'gc', '()V'))]);
  await handset.restore(handset.snapshot());
  await handset.advance(100);
  expect(handset.report()).toMatchObject({ outcome: 'running', uncaught: [] });
});

describe('with 10,000 live objects', () => {
  const hold = (a) => [0x11, u2(10_000), ZERO, 0xc5, a.main.class('[[Ljava/lang/Object;'), 2, 0x4c];
  const collect = (a) => a.static('java/lang/System', 'gc', '()V');
  const sleep = (a) => [0x10, 20, 0x85, a.static('java/lang/Thread', 'sleep', '(J)V')];

  /** How many times the code runs in the second half of two seconds. */
  async function turnsOf(write) {
    const turn = (a) => forEver(write(a), a.main.print([ZERO], 'I'));
    const { events } = await run((a) => [hold(a), turn(a)], { ms: 2000, profile: DEFAULT_PROFILE });
    return events.filter(({ kind, at }) => kind === 'output' && at >= 1000).length;
  }

  test('a loop that only collects visits two million of them a second', async () => {
    expect(await turnsOf(collect)).toBeCloseTo(200, -1);
  });

  test('a game that collects in every frame keeps its frame rate', async () => {
    expect(await turnsOf((a) => [collect(a), sleep(a)])).toBeGreaterThanOrEqual(49);
  });
});

test('a queue of runnables ends in OutOfMemoryError', async () => {
  const display = (a) => [THIS, a.static(DISPLAY, 'getDisplay', `(Ljavax/microedition/midlet/MIDlet;)L${DISPLAY};`)];
  const post = (a) => a.virtual(DISPLAY, 'callSerially', '(Ljava/lang/Runnable;)V');
  const { failure } = await run((a) => [a.make('java/lang/Thread'), forEver(DUP, display(a), SWAP, post(a))], {
    ms: 5000,
  });
  expect(failure).toMatchObject({
    exception: 'java.lang.OutOfMemoryError',
    message: 'More than 20000 events are waiting',
  });
});

test("a form's items, which the heap does not count, still have a limit", async () => {
  const append = (a) => [a.text('x'.repeat(2000)), a.virtual(FORM, 'append', `(L${STRING};)I`), POP];
  const { failure } = await run((a) => [a.make(FORM, `(L${STRING};)V`, NULL), forEver(DUP, append(a))], { ms: 60_000 });
  expect(failure).toMatchObject({
    exception: 'java.lang.OutOfMemoryError',
    message: expect.stringMatching(/too much/),
  });
});

test.each([
  ['lines', 1, 20_000],
  ['characters', 49_999, 80],
])('output past a limit on %s is dropped until the next second, and says so', async (_, length, allowed) => {
  const print = (a) => a.main.print(a.text('x'.repeat(length)).flat(), `L${STRING};`);
  const { events } = await run((a) => forEver(print(a)), { ms: 1990 });
  const streams = events.filter(({ kind }) => kind === 'output').map(({ stream }) => stream);
  expect(streams.indexOf('err')).toBeGreaterThan(allowed - 2);
  expect(streams.indexOf('err')).toBeLessThanOrEqual(allowed);
  expect(streams.filter((stream) => stream === 'err')).toHaveLength(2);
});

test('events are not held for the whole of a long advance', async () => {
  const { events } = await run(() => [], { ms: 60_000 });
  expect(events[0].heardAt).toBeLessThan(11_000);
});
