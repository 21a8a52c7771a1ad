import type { Control } from './controls.ts';

/** By `KeyboardEvent.code`, which is the key's place: WASD is the same cluster on every layout. */
const BY_PLACE: Partial<Record<Control, readonly string[]>> = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  fire: ['Enter', 'Space', 'NumpadEnter'],
  soft1: ['KeyQ', 'F1'],
  soft2: ['KeyE', 'F2'],
  clear: ['Backspace', 'Delete'],
  green: ['Home'],
  red: ['End'],
  pencil: ['KeyT', 'F4'],
  // A phone has 1 2 3 at the top and a number pad has it at the bottom. Games steer by place, so the rows swap.
  1: ['Digit1', 'Numpad7'],
  2: ['Digit2', 'Numpad8'],
  3: ['Digit3', 'Numpad9'],
  4: ['Digit4', 'Numpad4'],
  5: ['Digit5', 'Numpad5'],
  6: ['Digit6', 'Numpad6'],
  7: ['Digit7', 'Numpad1'],
  8: ['Digit8', 'Numpad2'],
  9: ['Digit9', 'Numpad3'],
  0: ['Digit0', 'Numpad0'],
  star: ['KeyZ', 'NumpadMultiply'],
  pound: ['KeyX', 'NumpadDivide'],
};

const CONTROL_AT = new Map(
  Object.entries(BY_PLACE).flatMap(([control, codes]) => codes.map((code) => [code, control as Control] as const)),
);

export function controlFor({ code, key }: KeyboardEvent): Control | undefined {
  if (key === '*') return 'star';
  if (key === '#') return 'pound';
  return CONTROL_AT.get(code);
}
