import {
  IDENTITY,
  type Matrix,
  multiply,
  postRotate,
  postScale,
  postTranslate,
  rowTimes,
  transposed,
} from '../../graphics/3d/matrix.ts';
import { type Quaternion, rotationAbout, unit } from '../../graphics/3d/quaternion.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { COSTS } from '../../kernel/costs.ts';
import { checkArgument } from '../cldc/checks.ts';
import { PACKAGE } from './kinds.ts';
import { allocate, checkLength, copyOut } from './members.ts';
import { checkedInverse } from './scene/coordinates.ts';

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    Transform: Transform;
  }
}

export interface Transform extends JavaObject {
  matrix: Matrix;
}

/** Copies a matrix for an object's state, into the one that the object has if it has one. */
export function storedMatrix(source: Matrix, existing: Matrix | null = null): Matrix {
  const matrix = existing ?? allocate(Float32Array, 16);
  matrix.set(source);
  return matrix;
}

export function checkedRotation(degrees: number, x: number, y: number, z: number): Quaternion {
  checkArgument(degrees === 0 || x !== 0 || y !== 0 || z !== 0, 'The axis of a rotation is zero');
  return rotationAbout([x, y, z], degrees);
}

/** Transforms groups of four numbers in place. */
function transformVectors(m: Matrix, vectors: Float32Array): void {
  currentMachine().clock.spend((vectors.length / 4) * COSTS.vertex);
  for (let at = 0; at < vectors.length; at += 4) {
    const [x, y, z, w] = [vectors[at], vectors[at + 1], vectors[at + 2], vectors[at + 3]];
    for (let row = 0; row < 4; row++) vectors[at + row] = rowTimes(m, row, x, y, z, w);
  }
}

export const transformClass = javaClass<Transform>(`${PACKAGE}/Transform`, { ownsArrays: true })
  .state({ matrix: null })
  .methods({
    'new()': (self) => {
      self.matrix = storedMatrix(IDENTITY);
    },
    'new(Transform transform)': (self, other) => {
      self.matrix = storedMatrix(other.matrix);
    },
    'void setIdentity()': ({ matrix }) => matrix.set(IDENTITY),
    'void set(Transform transform)': ({ matrix }, other) => matrix.set(other.matrix),
    'void set(float[] matrix)': ({ matrix }, elements) => {
      checkLength(elements, 16);
      for (let i = 0; i < 16; i++) matrix[i] = elements[i];
    },
    'void get(float[] matrix)': ({ matrix }, elements) => copyOut(matrix, elements),
    'void invert()': ({ matrix }) => matrix.set(checkedInverse(matrix)),
    'void transpose()': ({ matrix }) => matrix.set(transposed(matrix)),
    'void postMultiply(Transform transform)': ({ matrix }, other) => multiply(matrix, other.matrix, matrix),
    'void postScale(float sx, float sy, float sz)': ({ matrix }, x, y, z) => postScale(matrix, x, y, z),
    'void postRotate(float angle, float ax, float ay, float az)': ({ matrix }, degrees, x, y, z) =>
      postRotate(matrix, checkedRotation(degrees, x, y, z)),
    'void postRotateQuat(float qx, float qy, float qz, float qw)': ({ matrix }, x, y, z, w) => {
      checkArgument(x !== 0 || y !== 0 || z !== 0 || w !== 0, 'The quaternion is zero');
      postRotate(matrix, unit([x, y, z, w]));
    },
    'void postTranslate(float tx, float ty, float tz)': ({ matrix }, x, y, z) => postTranslate(matrix, x, y, z),
    'void transform(VertexArray in, float[] out, boolean W)': (
      { matrix },
      { values, vertexCount, components },
      out,
      hasW,
    ) => {
      checkArgument(components < 4, 'The vertex array has four components');
      checkLength(out, vertexCount * 4);
      for (let vertex = 0; vertex < vertexCount; vertex++) {
        for (let i = 0; i < 3; i++) out[vertex * 4 + i] = i < components ? values[vertex * components + i] : 0;
        out[vertex * 4 + 3] = Number(hasW);
      }
      transformVectors(matrix, out.subarray(0, vertexCount * 4));
    },
    'void transform(float[] vectors)': ({ matrix }, vectors) => {
      checkArgument(vectors.length % 4 === 0, "The array's length is not a multiple of four");
      transformVectors(matrix, vectors);
    },
  });
