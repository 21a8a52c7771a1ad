import { spendOnElements } from '../../jvm/binding/helpers.ts';
import { checkArgument, checkRange } from '../cldc/checks.ts';
import type { IndexBuffer } from './IndexBuffer.ts';
import { sceneClass } from './kinds.ts';
import { MAX_VERTICES } from './limits.ts';
import { allocate, checkIndex, checkLength } from './members.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    TriangleStripArray: TriangleStripArray;
  }
}

export type TriangleStripArray = IndexBuffer;

function totalOf(stripLengths: Int32Array): number {
  checkArgument(stripLengths.length > 0, 'There are no triangle strips');
  checkArgument(
    stripLengths.every((length) => length >= 3),
    'A triangle strip has fewer than three vertices',
  );
  return stripLengths.reduce((total, length) => total + length, 0);
}

function listTriangles(
  self: IndexBuffer,
  stripLengths: Int32Array,
  total: number,
  indexAt: (i: number) => number,
): void {
  const triangles = allocate(Uint16Array, 3 * (total - 2 * stripLengths.length));
  let start = 0;
  let to = 0;
  for (const length of stripLengths) {
    for (let i = 0; i < length - 2; i++) {
      // Every other triangle has its first two corners swapped, to keep the strip's winding.
      triangles[to++] = indexAt(start + i + (i & 1));
      triangles[to++] = indexAt(start + i + 1 - (i & 1));
      triangles[to++] = indexAt(start + i + 2);
    }
    start += length;
  }
  spendOnElements(to);
  self.triangles = triangles;
  self.verticesNeeded = triangles.reduce((greatest, index) => Math.max(greatest, index), 0) + 1;
}

export const triangleStripArrayClass = sceneClass<IndexBuffer>('TriangleStripArray', {
  extends: 'IndexBuffer',
}).methods({
  'new(int firstIndex, int[] stripLengths)': (self, first, stripLengths) => {
    const total = totalOf(stripLengths);
    checkRange(MAX_VERTICES, first, total);
    listTriangles(self, stripLengths, total, (i) => first + i);
  },
  'new(int[] indices, int[] stripLengths)': (self, indices, stripLengths) => {
    const total = totalOf(stripLengths);
    checkLength(indices, total);
    listTriangles(self, stripLengths, total, (i) => checkIndex(indices[i], MAX_VERTICES + 1));
  },
});
