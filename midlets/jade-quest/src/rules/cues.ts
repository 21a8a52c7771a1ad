import type { Point } from './progress.ts';

/** What the rules tell the player. They never draw or play anything themselves. */
export type Cue =
  | { kind: 'sound'; name: string }
  | { kind: 'effect'; name: string; at: Point }
  | { kind: 'number'; at: Point; value: number; style: 'blow' | 'critical' | 'wound' | 'healing' }
  | { kind: 'gain'; item: string; amount: number }
  | { kind: 'level' }
  | { kind: 'shake' };

/** What stops the world until the screen that shows it has dealt with it. */
export type Interruption = { kind: 'event'; name: string } | { kind: 'exit'; area: string } | { kind: 'death' };
