import type { App } from '../model/app.ts';
import type { Action } from './actions.ts';
import { sendText, textOfKey } from './typing.ts';

/** These mean the same wherever a layout has them. */
const BY_CHARACTER: Record<string, Action | undefined> = { '*': 'star', '#': 'pound' };

/** Lets the computer's keyboard work the phone. */
export function listenToKeyboard(app: App): void {
  const { pair, selected, settings } = app;
  const everyControls = () => (pair.peek()?.phones ?? [app]).map(({ controls }) => controls);
  const releaseAll = () => {
    for (const controls of everyControls()) controls.releaseAll();
  };

  addEventListener('keydown', (event) => {
    if (belongsToPage(event)) return;
    const isRemapped = event.code in settings.stored.peek().keyboard;
    const [{ controls }, ownAction] = pair.peek()?.routeKey(event.code) ?? [app];
    const control =
      ownAction || (!isRemapped && BY_CHARACTER[event.key]) || settings.bindings.peek().keyboard.get(event.code);
    const { session } = pair.peek()?.routeText(event.code) ?? app;
    const text = session.status.peek().takesText && textOfKey(event.key);
    if (text) session.send({ kind: 'text', text });
    else if (!control) return;
    // The handset repeats a held key itself, at its own rate.
    else if (!event.repeat) controls.hold(event.code, control);
    event.preventDefault();
    // The user is playing again, so Enter should be the game's too.
    if (isButton(event.target)) event.target.blur();
  });

  addEventListener('keyup', (event) => {
    // macOS does not report the keys that come up while Command is down.
    if (event.key === 'Meta') releaseAll();
    else for (const controls of everyControls()) controls.hold(event.code, null);
  });

  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    const { session } = selected.peek();
    if (text && session.status.peek().takesText && !isDialogOpen()) sendText(session, text);
  });

  addEventListener('blur', releaseAll);
  document.addEventListener('visibilitychange', releaseAll);

  // A clicked button would keep the focus, and then Enter would press it again and never reach the game.
  addEventListener(
    'click',
    (event) => {
      const button = (event.target as Element).closest<HTMLElement>('button, summary');
      if (event.detail > 0 && !button?.closest('dialog')) button?.blur();
    },
    { capture: true },
  );
}

/** Whether a key is the browser's, or works whatever has the focus. */
function belongsToPage(event: KeyboardEvent): boolean {
  if (isShortcut(event) || isDialogOpen()) return true;
  const target = event.target as Element;
  if (target.matches('.inspector :is([tabindex], select):focus-visible, .tool select, input')) return true;
  return isButton(event.target) && (event.key === 'Enter' || event.key === ' ');
}

export function isShortcut(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which types characters, as Ctrl and Alt.
  return (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
}

function isButton(target: EventTarget | null): target is HTMLElement {
  return (target as Element).matches('button, summary');
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}
