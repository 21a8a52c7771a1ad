/** Follows every finger on the screen, for the classes that need more than MIDP's pointer. */
import { device, slot } from '../../api/core/context.ts';
import { post } from '../../api/core/events.ts';
import { continuation } from '../../api/core/flow.ts';
import { extensions, type Touch } from '../../api/javax/microedition/lcdui/display/extensions.ts';
import { displayState, type PointerPhase } from '../../api/javax/microedition/lcdui/display/state.ts';
import { type ApiInput, MAX_FINGERS } from '../../kernel/api-input.ts';

type FingerInput = Extract<ApiInput, { kind: 'finger' }>;
/** It must not call the suite. `id` is 0 for MIDP's pointer. */
type Watcher = (touch: Touch, id: number) => void;

/** The position is in the coordinates of the screen that the finger came down on. */
export interface Finger {
  readonly phase: PointerPhase;
  readonly x: number;
  readonly y: number;
}

const PHASES = { down: 'pressed', move: 'dragged', up: 'released' } as const;

const watchers: Watcher[] = [];

export const fingers = slot('nokia.fingers', (): Finger[] =>
  Array.from({ length: MAX_FINGERS }, () => ({ phase: 'released', x: 0, y: 0 })),
);

export const isDown = ({ phase }: Finger): boolean => phase === 'pressed' || phase === 'dragged';

/** Call it at the top level of a module. Touches arrive once a suite has caused a call of `watchTouches`. */
export function onTouch(watcher: Watcher): void {
  watchers.push(watcher);
}

export function watchTouches(): void {
  extensions().touchWatcher = watch.name;
}

function report(touch: Touch, id: number): void {
  const { phase, x, y } = touch;
  fingers()[id] = { phase, x, y };
  for (const watcher of watchers) watcher(touch, id);
}

const watch = continuation('nokia.touch', (touch: Touch) => report(touch, 0));

const deliver = continuation('nokia.finger', ({ finger: id, phase, x, y }: FingerInput): void => {
  const { shown, current } = displayState();
  // A finger must still lift when a menu or a call has covered its screen.
  const screen = shown ?? (phase === 'up' ? current : null);
  if (!screen || isDown(fingers()[id]) === (phase === 'down')) return;
  const area = screen.$area();
  report({ screen, phase: PHASES[phase], x: x - area.x, y: y - area.y }, id);
});

export function receiveFinger(input: FingerInput): void {
  if (device().keypad.touch && extensions().touchWatcher) post(deliver, input);
}
