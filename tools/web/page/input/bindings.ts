import type { Action } from './actions.ts';

export type Device = 'keyboard' | 'gamepad';

/** What the user has changed, by key or button: an action, or `null` for none. */
export type BindingChanges = Record<Device, Record<string, string | null>>;

/** The action of each key or button. */
export type Bindings = Record<Device, ReadonlyMap<string, Action>>;

/** In the order in which they are listed. */
const DEFAULTS: [Action, keyboard: string[], gamepad?: string[]][] = [
  // Keys go by `KeyboardEvent.code`, which is their place: WASD is the same cluster on every layout.
  // Buttons and axes go by the numbers of the Gamepad API's standard mapping.
  ['up', ['ArrowUp', 'KeyW'], ['button 12', 'axis 1-']],
  ['down', ['ArrowDown', 'KeyS'], ['button 13', 'axis 1+']],
  ['left', ['ArrowLeft', 'KeyA'], ['button 14', 'axis 0-']],
  ['right', ['ArrowRight', 'KeyD'], ['button 15', 'axis 0+']],
  ['fire', ['Enter', 'Space', 'NumpadEnter'], ['button 0']],
  ['soft1', ['KeyQ', 'F1'], ['button 4', 'button 8']],
  ['soft2', ['KeyE', 'F2'], ['button 5', 'button 9']],
  // A phone has 1 2 3 at the top and a number pad has it at the bottom. Games steer by place, so the rows swap.
  ['1', ['Digit1', 'Numpad7']],
  ['2', ['Digit2', 'Numpad8']],
  ['3', ['Digit3', 'Numpad9']],
  ['4', ['Digit4', 'Numpad4']],
  ['5', ['Digit5', 'Numpad5'], ['button 7']],
  ['6', ['Digit6', 'Numpad6']],
  ['7', ['Digit7', 'Numpad1']],
  ['8', ['Digit8', 'Numpad2']],
  ['9', ['Digit9', 'Numpad3']],
  ['0', ['Digit0', 'Numpad0'], ['button 1']],
  ['star', ['KeyZ', 'NumpadMultiply'], ['button 2']],
  ['pound', ['KeyX', 'NumpadDivide'], ['button 3']],
  ['clear', ['Backspace', 'Delete']],
  ['green', ['Home']],
  ['red', ['End']],
  ['pencil', ['KeyT', 'F4']],
  ['rewind', ['KeyR'], ['button 6']],
  ['quickSave', ['KeyK']],
  ['quickLoad', ['KeyL']],
];

export const ACTIONS = DEFAULTS.map(([action]) => action);

export function bindingsWith(changes: BindingChanges): Bindings {
  const merge = (device: Device) => {
    const bindings = new Map<string, Action>();
    for (const [action, keyboard, gamepad = []] of DEFAULTS) {
      for (const code of { keyboard, gamepad }[device]) bindings.set(code, action);
    }
    for (const [code, name] of Object.entries(changes[device])) {
      const action = ACTIONS.find((each) => each === name);
      if (action) bindings.set(code, action);
      else bindings.delete(code);
    }
    return bindings;
  };
  return { keyboard: merge('keyboard'), gamepad: merge('gamepad') };
}

export function codesOf(action: Action, bindings: Bindings[Device]): string[] {
  return [...bindings].filter(([, bound]) => bound === action).map(([code]) => code);
}

/** The keys that the user has added to an action. */
export function addedKeysOf(action: Action, { keyboard }: Bindings): string[] {
  const [, defaults] = DEFAULTS[ACTIONS.indexOf(action)];
  return codesOf(action, keyboard).filter((code) => !defaults.includes(code));
}

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };
const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', '✚↑', '✚↓', '✚←', '✚→'];
const STICKS = ['L←', 'L→', 'L↑', 'L↓', 'R←', 'R→', 'R↑', 'R↓'];

/** What is printed on a key or button. */
export function keyLabelOf(code: string): string {
  const [, kind, index, sign] = /^(button|axis) (\d+)([+-]?)$/.exec(code) ?? [];
  if (kind === 'button') return BUTTONS[Number(index)] ?? `#${index}`;
  if (kind === 'axis') return STICKS[2 * Number(index) + Number(sign === '+')] ?? `#${index}${sign}`;
  return (
    ARROWS[code] ??
    code
      .replace(/^(Key|Digit)/, '')
      .replace('Numpad', 'Num ')
      .replace('Multiply', '*')
      .replace('Divide', '/')
  );
}
