/** What `GameCanvas.getKeyStates` reports. It follows the keys themselves, and does not wait for the event thread. */
import { slot } from '../../../../core/context.ts';
import type { Key } from '../../../../platform/device.ts';
import { gameActionOf } from './keypad.ts';

const keyStates = slot('keyStates', () => ({ down: new Set<Key>(), latched: 0 }));

function bitOf(key: Key): number {
  const action = gameActionOf(key);
  return action === 0 ? 0 : 1 << action;
}

export function noteKeyDown(key: Key): void {
  keyStates().down.add(key);
  keyStates().latched |= bitOf(key);
}

export function noteKeyUp(key: Key): void {
  keyStates().down.delete(key);
}

export function clearKeyStates(): void {
  keyStates().down.clear();
  keyStates().latched = 0;
}

export function takeKeyStates(): number {
  const states = keyStates();
  let bits = states.latched;
  for (const key of states.down) bits |= bitOf(key);
  states.latched = 0;
  return bits;
}
