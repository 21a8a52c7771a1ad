import { spendOnElements } from '../../jvm/binding/helpers.ts';
import { checkRange } from '../cldc/checks.ts';
import { sceneClass } from './kinds.ts';
import { MAX_VERTICES } from './limits.ts';
import { allocate, checkBetween, checkLength, checkState } from './members.ts';
import type { Object3D } from './Object3D.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    VertexArray: VertexArray;
  }
}

type Components = Int8Array | Int16Array;

export interface VertexArray extends Object3D {
  values: Components;
  vertexCount: number;
  components: number;
  /** Counts the changes, so that what is derived from the values can be kept until the next. */
  version: number;
}

/** The values of some vertices, which are to be copied to or from a suite's array. */
function rangeOf(self: VertexArray, first: number, count: number, array: Components): Components {
  const size = self.values.BYTES_PER_ELEMENT;
  checkState(array.BYTES_PER_ELEMENT === size, `The vertex array has components of ${size * 8} bits`);
  checkLength(array, checkBetween('number of vertices', count, 0, Infinity) * self.components);
  checkRange(self.vertexCount, first, count);
  spendOnElements(count * self.components);
  return self.values.subarray(first * self.components, (first + count) * self.components);
}

function set(self: VertexArray, first: number, count: number, array: Components): void {
  const range = rangeOf(self, first, count, array);
  range.set(array.subarray(0, range.length));
  self.version++;
}

function get(self: VertexArray, first: number, count: number, array: Components): void {
  array.set(rangeOf(self, first, count, array));
}

export const vertexArrayClass = sceneClass<VertexArray>('VertexArray', { extends: 'Object3D' })
  .state({ values: null, vertexCount: 0, components: 0, version: 0 })
  .methods({
    'new(int numVertices, int numComponents, int componentSize)': (self, vertexCount, components, size) => {
      self.vertexCount = checkBetween('number of vertices', vertexCount, 1, MAX_VERTICES);
      self.components = checkBetween('number of components', components, 2, 4);
      const type = checkBetween('component size', size, 1, 2) === 1 ? Int8Array : Int16Array;
      self.values = allocate<Components>(type, vertexCount * components);
    },
    'void set(int firstVertex, int numVertices, short[] values)': set,
    'void set(int firstVertex, int numVertices, byte[] values)': set,
    'void get(int firstVertex, int numVertices, short[] values)': get,
    'void get(int firstVertex, int numVertices, byte[] values)': get,
    'int getVertexCount()': (self) => self.vertexCount,
    'int getComponentCount()': (self) => self.components,
    'int getComponentType()': (self) => self.values.BYTES_PER_ELEMENT,
  });
