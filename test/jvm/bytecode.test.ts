import fc from 'fast-check';
import { Handset } from '../../runtime/index.ts';
import { assets } from '../support/assets.ts';
import { ClassWriter, u2 } from '../support/class-writer.ts';
import { zipOf } from '../support/suite-files.ts';

const OP = { aconstNull: 0x01, iconst0: 0x03, iconst1: 0x04, lconst0: 0x09, fconst0: 0x0b, ldcW: 0x13, ldc2W: 0x14 };
Object.assign(OP, { iload1: 0x1b, aload0: 0x2a, aload1: 0x2b, iastore: 0x4f, istore1: 0x3c, pop: 0x57, dup: 0x59 });
Object.assign(OP, {
  iadd: 0x60,
  iinc: 0x84,
  ifeq: 0x99,
  ifne: 0x9a,
  goto: 0xa7,
  ret: 0xa9,
  ireturn: 0xac,
  return: 0xb1,
});
Object.assign(OP, { getfield: 0xb4, putfield: 0xb5, invokevirtual: 0xb6, invokespecial: 0xb7, invokestatic: 0xb8 });
Object.assign(OP, { new: 0xbb, athrow: 0xbf });

const MANIFEST = 'MIDlet-Name: T\nMIDlet-Vendor: T\nMIDlet-Version: 1.0\nMIDlet-1: T,,Main\n';

/** Runs a MIDlet whose `startApp` is the code that `write` returns. */
async function run(write, files = {}) {
  const main = new ClassWriter('Main', 'javax/microedition/midlet/MIDlet');
  main.method('startApp', '()V', write(main), { access: 1 });
  const handset = await Handset.open({ assets });
  const jar = zipOf({ 'META-INF/MANIFEST.MF': MANIFEST, 'Main.class': main.bytes, ...files });
  await handset.install([{ name: 't.jar', bytes: jar }]);
  let output = '';
  handset.subscribe((event) => {
    if (event.kind === 'output') output += event.text;
  });
  await handset.launch(handset.suites[0].id);
  await handset.advance(100, { stopAtEnd: true });
  const [failure] = handset.report().uncaught;
  return { lines: output.split('\n').slice(0, -1), thrown: failure?.exception, failure, endedAt: handset.now };
}

describe('a method whose types do not agree is refused when it is called', () => {
  test.each([
    ['an empty stack', [OP.pop, OP.return]],
    ['a reference used as an int', [OP.aconstNull, OP.iconst0, OP.iadd, OP.return]],
    ['a float used as an int', [OP.fconst0, OP.istore1, OP.return]],
    ['an int used as a reference', [OP.iconst0, OP.istore1, OP.aload1, OP.return]],
    ['a local that one path leaves unset', [OP.iconst0, OP.ifeq, 0, 5, OP.iconst0, OP.istore1, OP.iload1, OP.return]],
    ['paths that meet with different stacks', [OP.iconst0, OP.ifeq, 0, 4, OP.iconst0, OP.return]],
    ['half of a long', [OP.lconst0, OP.pop, OP.return]],
    ['the wrong kind of return', [OP.iconst0, OP.ireturn]],
    ['a jump into an instruction', [OP.goto, 0, 1]],
    ['code that runs off its end', [OP.iconst0]],
    ['a return from no subroutine', [OP.ret, 1]],
    ['a local that does not exist', [OP.iconst0, 0x36, 200, OP.return]],
    ['an opcode that does not exist', [0xca, 0, 0, 0, 0]],
  ])('%s', async (_, code) => {
    const result = await run((main) => {
      main.method('bad', '()V', code);
      return [...main.print([OP.iconst1], 'I'), OP.invokestatic, ...main.methodRef('Main', 'bad', '()V'), OP.return];
    });
    expect(result).toMatchObject({ lines: ['1'], thrown: 'java.lang.VerifyError' });
  });
});

test('an object of the wrong class ends the suite, and nothing more', async () => {
  const asArray = await run(() => [OP.aload0, OP.iconst0, OP.iconst1, OP.iastore, OP.return]);
  expect(asArray.thrown).toBe('java.lang.ArrayIndexOutOfBoundsException');
  expect((await run(() => [OP.aload0, OP.athrow])).thrown).toBe('java.lang.VerifyError');
  const asVector = await run((main) => [
    ...[OP.aload0, OP.invokevirtual, ...main.methodRef('java/util/Vector', 'size', '()I'), OP.return],
  ]);
  expect(asVector.thrown).toBe('java.lang.InternalError');
});

test.each([
  ['fcmpl', 0x95, 0x86, 0x6e, -1],
  ['fcmpg', 0x96, 0x86, 0x6e, 1],
  ['dcmpl', 0x97, 0x87, 0x6f, -1],
  ['dcmpg', 0x98, 0x87, 0x6f, 1],
])('every branch on the result of %s allows for NaN', async (_, compare, fromInt, divide, unordered) => {
  // In the order of the opcodes, from `ifeq`.
  const branches = [(r) => r === 0, (r) => r !== 0, (r) => r < 0, (r) => r >= 0, (r) => r > 0, (r) => r <= 0];
  const [zero, one] = [OP.iconst0, OP.iconst1].map((constant) => [constant, fromInt]);
  const operands = [
    [[zero, one], -1],
    [[one, one], 0],
    [[one, zero], 1],
    [[zero, zero, divide, one], unordered],
  ];
  const { lines } = await run((main) => {
    const isTaken = (code, index) => [code, compare, OP.ifeq + index, u2(7), OP.iconst0, OP.goto, u2(4), OP.iconst1];
    const prints = operands.map(([code]) => branches.map((_, index) => main.print(isTaken(code, index), 'Z')));
    return [prints, OP.return].flat(9);
  });
  expect(lines).toEqual(operands.flatMap(([, result]) => branches.map((holds) => `${holds(result)}`)));
});

test('a small method that is pasted into a loop takes the time of a call, and is in the stack trace', async () => {
  const [IALOAD, ILOAD0, ASTORE2, ALOAD2, NEWARRAY, INT] = [0x2e, 0x1a, 0x4d, 0x2c, 0xbc, 10];
  const readPastTheEnd = (padding) =>
    run((main) => {
      // Code that is never reached makes the method too long to paste.
      main.method('at', '(I[I)I', [OP.aload1, ILOAD0, IALOAD, OP.ireturn, ...new Array(padding).fill(0)]);
      const read = [OP.iload1, ALOAD2, OP.invokestatic, main.methodRef('Main', 'at', '(I[I)I'), OP.pop];
      const turn = [read, read, read, OP.iinc, 1, 1].flat(9);
      const array = [OP.ldcW, main.int(50_000), NEWARRAY, INT, ASTORE2];
      return [array, OP.iconst0, OP.istore1, turn, OP.goto, u2(-turn.length)].flat(9);
    });
  const [pasted, called] = [await readPastTheEnd(0), await readPastTheEnd(200)];
  expect(pasted.failure).toMatchObject({ message: '50000', stack: ['Main.at', 'Main.startApp'] });
  expect(pasted.endedAt).toBe(called.endedAt);
});

test('a base case that is pasted into its method takes the time of a call', async () => {
  const [NOP, ILOAD0, ISTORE0] = [0x00, 0x1a, 0x3b];
  const recurse = (opening) =>
    run((main) => {
      const call = [OP.invokestatic, main.methodRef('Main', 'branch', '(I)V')];
      const baseCase = [opening, ILOAD0, OP.ifne, u2(4), OP.return];
      main.method('branch', '(I)V', [baseCase, OP.iinc, 0, 0xff, ILOAD0, call, ILOAD0, call, OP.return].flat(9));
      return [OP.ldcW, main.int(12), call, OP.aconstNull, OP.athrow].flat(9);
    });
  // A store in front of the test keeps it from being pasted.
  const [pasted, called] = [await recurse([NOP, NOP]), await recurse([ILOAD0, ISTORE0])];
  expect(pasted.thrown).toBe('java.lang.NullPointerException');
  expect(pasted.endedAt).toBe(called.endedAt);
});

test('a damaged class is an error only where it is used', async () => {
  const result = await run((main) => [...main.print([OP.iconst1], 'I'), OP.new, ...main.class('Cut'), OP.return], {
    'Cut.class': new ClassWriter('Cut').bytes.slice(0, 40),
  });
  expect(result).toMatchObject({ lines: ['1'], thrown: 'java.lang.ClassFormatError' });
});

test('classes that extend each other are refused', async () => {
  const files = { 'A.class': new ClassWriter('A', 'B').bytes, 'B.class': new ClassWriter('B', 'A').bytes };
  expect((await run((main) => [OP.new, ...main.class('A'), OP.return], files)).thrown).toBe(
    'java.lang.ClassCircularityError',
  );
});

test.each(['__proto__', 'constructor', 'peer', 'javaClass', 'mark', 'a\'"`}*/\n+throw 1'])(
  'the name %j is only a name',
  async (name) => {
    const result = await run((main) => {
      main.field(name, 'I');
      const field = main.fieldRef('Main', name, 'I');
      main.method(name, '()I', [OP.aload0, OP.getfield, ...field, OP.ireturn], { access: 1 });
      const call = [OP.aload0, OP.invokevirtual, ...main.methodRef('Main', name, '()I')];
      const text = main.print([OP.ldcW, ...main.string(name)], 'Ljava/lang/String;');
      return [
        ...main.print(call, 'I'),
        OP.aload0,
        OP.iconst1,
        OP.putfield,
        ...field,
        ...main.print(call, 'I'),
        ...text,
        OP.return,
      ];
    });
    expect(result).toMatchObject({ lines: ['0', '1', ...name.split('\n')], thrown: undefined });
  },
);

test('branches nested thousands deep still compile', async () => {
  const depth = 3000;
  const test = (i) => [OP.iload1, OP.ifne, ...u2((depth - i) * 4 - 1 + (depth - i - 1) * 3)];
  const nest = Array.from({ length: depth }, (_, i) => test(i)).flat();
  const unwinding = Array.from({ length: depth }, () => [OP.iinc, 1, 1]).flat();
  const result = await run((main) => [
    OP.iconst0,
    OP.istore1,
    ...nest,
    ...unwinding,
    ...main.print([OP.iload1], 'I'),
    OP.return,
  ]);
  expect(result).toMatchObject({ lines: [`${depth}`], thrown: undefined });
});

describe('generated arithmetic', () => {
  const BITS = { I: 32, J: 64 };
  const count = (value, type) => value & BigInt(BITS[type] - 1);
  /** Each has the opcode of its int form; the long form is the next. */
  const BINARY = [
    [0x60, (a, b) => a + b],
    [0x64, (a, b) => a - b],
    [0x68, (a, b) => a * b],
    [0x6c, (a, b) => a / b],
    [0x70, (a, b) => a % b],
    [0x7e, (a, b) => a & b],
    [0x80, (a, b) => a | b],
    [0x82, (a, b) => a ^ b],
  ];
  const SHIFTS = [
    [0x78, (a, b, type) => a << count(b, type)],
    [0x7a, (a, b, type) => a >> count(b, type)],
    [0x7c, (a, b, type) => BigInt.asUintN(BITS[type], a) >> count(b, type)],
  ];
  const edge = (bits) =>
    fc.tuple(fc.integer({ min: 0, max: bits - 1 }), fc.integer({ min: -2, max: 2 }), fc.constantFrom(1n, -1n));
  const value = (bits) =>
    fc
      .oneof(
        fc.bigInt(-(1n << 63n), 1n << 63n),
        edge(bits).map(([power, offset, sign]) => sign * (1n << BigInt(power)) + BigInt(offset)),
      )
      .map((number) => BigInt.asIntN(bits, number));

  /** An expression is its code and its value by BigInt, which is `null` where it divides by zero. */
  function apply(type, opcode, compute, ...operands) {
    const values = operands.map((operand) => operand.value);
    const isDefined = !values.includes(null) && !(opcode >= 0x6c && opcode <= 0x71 && values[1] === 0n);
    return {
      code: (main) => [...operands.flatMap(({ code }) => code(main)), opcode],
      value: isDefined ? BigInt.asIntN(BITS[type], compute(...values, type)) : null,
    };
  }

  const expressions = fc.letrec((tie) => {
    const common = (type, offset) => [
      value(BITS[type]).map((number) => ({
        code: (main) => (offset ? [OP.ldc2W, ...main.long(number)] : [OP.ldcW, ...main.int(Number(number))]),
        value: number,
      })),
      ...[
        [BINARY, type],
        [BINARY, type],
        [SHIFTS, 'I'],
      ].map(([table, second]) =>
        fc
          .tuple(fc.constantFrom(...table), tie(type), tie(second))
          .map(([[opcode, compute], a, b]) => apply(type, opcode + offset, compute, a, b)),
      ),
      tie(type).map((a) => apply(type, 0x74 + offset, (number) => -number, a)),
    ];
    const options = { maxDepth: 4, depthIdentifier: 'expression', depthSize: 'max' };
    return {
      I: fc.oneof(
        options,
        ...common('I', 0),
        tie('J').map((a) => apply('I', 0x88, (number) => number, a)),
        tie('I').map((a) => apply('I', 0x91, (number) => BigInt.asIntN(8, number), a)),
        tie('I').map((a) => apply('I', 0x92, (number) => BigInt.asUintN(16, number), a)),
        fc.tuple(tie('J'), tie('J')).map(([a, b]) => apply('I', 0x94, (x, y) => (x < y ? -1n : x > y ? 1n : 0n), a, b)),
      ),
      J: fc.oneof(
        options,
        ...common('J', 1),
        tie('I').map((a) => apply('J', 0x85, (number) => number, a)),
      ),
    };
  });

  test.each(['I', 'J'])('of type %s agrees with BigInt', async (type) => {
    const program = fc.array(
      expressions[type].filter(({ value }) => value !== null),
      { minLength: 40, maxLength: 40 },
    );
    const agrees = fc.asyncProperty(program, async (list) => {
      const result = await run((main) => [...list.flatMap(({ code }) => main.print(code(main), type)), OP.return]);
      expect(result).toMatchObject({ lines: list.map(({ value }) => `${value}`), thrown: undefined });
    });
    await fc.assert(agrees, { numRuns: 40, seed: 2007 });
  });
});

test('finding a string in a Hashtable takes as long as finding a copy of it', async () => {
  const [ALOAD2, ASTORE1, ASTORE2, ALOAD3, ASTORE3] = [0x2c, 0x4c, 0x4d, 0x2d, 0x4e];
  const lookUpWith = (loadKey) =>
    run((main) => {
      const [OBJECT, TABLE, STRING] = ['Ljava/lang/Object;', 'java/util/Hashtable', 'java/lang/String'];
      const construct = (name, args, types) => [
        [OP.new, main.class(name), OP.dup, args],
        [OP.invokespecial, main.methodRef(name, '<init>', `(${types})V`)],
      ];
      const call = (name, types) => [OP.invokevirtual, main.methodRef(TABLE, name, `(${types})${OBJECT}`), OP.pop];
      const put = (key) => [OP.aload1, key, OP.aload0, call('put', OBJECT + OBJECT)];
      const setUp = [
        [construct(TABLE, [], ''), ASTORE1, OP.ldcW, main.string('sprite A'), ASTORE2],
        [construct(STRING, ALOAD2, `L${STRING};`), ASTORE3],
        // These three share a bucket, and the first is the last in its chain.
        [put(ALOAD2), put([OP.ldcW, main.string('sprite L')]), put([OP.ldcW, main.string('sprite W')])],
      ];
      const turn = [OP.aload1, loadKey, call('get', OBJECT), put(loadKey)];
      return [setUp, new Array(200).fill(turn), OP.aconstNull, OP.athrow].flat(9);
    });
  const [same, copy] = [await lookUpWith(ALOAD2), await lookUpWith(ALOAD3)];
  expect(same.thrown).toBe('java.lang.NullPointerException');
  expect(same.endedAt).toBe(copy.endedAt);
});
