/** The rules of driving. They know nothing of MIDP, so a test can call them by themselves. */

export const HEADINGS = 16;
export const STEP_PIXELS = 2;

/** Where the tank is and which way it points. */
export interface Pose {
  /** In thousandths of a pixel. Whole pixels would round away the sideways part of a step at a shallow angle. */
  readonly x: number;
  readonly y: number;
  /** Sixteenths of a turn, clockwise from straight up. */
  readonly heading: number;
}

/** The sine of each heading, in thousandths. */
const SINES = [0, 383, 707, 924, 1000, 924, 707, 383, 0, -383, -707, -924, -1000, -924, -707, -383];

export function poseAt(pixelX: number, pixelY: number, heading: number): Pose {
  return { x: pixelX * 1000, y: pixelY * 1000, heading };
}

export function toPixels(thousandths: number): number {
  return Math.round(thousandths / 1000);
}

/** @param direction 1 for right, -1 for left. */
export function turned(pose: Pose, direction: 1 | -1): Pose {
  return { ...pose, heading: (pose.heading + direction + HEADINGS) % HEADINGS };
}

/** @param direction 1 for forwards, -1 for backwards. */
export function driven({ x, y, heading }: Pose, direction: 1 | -1): Pose {
  const pixels = direction * STEP_PIXELS;
  const cosine = SINES[(heading + HEADINGS / 4) % HEADINGS];
  return { x: x + pixels * SINES[heading], y: y - pixels * cosine, heading };
}
