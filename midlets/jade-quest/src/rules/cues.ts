import type { Point } from './progress.ts';

/** An event for the screen to show or play. The rules never draw or play anything themselves. */
export type Cue =
  | { kind: 'sound'; name: string }
  | { kind: 'effect'; name: string; at: Point }
  | { kind: 'number'; at: Point; value: number; style: 'blow' | 'critical' | 'wound' | 'healing' }
  | { kind: 'gain'; item: string; amount: number }
  | { kind: 'level' }
  | { kind: 'shake' };

/** An event that pauses the world until the screen has handled it. */
export type Interruption = { kind: 'event'; name: string } | { kind: 'exit'; area: string } | { kind: 'death' };
