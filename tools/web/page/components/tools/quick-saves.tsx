import type { VNode } from 'preact';
import { QUICK_SLOTS } from '../../../../../runtime/index.ts';
import { defineMessages } from '../../language.ts';
import { isWideWindow } from '../../model/media-queries.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { SavedAt, StatePicture, useStates } from '../states/state-parts.tsx';
import { RewindButton } from './rewind-button.tsx';

const SLOTS = Array.from({ length: QUICK_SLOTS }, (_, index) => index + 1);

const messages = defineMessages(
  {
    title: 'Quick saves',
    hint: 'Loading one takes the game’s own saves back too, and keeps a copy of the newer ones.',
    save: 'Save',
    saveIn: (slot: number) => `Save in slot ${slot}`,
    load: (slot: number) => `Load slot ${slot}`,
  },
  {
    'zh-CN': {
      title: '即时存档',
      hint: '读取时，游戏自己的存档也会一同回退，较新的存档会保留一份副本。',
      save: '保存',
      saveIn: (slot) => `保存到槽位 ${slot}`,
      load: (slot) => `读取槽位 ${slot}`,
    },
  },
);

export function QuickSaves({ suiteId }: { suiteId: string }): VNode {
  const { saveStates } = useApp();
  const states = useStates(suiteId);
  const t = messages();
  return (
    <section class="tool">
      <header>
        <h2>{t.title}</h2>
        {isWideWindow.value && <RewindButton />}
      </header>
      <div class="slots">
        {SLOTS.map((slot) => {
          const state = states.find((each) => each.slot === slot);
          return (
            <div key={slot} class={slot === saveStates.current.value ? 'slot current' : 'slot'}>
              <button
                type="button"
                class="thumbnail"
                disabled={!state}
                title={t.load(slot)}
                onClick={() => saveStates.load({ suiteId, slot })}
              >
                <span class="unseen">{t.load(slot)}</span>
                {state ? <StatePicture state={state} /> : <span aria-hidden="true">{slot}</span>}
                {state && <SavedAt state={state} isShort />}
              </button>
              <Button
                disabled={!saveStates.canSave.value}
                aria-label={t.saveIn(slot)}
                onClick={() => saveStates.save(slot)}
              >
                {t.save}
              </Button>
            </div>
          );
        })}
      </div>
      <p class="hint">{t.hint}</p>
    </section>
  );
}
