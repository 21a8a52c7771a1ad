import type { Key } from '../../devices/schema.ts';

/** What the user does to whatever is on the screen. Pointer positions are screen pixels. */
export type UserInput =
  | { kind: 'keyDown' | 'keyUp'; key: Key }
  | { kind: 'pointerDown' | 'pointerMove' | 'pointerUp'; x: number; y: number }
  /** Text from a full keyboard, for the text field that has the focus. */
  | { kind: 'text'; text: string };

/** What happens to the phone, and so to the MIDlet's lifecycle. */
export interface PhoneEvent {
  /** `quit` is `destroyApp(false)`; `end`, the red key, is `destroyApp(true)`. */
  kind: 'call' | 'hangup' | 'quit' | 'end';
}

export type Input = UserInput | PhoneEvent;
