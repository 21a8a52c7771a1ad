export interface Point {
  x: number;
  y: number;
}

/** The part of the screen where the battle is. Everything in the rules is placed by its centre within this. */
export interface Field {
  readonly width: number;
  readonly height: number;
}

/** Angles are in 64ths of a turn, clockwise. Sines are rounded so that every engine plays the same battle. */
const ANGLES = 64;
const SINES = Array.from({ length: ANGLES }, (_, n) => Math.round(1024 * Math.sin((2 * Math.PI * n) / ANGLES)) / 1024);

export function sine(angle: number): number {
  return SINES[angle & (ANGLES - 1)];
}

export function cosine(angle: number): number {
  return SINES[(angle + ANGLES / 4) & (ANGLES - 1)];
}

/** A vehicle faces one of eight ways, counted clockwise from up. */
export const HEADING = { up: 0, right: 2, downRight: 3, down: 4, downLeft: 5, left: 6 } as const;
export const HEADING_X = Array.from({ length: 8 }, (_, heading) => sine(8 * heading));
export const HEADING_Y = Array.from({ length: 8 }, (_, heading) => -cosine(8 * heading));

export function headingTo(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) < 0.414 * Math.abs(dy)) return dy < 0 ? 0 : 4;
  if (Math.abs(dy) < 0.414 * Math.abs(dx)) return dx < 0 ? 6 : 2;
  if (dx > 0) return dy < 0 ? 1 : 3;
  return dy < 0 ? 7 : 5;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** Whether two points are nearer than this on both axes. */
export function isNear(a: Point, b: Point, across: number, down = across): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dy < down && dy > -down && dx < across && dx > -across;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
