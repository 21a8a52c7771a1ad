import type { View } from '../model/settings.ts';
import type { Action } from './actions.ts';

const CLOCKWISE: readonly Action[] = ['up', 'right', 'down', 'left'];
/** The digit between each of those directions and the next. */
const DIAGONALS: readonly Action[] = ['3', '9', '7', '1'];

/** Maps the held actions to the handset's keys: directions follow a rotated screen, and two can make a diagonal. */
export function mapDirections(held: Iterable<Action>, { turns, hasDiagonals }: View): Set<Action> {
  const unrotated = (action: Action) =>
    CLOCKWISE.includes(action) ? CLOCKWISE[(CLOCKWISE.indexOf(action) + 4 - turns) % 4] : action;
  const actions = new Set([...held].map(unrotated));
  for (const [index, diagonal] of hasDiagonals ? DIAGONALS.entries() : []) {
    const pair = [CLOCKWISE[index], CLOCKWISE[(index + 1) % 4]];
    if (!pair.every((direction) => actions.has(direction))) continue;
    for (const direction of pair) actions.delete(direction);
    actions.add(diagonal);
  }
  return actions;
}
