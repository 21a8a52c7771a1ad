import { cos, sin } from '../../kernel/trigonometry.ts';
import { acos, clamp, RADIANS_PER_DEGREE } from './functions.ts';
import { cross, dot, lengthOf, normalized, scaled, type Vector } from './vector.ts';

export type Quaternion = readonly [x: number, y: number, z: number, w: number];

export const NO_ROTATION: Quaternion = [0, 0, 0, 1];

/** Below this, a sine is too small to divide by. */
const TINY = 1e-6;

export function rotationAbout(axis: Vector, degrees: number): Quaternion {
  return quaternionExp(scaled(normalized(axis), (degrees * RADIANS_PER_DEGREE) / 2));
}

/** The angle in degrees and the axis of a unit quaternion. */
export function angleAndAxis(q: Quaternion): [degrees: number, ...Vector] {
  const axis: Vector = [q[0], q[1], q[2]];
  if (lengthOf(axis) === 0) return [0, 0, 0, 1];
  return [(2 * acos(clamp(q[3], -1, 1))) / RADIANS_PER_DEGREE, ...normalized(axis)];
}

/** The shortest rotation from one unit vector to another. Between opposites it is a half turn about `fallbackAxis`. */
export function rotationBetween(from: Vector, to: Vector, fallbackAxis: Vector): Quaternion {
  const w = 1 + dot(from, to);
  return w < TINY * TINY ? [...fallbackAxis, 0] : unit([...cross(from, to), w]);
}

/** The zero quaternion gives no rotation. */
export function unit(q: ArrayLike<number>): Quaternion {
  const length = Math.sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
  return length > 0 ? [q[0] / length, q[1] / length, q[2] / length, q[3] / length] : NO_ROTATION;
}

export function product(a: Quaternion, b: Quaternion): Quaternion {
  return [
    a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
    a[3] * b[1] + a[1] * b[3] + a[2] * b[0] - a[0] * b[2],
    a[3] * b[2] + a[2] * b[3] + a[0] * b[1] - a[1] * b[0],
    a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
  ];
}

export function conjugate(q: Quaternion): Quaternion {
  return [-q[0], -q[1], -q[2], q[3]];
}

export function rotated(vector: Vector, q: Quaternion): Vector {
  const [x, y, z] = product(product(q, [...vector, 0]), conjugate(q));
  return [x, y, z];
}

export function quaternionLog(q: Quaternion): Vector {
  return scaled(normalized([q[0], q[1], q[2]]), acos(clamp(q[3], -1, 1)));
}

export function quaternionExp(vector: Vector): Quaternion {
  const angle = lengthOf(vector);
  return angle === 0 ? NO_ROTATION : [...scaled(vector, sin(angle) / angle), cos(angle)];
}

/** Follows the great circle from `a` to `b`, even where the other way round is the shorter rotation. */
export function slerp(s: number, a: Quaternion, b: Quaternion): Quaternion {
  const angle = acos(clamp(a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3], -1, 1));
  const sine = sin(angle);
  const p = sine < TINY ? 1 - s : sin((1 - s) * angle) / sine;
  const q = sine < TINY ? s : sin(s * angle) / sine;
  return [a[0] * p + b[0] * q, a[1] * p + b[1] * q, a[2] * p + b[2] * q, a[3] * p + b[3] * q];
}
