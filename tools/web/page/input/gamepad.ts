import type { App } from '../model/app.ts';
import { isDialogOpen } from './keyboard.ts';

/** A stick counts as pushed beyond this. It is below 0.707, which is what a corner gives each axis. */
const THRESHOLD = 0.5;

/** The buttons and axes that are pushed now, on any gamepad. */
export function pushedOnGamepads(): string[] {
  // Pages that are served over plain HTTP may have none.
  return (navigator.getGamepads?.() ?? []).flatMap((pad) => [
    ...(pad?.buttons ?? []).flatMap(({ pressed }, index) => (pressed ? [`button ${index}`] : [])),
    ...(pad?.axes ?? []).flatMap((at, index) =>
      Math.abs(at) > THRESHOLD ? [`axis ${index}${at < 0 ? '-' : '+'}`] : [],
    ),
  ]);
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
}
