/** The functions that 3D needs beyond `kernel/trigonometry.ts`, in versions that give the same bits on every host. */
export { default as acos } from '@stdlib/math-base-special-acos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as pow } from '@stdlib/math-base-special-pow';

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function clamp(value: number, low: number, high: number): number {
  return value > low ? Math.min(value, high) : low;
}
