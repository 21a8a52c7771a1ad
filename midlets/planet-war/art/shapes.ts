import { Bitmap } from '../../studio/bitmap.ts';
import { noise } from '../../studio/noise.ts';

export const TURN = 2 * Math.PI;

/** Gives a colour from the offset of a pixel's middle from the picture's, and from its column and row. */
export type Painter = (dx: number, dy: number, x: number, y: number) => number;

/** A picture with room for a shape of these half-sizes and its outline. */
export function centred(halfWidth: number, halfHeight: number, painter: Painter): Bitmap {
  const [width, height] = [halfWidth, halfHeight].map((half) => Math.round(2 * half) + 2);
  return new Bitmap(width, height).paint((x, y) => painter(x + 0.5 - width / 2, y + 0.5 - height / 2, x, y));
}

/** The frames of an animation. `phase` runs from 0 towards 1. */
export function animate(count: number, frame: (phase: number, index: number) => Bitmap): Bitmap[] {
  return Array.from({ length: count }, (_, index) => frame(index / count, index));
}

export function rotated(x: number, y: number, angle: number): [x: number, y: number] {
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

/** How squarely a point of a unit ball faces the sun, which is above, to the left and in front: -1 to 1. */
export function sunOnBall(x: number, y: number): number {
  return -0.56 * x - 0.56 * y + 0.61 * Math.sqrt(Math.max(0, 1 - x * x - y * y));
}

export function fraction(value: number): number {
  return value - Math.floor(value);
}

/** Layers of ever finer noise, from 0 to 1, that repeat when `u` or `v` grows by 1. */
export function clouds(u: number, v: number, features: number, layers: number, seed: number): number {
  let [sum, weights] = [0, 0];
  for (let layer = 0; layer < layers; layer++) {
    const period = features << layer;
    sum += noise(u * period + layer * 0.37, v * period + layer * 0.61, seed + layer, period) / 2 ** layer;
    weights += 1 / 2 ** layer;
  }
  return sum / weights;
}
