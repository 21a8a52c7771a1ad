import type { ApiInput } from './api-input.ts';
import type { Key } from './profile.ts';

/** What the user does to whatever is on the screen. Pointer positions are screen pixels. */
export type UserInput =
  | { kind: 'keyDown' | 'keyUp'; key: Key }
  | { kind: 'pointerDown' | 'pointerMove' | 'pointerUp'; x: number; y: number }
  /** Text from a full keyboard, for the text field that has the focus. U+0001 is Home, U+0005 End and U+007F Delete. */
  | { kind: 'text'; text: string };

/**
 * `quit` calls `destroyApp(false)`, and `end` (the red key) calls `destroyApp(true)`. `pause` and `resume` call
 * `pauseApp` and `startApp` without a phone call. `collect` runs the garbage collector.
 */
export const PHONE_EVENTS = ['call', 'hangup', 'pause', 'resume', 'quit', 'end', 'collect'] as const;

/** What happens to the phone, and so to the MIDlet's lifecycle. */
export interface PhoneEvent {
  kind: (typeof PHONE_EVENTS)[number];
}

export type Input = UserInput | PhoneEvent | ApiInput;
