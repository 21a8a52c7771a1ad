/** Pins what runtime/script/quickjs knows of one build's insides. */
import { compile, UNUSED_STACK } from '../../runtime/script/quickjs/binary.ts';
import { Sandbox } from '../../runtime/script/quickjs/sandbox.ts';
import { OPAQUE } from '../../runtime/script/quickjs/values.ts';
import { assets } from '../support/assets.ts';

async function boot() {
  const host = { call() {}, interrupt() {}, date: () => 0, utcOffsetMinutes: () => 0, outOfMemory() {} };
  const sandbox = await Sandbox.create(await compile(assets.read('script/quickjs.wasm')), 2 ** 24, host);
  sandbox.boot();
  return { sandbox, evaluate: (code) => sandbox.read(sandbox.evaluate(code, 'test.js')) };
}

test('values are read without running the guest', async () => {
  const { evaluate } = await boot();
  const read = ['7', '-1.5', 'NaN', 'true', 'null', 'undefined', '"é坦"', '"a".repeat(9000) + "b".repeat(9000)'].map(
    evaluate,
  );
  expect(read).toEqual([7, -1.5, Number.NaN, true, null, undefined, 'é坦', 'a'.repeat(9000) + 'b'.repeat(9000)]);
  for (const code of ['({ valueOf: () => 1 })', '[1]', '1n', '2n ** 99n', 'Symbol()'])
    expect(evaluate(code)).toBe(OPAQUE);
  for (const type of [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array]) {
    expect(evaluate(`${type.name}.of(1, -2, 3, 4).subarray(1, 3)`)).toEqual(type.of(-2, 3));
  }
});

test('memory is measured, and cycles are collected on demand', async () => {
  const { sandbox, evaluate } = await boot();
  const before = sandbox.bytesInUse;
  evaluate('var knot = { text: "x".repeat(1e6) }; knot.self = knot; knot = null');
  expect(sandbox.bytesInUse - before).toBeCloseTo(1e6, -4);
  sandbox.collect();
  expect(sandbox.bytesInUse - before).toBeCloseTo(0, -4);
});

test('the part of the stack that snapshots skip stays zero, even after an overflow', async () => {
  const { sandbox, evaluate } = await boot();
  expect(evaluate('const down = () => down() + 1; try { down(); } catch ({ message }) { message; }')).toBe(
    'stack overflow',
  );
  const { buffer, byteOffset: heapStart } = sandbox.shared;
  expect(heapStart - 5 * 2 ** 20).toBeLessThan(UNUSED_STACK.start);
  expect(new Int32Array(buffer.slice(UNUSED_STACK.start, UNUSED_STACK.end)).some(Boolean)).toBe(false);
});

test.each([100, 25_000])('a loop of %d rounds is counted in steps, two to a round', async (rounds) => {
  const { sandbox, evaluate } = await boot();
  evaluate(`for (let i = 0; i < ${rounds}; i++);`);
  expect(sandbox.takeSteps()).toBe(2 * rounds + 1);
});

test('Math.random can be seeded, and functions keep no text', async () => {
  const { sandbox, evaluate } = await boot();
  const drawn = [1, 2, 1].map((seed) => sandbox.seed(seed, 1) ?? evaluate('Math.random()'));
  expect(drawn[2]).toBe(drawn[0]);
  expect(drawn[1]).not.toBe(drawn[0]);
  expect(evaluate('String(() => "secret")')).not.toContain('secret');
});

test('rejections are reported until they are handled', async () => {
  const { sandbox, evaluate } = await boot();
  evaluate('Promise.reject(1); Promise.reject(2).catch(() => {}); Promise.reject(3); 0');
  expect(sandbox.takeRejections().map((reason) => sandbox.read(reason))).toEqual([1, 3]);
});
