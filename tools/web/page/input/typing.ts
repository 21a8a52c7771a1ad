import type { Session } from '../model/session.ts';

/** The keys that edit a text field, and the control characters that stand for them in a `text` input. */
const EDITING_KEYS: Record<string, string | undefined> = { Home: '\x01', End: '\x05', Delete: '\x7f' };

/** What a key sends to a text field, by its `KeyboardEvent.key`. Any other key still works the phone. */
export function textOfKey(key: string): string | undefined {
  return [...key].length === 1 ? key : EDITING_KEYS[key];
}

/** Sends text that was pasted or composed, without any control characters that would edit the field. */
export function sendText(session: Session, text: string): void {
  session.send({ kind: 'text', text: text.replace(/[^\P{Cc}\t\r\n]/gu, '') });
}
