import type { App } from '../model/app.ts';
import { GamepadReader } from './gamepad-reader.ts';
import { isDialogOpen } from './keyboard.ts';

/** By each gamepad's place in the browser's list and its name. */
const readers = new Map<string, GamepadReader>();

function keyOf({ index, id }: Gamepad): string {
  return `${index} ${id}`;
}

/** The buttons and axes that are pushed now, for each gamepad. */
function readGamepads(): string[][] {
  // Pages that are served over plain HTTP may have none.
  return (navigator.getGamepads?.() ?? []).flatMap((pad) => {
    if (!pad) return [];
    const reader = readers.get(keyOf(pad)) ?? new GamepadReader();
    readers.set(keyOf(pad), reader);
    return [reader.read(pad, performance.now())];
  });
}

export function pushedOnGamepads(): string[] {
  return readGamepads().flat();
}

/** Lets gamepads work the phones. They send no events, so they are read on each frame while one is connected. */
export function listenToGamepads(app: App): void {
  const before = new Map<App, string[]>();
  let isPolling = false;

  const poll = () => {
    const { gamepad } = app.settings.bindings.peek();
    const pair = app.pair.peek();
    const pads = isDialogOpen() ? [] : readGamepads();
    for (const phone of pair?.phones ?? [app]) {
      const pushed = pads.filter((_, index) => !pair || pair.routeGamepad(index === pads.length - 1) === phone).flat();
      const released = before.get(phone)?.filter((code) => !pushed.includes(code)) ?? [];
      phone.controls.holdAll([
        ...released.map((code) => [code, null] as const),
        ...pushed.map((code) => [code, gamepad.get(code) ?? null] as const),
      ]);
      before.set(phone, pushed);
    }
    isPolling = navigator.getGamepads().some(Boolean);
    if (isPolling) requestAnimationFrame(poll);
  };

  addEventListener('gamepadconnected', () => isPolling || poll());
  addEventListener('gamepaddisconnected', ({ gamepad }) => readers.delete(keyOf(gamepad)));
}
