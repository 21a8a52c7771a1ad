/** The rasteriser's form of each vertex array. It is derived from the array, so it is in no snapshot and has no price. */
import type { VertexArray } from '../VertexArray.ts';

interface Derived {
  version: number;
  readonly floats: Float32Array;
}

/** Keeps what `fill` derives from an array until the array changes. */
function derivation(
  lengthOf: (vertices: number) => number,
  fill: (array: VertexArray, floats: Float32Array) => void,
): (array: VertexArray) => Float32Array {
  const cache = new WeakMap<VertexArray, Derived>();
  return (array) => {
    let derived = cache.get(array);
    if (!derived) {
      derived = { version: -1, floats: new Float32Array(lengthOf(array.vertexCount)) };
      cache.set(array, derived);
    }
    if (derived.version !== array.version) fill(array, derived.floats);
    derived.version = array.version;
    return derived.floats;
  };
}

/** Three for each vertex, before scale and bias. */
export const coordinatesOf = derivation(
  (vertices) => vertices * 3,
  ({ values, vertexCount, components }, floats) => {
    for (let vertex = 0; vertex < vertexCount; vertex++) {
      for (let i = 0; i < components; i++) floats[vertex * 3 + i] = values[vertex * components + i];
    }
  },
);

/** The least integer stands for -1 and the greatest for 1, so zero lies half a step below the integer 0. */
export const normalsOf = derivation(
  (vertices) => vertices * 3,
  ({ values }, floats) => {
    for (let i = 0; i < values.length; i++) floats[i] = values[i] + 0.5;
  },
);

export const colorsOf = derivation(
  (vertices) => vertices * 4,
  ({ values, vertexCount, components }, floats) => {
    for (let vertex = 0; vertex < vertexCount; vertex++) {
      for (let i = 0; i < 4; i++) floats[vertex * 4 + i] = i < components ? values[vertex * components + i] & 255 : 255;
    }
  },
);

/** The least and then the greatest X, Y and Z. */
export const boundsOf = derivation(
  () => 6,
  ({ values }, bounds) => {
    bounds.fill(Infinity, 0, 3).fill(-Infinity, 3);
    for (let i = 0; i < values.length; i++) {
      bounds[i % 3] = Math.min(bounds[i % 3], values[i]);
      bounds[(i % 3) + 3] = Math.max(bounds[(i % 3) + 3], values[i]);
    }
  },
);
