/** 4x4 matrices, stored by rows, which multiply column vectors. A result may be written over an operand. */
import type { Quaternion } from './quaternion.ts';
import type { Vector } from './vector.ts';

export type Matrix = Float32Array;

/** Never write to it. */
export const IDENTITY: Matrix = identity();

/** A difference that is this small beside its operands is a rounding error: floats cannot come so close. */
const CANCELLATION = 2 ** -44;

const operand = identity();
const rows = new Float64Array(32);

export function identity(): Matrix {
  const m = new Float32Array(16);
  m[0] = m[5] = m[10] = m[15] = 1;
  return m;
}

export function isAffine(m: Matrix): boolean {
  return m[12] === 0 && m[13] === 0 && m[14] === 0 && m[15] === 1;
}

export function multiply(a: Matrix, b: Matrix, out: Matrix = new Float32Array(16)): Matrix {
  for (let row = 0; row < 16; row += 4) {
    for (let x = 0; x < 4; x++) {
      rows[row + x] = a[row] * b[x] + a[row + 1] * b[4 + x] + a[row + 2] * b[8 + x] + a[row + 3] * b[12 + x];
    }
  }
  for (let i = 0; i < 16; i++) out[i] = rows[i];
  return out;
}

export function postTranslate(m: Matrix, x: number, y: number, z: number): void {
  for (let row = 0; row < 16; row += 4) m[row + 3] += m[row] * x + m[row + 1] * y + m[row + 2] * z;
}

export function postScale(m: Matrix, x: number, y: number, z: number): void {
  for (let row = 0; row < 16; row += 4) {
    m[row] *= x;
    m[row + 1] *= y;
    m[row + 2] *= z;
  }
}

export function postRotate(m: Matrix, q: Quaternion): void {
  multiply(m, rotation(q[0], q[1], q[2], q[3], operand), m);
}

/** Sets the upper 3x3 elements of `out` to the rotation of a unit quaternion. */
export function rotation(x: number, y: number, z: number, w: number, out: Matrix): Matrix {
  out[0] = 1 - 2 * (y * y + z * z);
  out[1] = 2 * (x * y - z * w);
  out[2] = 2 * (x * z + y * w);
  out[4] = 2 * (x * y + z * w);
  out[5] = 1 - 2 * (x * x + z * z);
  out[6] = 2 * (y * z - x * w);
  out[8] = 2 * (x * z - y * w);
  out[9] = 2 * (y * z + x * w);
  out[10] = 1 - 2 * (x * x + y * y);
  return out;
}

export function transposed(m: Matrix): Matrix {
  return m.map((_, i) => m[(i & 3) * 4 + (i >> 2)]);
}

/** Gauss-Jordan elimination with row pivoting. Returns `null` if the matrix is singular. */
export function inverse(m: Matrix): Matrix | null {
  for (let i = 0; i < 16; i++) {
    rows[(i >> 2) * 8 + (i & 3)] = m[i];
    rows[(i >> 2) * 8 + (i & 3) + 4] = IDENTITY[i];
  }
  for (let column = 0; column < 4; column++) {
    const top = column * 8;
    let best = top;
    for (let row = top + 8; row < 32; row += 8) {
      if (Math.abs(rows[row + column]) > Math.abs(rows[best + column])) best = row;
    }
    const pivot = rows[best + column];
    if (pivot === 0) return null;
    for (let x = 0; x < 8; x++) {
      const value = rows[best + x] / pivot;
      rows[best + x] = rows[top + x];
      rows[top + x] = value;
    }
    for (let row = 0; row < 32; row += 8) {
      const factor = rows[row + column];
      if (row === top || factor === 0) continue;
      for (let x = 0; x < 8; x++) {
        const difference = rows[row + x] - factor * rows[top + x];
        rows[row + x] = Math.abs(difference) < CANCELLATION * Math.abs(rows[row + x]) ? 0 : difference;
      }
    }
  }
  const out = new Float32Array(16);
  // Adding zero turns -0 into 0.
  for (let i = 0; i < 16; i++) out[i] = rows[(i >> 2) * 8 + (i & 3) + 4] + 0;
  return out;
}

/** Of the upper 3x3 elements. It is negative for a transformation that mirrors. */
export function determinant(m: Matrix): number {
  return m[0] * (m[5] * m[10] - m[6] * m[9]) + m[1] * (m[6] * m[8] - m[4] * m[10]) + m[2] * (m[4] * m[9] - m[5] * m[8]);
}

/** Sets the upper 3x3 elements of `out`, which must not be `m`, to the inverse transpose that transforms normals. */
export function normalMatrix(m: Matrix, out: Matrix): Matrix {
  const scale = 1 / (determinant(m) || 1);
  for (let row = 0; row < 3; row++) {
    const a = ((row + 1) % 3) * 4;
    const b = ((row + 2) % 3) * 4;
    out[row * 4] = (m[a + 1] * m[b + 2] - m[a + 2] * m[b + 1]) * scale;
    out[row * 4 + 1] = (m[a + 2] * m[b] - m[a] * m[b + 2]) * scale;
    out[row * 4 + 2] = (m[a] * m[b + 1] - m[a + 1] * m[b]) * scale;
  }
  return out;
}

/** One component of the product with a vector. */
export function rowTimes(m: Matrix, row: number, x: number, y: number, z: number, w: number): number {
  return m[row * 4] * x + m[row * 4 + 1] * y + m[row * 4 + 2] * z + m[row * 4 + 3] * w;
}

/** Transforms a point, and divides by its W. */
export function transformPoint(m: Matrix, [x, y, z]: Vector): Vector {
  const w = rowTimes(m, 3, x, y, z, 1);
  return [rowTimes(m, 0, x, y, z, 1) / w, rowTimes(m, 1, x, y, z, 1) / w, rowTimes(m, 2, x, y, z, 1) / w];
}

export function transformDirection(m: Matrix, [x, y, z]: Vector): Vector {
  return [rowTimes(m, 0, x, y, z, 0), rowTimes(m, 1, x, y, z, 0), rowTimes(m, 2, x, y, z, 0)];
}
