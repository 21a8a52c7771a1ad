import { Bits } from '../bits.ts';
import { MAX_SEQUENCE_BYTES } from './sequence.ts';

/** A byte, or the subtrees that the bits 0 and 1 choose. */
type Tree = number | readonly [Tree, Tree];

/** A tree with a leaf for each value of a byte has this many branches. */
const MAX_BRANCHES = 255;

/**
 * Expands a compressed sequence: its expanded length in 32 bits, the tree, and then a code for each byte. In the tree,
 * a 1 is followed by two subtrees and a 0 by a byte. Truncated data is expanded as far as it goes.
 * Returns `undefined` if the result would be too long for a sequence.
 */
export function expandHuffman(data: Uint8Array): Uint8Array | undefined {
  const bits = new Bits(data);
  // A code takes at least one bit, which bounds what a false length can allocate.
  const size = Math.min(bits.read(32) >>> 0, 8 * data.length);
  if (size > MAX_SEQUENCE_BYTES) return undefined;
  const expanded = new Uint8Array(size);
  let branches = 0;
  const readTree = (): Tree => (bits.read(1) && ++branches <= MAX_BRANCHES ? [readTree(), readTree()] : bits.read(8));
  const root = readTree();
  for (let length = 0; length < expanded.length; length++) {
    let tree = root;
    while (typeof tree !== 'number') tree = tree[bits.read(1)];
    if (bits.overrun || branches > MAX_BRANCHES) return expanded.subarray(0, length);
    expanded[length] = tree;
  }
  return expanded;
}
