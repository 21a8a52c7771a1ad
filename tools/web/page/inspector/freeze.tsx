import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useApp } from '../components/app-context.ts';
import { messages } from './messages.ts';
import { GLYPHS, Glyph } from './parts.tsx';

/** Whether the phone's time stands still. The MIDlet is not told, as it would be of a pause. */
export const isFrozen = signal(false);

export function FreezeButtons(): VNode {
  const { session } = useApp();
  const { freeze, unfreeze, step } = messages().profile;
  const toggle = (): void => {
    isFrozen.value = !isFrozen.value;
  };
  const stepFrame = (): void => {
    isFrozen.value = true;
    void session.ask((phone) => phone.inspector.stepFrame());
  };
  return (
    <>
      <button type="button" class={isFrozen.value ? 'button primary' : 'button'} onClick={toggle}>
        <Glyph path={isFrozen.value ? GLYPHS.play : GLYPHS.pause} />
        {isFrozen.value ? unfreeze : freeze}
      </button>
      <button type="button" class="button" onClick={stepFrame}>
        <Glyph path={GLYPHS.step} />
        {step}
      </button>
    </>
  );
}

/** Says, in the other panels, why nothing moves. */
export function FrozenBanner(): VNode {
  return (
    <div class="frozen">
      <p role="status">{messages().profile.frozen}</p>
      <FreezeButtons />
    </div>
  );
}
