import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { defineMessages } from '../language.ts';
import type { PreviewView } from '../model/handset-choices.ts';
import { useApp } from './app-context.ts';
import { Dialog } from './dialog.tsx';
import { Picture } from './picture.tsx';

const messages = defineMessages(
  {
    title: 'Which one looks right?',
    hint: (name: string) =>
      `These copies of ${name} play by themselves. Choosing another handset restarts the game and keeps its saves.`,
    current: 'Current',
    starting: 'Starting…',
  },
  {
    'zh-CN': {
      title: '哪个画面是对的？',
      hint: (name) => `${name} 正在这些机型上自动运行。选择其他机型会重新启动游戏，存档会保留。`,
      current: '当前',
      starting: '正在启动…',
    },
  },
);

/** Shows the running game on its likely handsets, side by side. */
export function CompareDialog(): VNode {
  const { dialog, handsetChoices, session } = useApp();
  const previews = handsetChoices.previews.value;
  const list = useRef<HTMLDivElement>(null);
  const t = messages();
  const onClose = (choice: string) => {
    // The first preview is the present handset, so choosing it need not restart the game.
    void handsetChoices.finish(Number(choice) || null);
    dialog.value = null;
  };
  useEffect(() => void handsetChoices.compare().then((wasFinished) => wasFinished || onClose('')), []);
  useEffect(() => list.current?.querySelector('button')?.focus(), [previews]);
  return (
    <Dialog title={t.title} class="compare" onClose={onClose}>
      <p class="hint">{t.hint(session.status.value.suite?.name ?? '')}</p>
      <div ref={list} class="preview-list">
        {previews.length === 0 && <p role="status">{t.starting}</p>}
        {previews.map((preview, index) => (
          <PreviewButton key={index} index={index} preview={preview} />
        ))}
      </div>
    </Dialog>
  );
}

function PreviewButton({ index, preview }: { index: number; preview: PreviewView }): VNode {
  const { name, width, height, frame } = preview;
  const isCurrent = index === 0;
  return (
    <button type="submit" class="device-choice preview" value={index} aria-current={isCurrent}>
      <span class="preview-screen">{frame.value && <Picture frame={frame.value} />}</span>
      <strong>{name}</strong>
      <small>
        {width}×{height}
        {isCurrent && ` · ${messages().current}`}
      </small>
    </button>
  );
}
