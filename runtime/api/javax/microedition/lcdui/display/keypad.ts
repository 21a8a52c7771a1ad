/** The handset's keys, as MIDP's key codes and game actions. */
import { device } from '../../../../core/context.ts';
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import type { GameActionName, Key } from '../../../../platform/device.ts';

const GAME_ACTIONS: readonly (readonly [GameActionName, number])[] = [
  ['UP', 1],
  ['LEFT', 2],
  ['RIGHT', 5],
  ['DOWN', 6],
  ['FIRE', 8],
  ['GAME_A', 9],
  ['GAME_B', 10],
  ['GAME_C', 11],
  ['GAME_D', 12],
];

/** Games find the soft keys of an unknown phone by looking for "SOFT" in these. */
const KEY_NAMES: Readonly<Record<Key, string>> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  fire: 'Select',
  soft1: 'SOFT1',
  soft2: 'SOFT2',
  clear: 'Clear',
  star: '*',
  pound: '#',
  0: '0',
  1: '1',
  2: '2',
  3: '3',
  4: '4',
  5: '5',
  6: '6',
  7: '7',
  8: '8',
  9: '9',
};

const KEYS = Object.keys(KEY_NAMES) as Key[];

export function keyCodeOf(key: Key): number {
  const codes: Partial<Record<Key, number>> = device().keypad.codes;
  return codes[key] ?? KEY_NAMES[key].charCodeAt(0);
}

/** Zero if the key has none. */
export function gameActionOf(key: Key): number {
  const { gameActions } = device().keypad;
  return GAME_ACTIONS.find(([name]) => gameActions[name].includes(key))?.[1] ?? 0;
}

function keyWithCode(keyCode: number): Key | undefined {
  return KEYS.find((key) => keyCodeOf(key) === keyCode);
}

/** Games written for phones with more keys ask about those too, so only zero, which no phone may use, is an error. */
export function gameActionOfCode(keyCode: number): number {
  if (keyCode === 0) throw new IllegalArgumentException('0 is not a key code');
  const key = keyWithCode(keyCode);
  return key ? gameActionOf(key) : 0;
}

export function keyCodeOfGameAction(gameAction: number): number {
  const entry = GAME_ACTIONS.find(([, action]) => action === gameAction);
  if (!entry) throw new IllegalArgumentException(`${gameAction} is not a game action`);
  return keyCodeOf(device().keypad.gameActions[entry[0]][0]);
}

export function nameOfCode(keyCode: number): string {
  const key = keyWithCode(keyCode);
  if (key) return KEY_NAMES[key];
  if (keyCode <= 0 || keyCode > 0xffff) throw new IllegalArgumentException(`${keyCode} is not a key code`);
  return String.fromCharCode(keyCode);
}
