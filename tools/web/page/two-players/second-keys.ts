import type { Action } from '../input/actions.ts';

/** The second phone's keys on a shared keyboard, by `KeyboardEvent.code`. All others stay with the first phone. */
export const SECOND_KEYS: ReadonlyMap<string, Action> = new Map<string, Action>([
  ['ArrowUp', 'up'],
  ['ArrowLeft', 'left'],
  ['ArrowDown', 'down'],
  ['ArrowRight', 'right'],
  ['Enter', 'fire'],
  ['NumpadEnter', 'fire'],
  ['Comma', 'soft1'],
  ['Period', 'soft2'],
  // These still work while the others would type into a text field.
  ['F8', 'soft1'],
  ['F9', 'soft2'],
  ['NumpadMultiply', 'star'],
  ['NumpadDivide', 'pound'],
  ['Delete', 'clear'],
  ['PageUp', 'green'],
  ['PageDown', 'red'],
  // As on one phone, the number pad's rows swap.
  ...[...'0789456123'].map((digit, key) => [`Numpad${digit}`, String(key) as Action] as const),
]);
