/** Tells play from menus, by how a screen answers the direction keys. */
import type { Outcome, Place, Tries } from './tries.ts';

/** The score from which a screen counts as play. */
export const PLAY = 4;

const TRY_MS = 600;
const HOLD_MS = { long: 300, short: 100 };
const ARROWS = ['left', 'right', 'up', 'down'];
const DIGITS = ['4', '6', '2', '8'];

export interface Steering {
  readonly score: number;
  /** The keys for left, right, up and down that it answers to. */
  readonly directions: readonly string[];
}

/**
 * In play, things move by themselves, and left and right each do something of their own. In a menu they do nothing,
 * or what up and down do.
 */
export async function scoreScreen(tries: Tries, place: Place): Promise<Steering> {
  const hold = (key: string, ms = HOLD_MS.long): Promise<Outcome> => tries.make(place, [`${key}+${ms}`], TRY_MS);
  const idle = await tries.make(place, [], TRY_MS);
  if (idle.hasEnded || idle.takesText) return { score: 0, directions: ARROWS };
  const motion = idle.film.changes > 1 ? 2 : 0;
  const differ = (a: Outcome, b: Outcome): boolean => !a.hasEnded && a.film.differsFrom(b.film);
  const countOwn = (outcomes: Outcome[], others: Outcome[]): number =>
    outcomes.filter((outcome) => [idle, ...others].every((other) => differ(outcome, other))).length;

  for (const directions of [ARROWS, DIGITS]) {
    const [left, right, up, down] = directions;
    const sideways = [await hold(left), await hold(right)];
    const turns = differ(sideways[0], sideways[1]);
    // Any key leads on from here.
    if (!turns && differ(sideways[0], idle)) break;
    if (!turns && !motion) continue;
    const upright = [await hold(up), await hold(down)];
    if (turns) return { score: motion + 2 * countOwn(sideways, upright) + countOwn(upright, sideways), directions };
    if (!differ(upright[0], upright[1])) continue;
    // Some games use only up and down. Unlike a menu, they go further the longer that a key is held.
    const index = differ(upright[0], idle) ? 0 : 1;
    const isGradual = differ(upright[index], await hold([up, down][index], HOLD_MS.short));
    return { score: motion + (isGradual ? 3 : 1), directions };
  }
  return { score: motion, directions: ARROWS };
}
