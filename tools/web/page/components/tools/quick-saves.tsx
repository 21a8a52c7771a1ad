import type { VNode } from 'preact';
import { catalogue, language } from '../../language.ts';
import { isRoomy } from '../../model/media.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { Picture } from '../picture.tsx';
import { RewindButton } from './rewind-button.tsx';

const words = catalogue(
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
  const { timeMachine } = useApp();
  const say = words();
  return (
    <section class="tool">
      <header>
        <h2>{say.title}</h2>
        {isRoomy.value && <RewindButton />}
      </header>
      <div class="slots">
        {timeMachine.slots.value.map((slot, index) => (
          <div key={index} class={index === timeMachine.current.value ? 'slot current' : 'slot'}>
            <button
              type="button"
              class="thumbnail"
              disabled={!slot}
              title={say.load(index + 1)}
              onClick={() => timeMachine.load(index)}
            >
              <span class="unseen">{say.load(index + 1)}</span>
              {slot?.thumbnail ? <Picture frame={slot.thumbnail} /> : <span aria-hidden="true">{index + 1}</span>}
              {slot && <time>{slot.savedAt.toLocaleTimeString(language.value, { hourCycle: 'h23' })}</time>}
            </button>
            <Button
              disabled={!timeMachine.canSave.value}
              aria-label={say.saveIn(index + 1)}
              onClick={() => timeMachine.save(index)}
            >
              {say.save}
            </Button>
          </div>
        ))}
      </div>
      <p class="hint">{say.lasts}</p>
    </section>
  );
}
