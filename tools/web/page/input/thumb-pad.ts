import type { Action } from './actions.ts';

/** A thumb this near the centre presses nothing. */
const DEAD_ZONE = 0.18;
/** A diagonal is 30° wide and a straight direction 60°, so that a thumb which aims at a menu does not also go sideways. */
const DIAGONAL_SLOPE = Math.tan(Math.PI / 6);

/** The directions that a thumb presses on an eight-way pad. `x` and `y` are from its centre, and its radius is 1. */
export function directionsAt(x: number, y: number): [horizontal: Action | null, vertical: Action | null] {
  if (Math.hypot(x, y) < DEAD_ZONE) return [null, null];
  const horizontal = x < 0 ? 'left' : 'right';
  const vertical = y < 0 ? 'up' : 'down';
  return [
    Math.abs(x) > Math.abs(y) * DIAGONAL_SLOPE ? horizontal : null,
    Math.abs(y) > Math.abs(x) * DIAGONAL_SLOPE ? vertical : null,
  ];
}
