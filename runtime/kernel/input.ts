import type { Key } from './profile.ts';

/** What the user does to whatever is on the screen. Pointer positions are screen pixels. */
export type UserInput =
  | { kind: 'keyDown' | 'keyUp'; key: Key }
  | { kind: 'pointerDown' | 'pointerMove' | 'pointerUp'; x: number; y: number }
  /** Text from a full keyboard, for the text field that has the focus. */
  | { kind: 'text'; text: string };

/**
 * `quit` is `destroyApp(false)`; `end`, the red key, is `destroyApp(true)`. `pause` and `resume` are `pauseApp` and
 * `startApp` with no call behind them, and `collect` runs the garbage collector.
 */
export const PHONE_EVENTS = ['call', 'hangup', 'pause', 'resume', 'quit', 'end', 'collect'] as const;

/** What happens to the phone, and so to the MIDlet's lifecycle. */
export interface PhoneEvent {
  kind: (typeof PHONE_EVENTS)[number];
}

export type Input = UserInput | PhoneEvent;
