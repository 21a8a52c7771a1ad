import type { VNode } from 'preact';
import { defineMessages, language } from '../../language.ts';
import { isWideWindow } from '../../model/media-queries.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { Picture } from '../picture.tsx';
import { RewindButton } from './rewind-button.tsx';

const messages = defineMessages(
  {
    title: 'Quick saves',
    lasts: 'They last until this page is closed. A game’s own saves stay.',
    save: 'Save',
    saveIn: (slot: number) => `Save in slot ${slot}`,
    load: (slot: number) => `Load slot ${slot}`,
  },
  {
    'zh-CN': {
      title: '即时存档',
      lasts: '关闭此页面后即失效。游戏自己的存档不受影响。',
      save: '保存',
      saveIn: (slot) => `保存到槽位 ${slot}`,
      load: (slot) => `读取槽位 ${slot}`,
    },
  },
);

export function QuickSaves(): VNode {
  const { saveStates } = useApp();
  const t = messages();
  return (
    <section class="tool">
      <header>
        <h2>{t.title}</h2>
        {isWideWindow.value && <RewindButton />}
      </header>
      <div class="slots">
        {saveStates.slots.value.map((slot, index) => (
          <div key={index} class={index === saveStates.current.value ? 'slot current' : 'slot'}>
            <button
              type="button"
              class="thumbnail"
              disabled={!slot}
              title={t.load(index + 1)}
              onClick={() => saveStates.load(index)}
            >
              <span class="unseen">{t.load(index + 1)}</span>
              {slot?.thumbnail ? <Picture frame={slot.thumbnail} /> : <span aria-hidden="true">{index + 1}</span>}
              {slot && <time>{slot.savedAt.toLocaleTimeString(language.value, { hourCycle: 'h23' })}</time>}
            </button>
            <Button
              disabled={!saveStates.canSave.value}
              aria-label={t.saveIn(index + 1)}
              onClick={() => saveStates.save(index)}
            >
              {t.save}
            </Button>
          </div>
        ))}
      </div>
      <p class="hint">{t.lasts}</p>
    </section>
  );
}
