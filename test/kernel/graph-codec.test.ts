import { decodeGraph, encodeGraph } from '../../runtime/kernel/graph-codec.ts';

const copy = (value) => decodeGraph(encodeGraph(value));

test('every kind of plain data comes back the same', () => {
  const data = {
    numbers: [0, -0, 1.5, Number.NaN, Number.NEGATIVE_INFINITY, -(2n ** 63n)],
    others: [undefined, null, true, '', 'a\0\ud800z'],
    map: new Map([[{ key: 1 }, new Set([1, 'two'])]]),
    views: [Int8Array.of(-1), Float64Array.of(-0, 0.1), BigInt64Array.of(-5n)],
  };
  expect(copy(data)).toStrictEqual(data);
});

test('cycles, shared objects and shared buffers stay so', () => {
  const words = new Int32Array(4);
  const node = { words, tail: words.subarray(2) };
  node.self = node;
  const [first, second] = copy([node, node]);
  expect(first).toBe(second);
  expect(first.self).toBe(first);
  first.tail[0] = 7;
  expect([...first.words]).toEqual([0, 0, 7, 0]);
});

test('a long chain needs no recursion', () => {
  let chain = null;
  for (let i = 0; i < 100_000; i++) chain = { next: chain };
  let length = 0;
  for (let link = copy(chain); link; link = link.next) length++;
  expect(length).toBe(100_000);
});

test('what is not data is refused', () => {
  expect(() => encodeGraph({ run: () => 1 })).toThrow('A function is not plain data');
  expect(() => encodeGraph([Promise.resolve()])).toThrow('An instance of Promise is not plain data');
});
