import { type ReadonlySignal, signal } from '@preact/signals-core';

function follow<Value>(target: EventTarget, type: string, read: () => Value): ReadonlySignal<Value> {
  const value = signal(read());
  target.addEventListener(type, () => {
    value.value = read();
  });
  return value;
}

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  return follow(list, 'change', () => list.matches);
}

export const isTouch = matches('(pointer: coarse)');
/** Whether there is room for a panel beside the handset. */
export const isWideWindow = matches('(min-width: 900px) and (min-height: 481px)');
export const isFullScreen = follow(document, 'fullscreenchange', () => Boolean(document.fullscreenElement));

/** The whole page goes, and not just the handset, so that messages can still be seen. */
export function toggleFullScreen(): void {
  const change = isFullScreen.peek() ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch((error: unknown) => console.warn('The browser refused.', error));
}
