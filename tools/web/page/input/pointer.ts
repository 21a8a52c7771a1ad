import type { App } from '../model/app.ts';
import { type Action, isKey } from './actions.ts';
import { directionsAt } from './thumb-pad.ts';

const VIBRATION_MS = 12;

/**
 * Lets a finger or the mouse work the on-screen keys until it is lifted. It is followed on the window, because the
 * key that it pressed may be gone by then.
 */
export function followPointer({ controls, settings }: App, press: PointerEvent): void {
  const target = press.target as Element;
  const pad = target.closest('.thumb-pad');
  const hold = (first: Action | null = null, second: Action | null = null) => {
    const before = controls.held.peek();
    controls.holdAll([
      [`pointer ${press.pointerId}`, first],
      [`pointer ${press.pointerId} diagonal`, second],
    ]);
    const isPress = [...controls.held.peek()].some((action) => !before.has(action));
    const isFelt = press.pointerType === 'touch' && settings.stored.peek().keyVibration;
    if (isPress && isFelt) navigator.vibrate?.(VIBRATION_MS);
  };

  const move = (event: PointerEvent) => {
    if (!target.isConnected) return;
    // A thumb that strays from the pad still steers.
    if (pad) return hold(...directionsOn(pad, event));
    // It may slide from key to key, but never onto one that would interrupt the game.
    const control = controlOf(document.elementFromPoint(event.clientX, event.clientY));
    if (control && isKey(control) && !control.startsWith('soft')) hold(control);
  };

  const lifted = new AbortController();
  const lift = () => {
    lifted.abort();
    hold();
  };
  for (const [type, listener] of [
    ['pointermove', move],
    ['pointerup', lift],
    ['pointercancel', lift],
  ] as const) {
    addEventListener(type, (event) => event.pointerId === press.pointerId && listener(event), {
      signal: lifted.signal,
    });
  }
  if (pad) move(press);
  else hold(controlOf(target));
}

/** The pencil acts on a click instead. The rest of a tap would take the focus from the box that it opens. */
function controlOf(element: Element | null): Action | null {
  const control = element?.closest<HTMLElement>('[data-control]')?.dataset.control as Action | undefined;
  return control && control !== 'pencil' ? control : null;
}

function directionsOn(pad: Element, { clientX, clientY }: PointerEvent): ReturnType<typeof directionsAt> {
  const { left, top, width, height } = pad.getBoundingClientRect();
  return directionsAt((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1);
}
