import type { View } from '../model/settings.ts';
import type { Action } from './actions.ts';

const CLOCKWISE: readonly Action[] = ['up', 'right', 'down', 'left'];
/** The digit between each of those directions and the next. */
const DIAGONALS: readonly Action[] = ['3', '9', '7', '1'];

/** What the handset is given for what the user holds: directions follow a turned screen, and two can make a diagonal. */
export function steer(held: Iterable<Action>, { turns, hasDiagonals }: View): Set<Action> {
  const unturned = (action: Action) =>
    CLOCKWISE.includes(action) ? CLOCKWISE[(CLOCKWISE.indexOf(action) + 4 - turns) % 4] : action;
  const actions = new Set([...held].map(unturned));
  for (const [index, diagonal] of hasDiagonals ? DIAGONALS.entries() : []) {
    const pair = [CLOCKWISE[index], CLOCKWISE[(index + 1) % 4]];
    if (!pair.every((direction) => actions.has(direction))) continue;
    for (const direction of pair) actions.delete(direction);
    actions.add(diagonal);
  }
  return actions;
}
