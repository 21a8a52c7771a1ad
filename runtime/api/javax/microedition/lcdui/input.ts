/** Where the handset reaches the display. These calls only change state and post events. */
import { device, slot } from '../../../core/context.ts';
import { cancel, post, type QueuedEvent } from '../../../core/events.ts';
import { continuation, type Flow } from '../../../core/flow.ts';
import type { Key } from '../../../platform/device.ts';
import { clearKeyStates, noteKeyDown, noteKeyUp } from './display/key-states.ts';
import { requestBars, requestPaint } from './display/painting.ts';
import { routeKey, routePointer } from './display/routing.ts';
import { displayState, type PointerPhase } from './display/state.ts';
import { requestSwitch } from './display/switching.ts';

/** What the user does to whatever is on the screen. Pointer positions are screen pixels. */
export type UserInput =
  | { kind: 'keyDown' | 'keyUp'; key: Key }
  | { kind: 'pointerDown' | 'pointerMove' | 'pointerUp'; x: number; y: number }
  | { kind: 'text'; text: string };

interface PointerEvent {
  readonly phase: PointerPhase;
  x: number;
  y: number;
}

const FIRST_REPEAT_MS = 500;
const REPEAT_MS = 100;
const POINTER_PHASES = { pointerDown: 'pressed', pointerMove: 'dragged', pointerUp: 'released' } as const;

const hardware = slot('input', () => ({
  /** In the order in which they went down. Only the last one repeats. */
  heldKeys: [] as Key[],
  repeat: null as QueuedEvent | null,
  /** The last position of a finger that is down. */
  finger: null as PointerEvent | null,
  /** A drag that has not been delivered yet, which later ones update rather than queue behind. */
  drag: null as PointerEvent | null,
}));

export const heldKeys = (): readonly Key[] => hardware().heldKeys;

function keyDown(key: Key): void {
  const state = hardware();
  if (state.heldKeys.includes(key)) return;
  state.heldKeys.push(key);
  noteKeyDown(key);
  post(deliverPress, key);
  cancel(state.repeat);
  state.repeat = post(deliverRepeat, key, FIRST_REPEAT_MS);
}

function keyUp(key: Key): void {
  const state = hardware();
  if (!state.heldKeys.includes(key)) return;
  state.heldKeys = state.heldKeys.filter((held) => held !== key);
  noteKeyUp(key);
  if (state.repeat?.state === key) cancel(state.repeat);
  post(deliverRelease, key);
}

function pointer(phase: PointerPhase, x: number, y: number): void {
  const state = hardware();
  if (!device().keypad.touch || (phase !== 'pressed' && !state.finger)) return;
  if (phase === 'dragged' && state.drag) {
    Object.assign(state.drag, { x, y });
    return;
  }
  const event = { phase, x, y };
  state.finger = phase === 'released' ? null : event;
  state.drag = phase === 'dragged' ? event : null;
  post(deliverPointer, event);
}

export function receiveInput(input: UserInput): void {
  if (!displayState().foreground) return;
  if (input.kind === 'text') post(deliverText, input.text);
  else if ('key' in input) (input.kind === 'keyDown' ? keyDown : keyUp)(input.key);
  else pointer(POINTER_PHASES[input.kind], input.x, input.y);
}

/** A suite starts in the foreground. In the background it gets no input, and shows nothing. */
export function setForeground(foreground: boolean): void {
  const state = displayState();
  if (state.foreground === foreground) return;
  state.foreground = foreground;
  requestSwitch();
  if (!foreground) {
    for (const key of hardware().heldKeys) keyUp(key);
    hardware().finger = null;
    clearKeyStates();
  } else if (state.shown) {
    // The event thread was too busy to hide the screen, but something else has covered it, so it needs a repaint.
    requestBars(state.shown);
    requestPaint(state.shown);
  }
}

const deliverPress = continuation('lcdui.keyPress', (key: Key) => routeKey('pressed', key));

const deliverRelease = continuation('lcdui.keyRelease', (key: Key) => routeKey('released', key));

const deliverRepeat = continuation('lcdui.keyRepeat', (key: Key): Flow<void> => {
  hardware().repeat = post(deliverRepeat, key, REPEAT_MS);
  return routeKey('repeated', key);
});

const deliverPointer = continuation('lcdui.pointer', (event: PointerEvent) => {
  if (hardware().drag === event) hardware().drag = null;
  return routePointer(event.phase, event.x, event.y);
});

const deliverText = continuation('lcdui.text', (text: string) => displayState().shown?.$type(text));
