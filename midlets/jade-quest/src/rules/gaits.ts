/** The movement patterns with which monsters approach the hero. */
import type { MonsterKind } from './data.ts';

export interface Stride {
  /** Fractions of the monster's speed: towards its goal, and around it. */
  readonly ahead: number;
  readonly aside: number;
}

const STILL: Stride = { ahead: 0, aside: 0 };
const AHEAD: Stride = { ahead: 1, aside: 0 };
const SPIRAL: Stride = { ahead: 0.6, aside: 0.8 };
const AROUND: Stride = { ahead: 0, aside: 0.7 };
const BACK: Stride = { ahead: -0.8, aside: 0.3 };

/**
 * @param gap The distance to the hero, as a multiple of the next move's range. It is infinite while the monster
 * wanders.
 * @param cycle How far through its walk the monster is, from 0 to 1.
 */
type Gait = (gap: number, cycle: number) => Stride;

export const GAITS: Record<MonsterKind['gait'], Gait> = {
  walk: (gap) => (gap > 0.8 ? AHEAD : STILL),
  hop: (gap, cycle) => (gap > 0.7 && cycle > 0.3 && cycle < 0.8 ? AHEAD : STILL),
  circle: (gap) => (gap > 3 ? AHEAD : gap > 0.9 ? SPIRAL : AROUND),
  hover: (gap) => (gap > 0.9 ? AHEAD : gap < 0.6 ? BACK : AROUND),
};
