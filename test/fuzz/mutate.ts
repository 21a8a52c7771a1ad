/** Seeded ways to corrupt a file. */

/** `below(n)` gives a whole number from 0 up to n. The generator is SplitMix32. */
export function randomFrom(seed) {
  let state = seed | 0;
  const below = (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * limit);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

const EDGES = [[0], [1], [0x7f], [0x80], [0xff], [0, 0], [0xff, 0xff], [0x7f, 0xff], [0, 0, 0, 0]];
EDGES.push([0xff, 0xff, 0xff, 0xff], [0x7f, 0xff, 0xff, 0xff], [0xff, 0xff, 0xff, 0x7f]);

const overwrite = (bytes, at, piece) =>
  Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + piece.length)], bytes.length);
const insert = (bytes, at, piece) => Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at)]);
const pieceOf = (bytes, { below }) => bytes.subarray(below(bytes.length)).subarray(0, 1 + below(32));

/** These keep every offset, so that a parser gets past the damage and the next stage meets it. */
const IN_PLACE = [
  (bytes, at, { below }) => overwrite(bytes, at, Uint8Array.of(bytes[at] ^ (1 << below(8)))),
  (bytes, at, { below }) => overwrite(bytes, at, Uint8Array.of(below(256))),
  (bytes, at, { below }) => overwrite(bytes, at, Uint8Array.of(bytes[at] + below(9) - 4)),
  (bytes, at, { pick }) => overwrite(bytes, at, Uint8Array.from(pick(EDGES))),
  (bytes, at, random) => overwrite(bytes, at, pieceOf(bytes, random).subarray(0, 3)),
];
const RESIZING = [
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, { below }) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 1 + below(16))]),
  (bytes, at, random) => insert(bytes, at, pieceOf(bytes, random)),
  (bytes, at, random) => insert(bytes, at, Buffer.concat(Array(random.below(500)).fill(pieceOf(bytes, random)))),
];

export function mutateBytes(original, random) {
  const { below, pick } = random;
  let bytes = original;
  for (let left = 1 + below(1 + below(4)); left > 0; left--) {
    // Headers and directories, which lie at the ends, decide the most.
    const near = below(Math.min(64, bytes.length));
    const at = pick([near, Math.max(0, bytes.length - 1 - near), ...Array(6).fill(below(bytes.length))]);
    bytes = pick(below(5) === 0 ? RESIZING : IN_PLACE)(bytes, at, random);
  }
  return new Uint8Array(bytes);
}

const ODD_VALUES = [null, true, 0, -1, 1, 0.5, 255, 65_536, 2 ** 31, 2 ** 53, 1e300, -1e300, [], {}, [[]], [null]];
ODD_VALUES.push('', '__proto__', 'constructor', '../..', '\0', '\ud800', 'x'.repeat(70_000));

/** Replaces, copies over or drops a few values, at any depth. */
export function mutateJson(original, { below, pick }) {
  const root = JSON.parse(JSON.stringify(original));
  for (let left = 1 + below(3); left > 0; left--) {
    let holder = root;
    let key = pick(Object.keys(holder));
    while (typeof holder[key] === 'object' && Object.keys(holder[key] ?? {}).length > 0 && below(8) > 0) {
      holder = holder[key];
      key = pick(Object.keys(holder));
    }
    const value = pick([undefined, holder[pick(Object.keys(holder))], pick(ODD_VALUES), pick(ODD_VALUES)]);
    if (key !== undefined) holder[key] = value === undefined ? undefined : JSON.parse(JSON.stringify(value));
  }
  return root;
}
