import type { VNode } from 'preact';
import { defineMessages } from '../language.ts';
import type { OpenQuestion } from '../model/questions.ts';
import { Dialog } from './dialog.tsx';

const messages = defineMessages({ cancel: 'Cancel' }, { 'zh-CN': { cancel: '取消' } });

export function QuestionDialog({ question }: { question: OpenQuestion }): VNode {
  const { title, text, hint, choices, isList, answer } = question;
  const buttons = [['', messages().cancel], ...Object.entries(choices)].slice(isList ? 1 : 0);
  return (
    <Dialog title={title} onClose={answer}>
      <p>{text}</p>
      {hint && <p class="hint">{hint}</p>}
      <div class={isList ? 'choices list' : 'choices'}>
        {buttons.map(([value, label], index) => (
          <button
            key={value}
            type="submit"
            class={!isList && index === buttons.length - 1 ? 'button primary' : 'button'}
            value={value}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
