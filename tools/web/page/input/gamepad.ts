import type { App } from '../model/app.ts';
import { GamepadReader } from './gamepad-reader.ts';
import { isDialogOpen } from './keyboard.ts';

/** By each gamepad's place in the browser's list and its name. */
const readers = new Map<string, GamepadReader>();

function keyOf({ index, id }: Gamepad): string {
  return `${index} ${id}`;
}

/** The buttons and axes that are pushed now, on any gamepad. */
export function pushedOnGamepads(): string[] {
  // Pages that are served over plain HTTP may have none.
  return (navigator.getGamepads?.() ?? []).flatMap((pad) => {
    if (!pad) return [];
    const reader = readers.get(keyOf(pad)) ?? new GamepadReader();
    readers.set(keyOf(pad), reader);
    return reader.read(pad, performance.now());
  });
}

/** Lets gamepads work the phone. They send no events, so they are read on each frame while one is connected. */
export function listenToGamepads({ controls, settings }: App): void {
  let before: string[] = [];
  let isPolling = false;

  const poll = () => {
    const { gamepad } = settings.bindings.peek();
    const pushed = isDialogOpen() ? [] : pushedOnGamepads();
    controls.holdAll([
      ...before.filter((code) => !pushed.includes(code)).map((code) => [code, null] as const),
      ...pushed.map((code) => [code, gamepad.get(code) ?? null] as const),
    ]);
    before = pushed;
    isPolling = navigator.getGamepads().some(Boolean);
    if (isPolling) requestAnimationFrame(poll);
  };

  addEventListener('gamepadconnected', () => isPolling || poll());
  addEventListener('gamepaddisconnected', ({ gamepad }) => readers.delete(keyOf(gamepad)));
}
