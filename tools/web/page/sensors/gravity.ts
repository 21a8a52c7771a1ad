/** What an accelerometer reads, in metres per second squared: x to the right, y to the top, and z out of the screen. */
export type Reading = readonly [x: number, y: number, z: number];

/** How far a stick is pushed to the right and down, each from -1 to 1. */
export type Lean = readonly [right: number, down: number];

const GRAVITY = 9.81;
const RADIANS = Math.PI / 180;
const FULL_LEAN_DEGREES = 40;

/** For the angles of a `deviceorientation` event. `devicemotion` has gravity too, but its sign varies between browsers. */
export function gravityAt(beta: number, gamma: number): Reading {
  const level = GRAVITY * Math.cos(beta * RADIANS);
  return [-level * Math.sin(gamma * RADIANS), GRAVITY * Math.sin(beta * RADIANS), level * Math.cos(gamma * RADIANS)];
}

/** A phone on its back, tipped so that a ball would roll that way. */
export function gravityOfLean([right, down]: Lean): Reading {
  return gravityAt(down * FULL_LEAN_DEGREES, right * FULL_LEAN_DEGREES);
}

/** Turns a reading anticlockwise, by quarters. */
export function turned([x, y, z]: Reading, quarters: number): Reading {
  return quarters > 0 ? turned([-y, x, z], quarters - 1) : [x, y, z];
}
