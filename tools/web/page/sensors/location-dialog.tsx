import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { readPlace } from '../../../shared/place-text.ts';
import { useApp } from '../components/app-context.ts';
import { Dialog } from '../components/dialog.tsx';
import type { Locator } from './locator.ts';
import { messages } from './messages.ts';

export function LocationDialog({ locator }: { locator: Locator }): VNode {
  const { dialog, session } = useApp();
  const text = useSignal(locator.text);
  const place = readPlace(text.value);
  const t = messages();
  const onClose = (choice: string): void => {
    locator.text = text.peek();
    if (choice === 'real') locator.followDevice();
    else if (choice) locator.use(choice === 'set' ? place : null);
    dialog.value = null;
  };
  return (
    <Dialog title={t.title(session.status.value.suite?.name ?? '')} onClose={onClose}>
      <label>
        {t.place}
        <input
          type="text"
          autocomplete="off"
          placeholder="61.5, 23.76"
          value={text}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
      </label>
      {!place && <p class="hint">{t.notAPlace}</p>}
      <p>{t.risk}</p>
      {/* Enter presses the first button, so that must not be the one that gives the real location. */}
      <div class="choices list">
        <button type="submit" class="button primary" value="set" disabled={!place}>
          {t.set}
        </button>
        <button type="submit" class="button" value="real">
          {t.real}
        </button>
        <button type="submit" class="button" value="none">
          {t.none}
        </button>
      </div>
    </Dialog>
  );
}
