import type { VNode } from 'preact';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Icon } from './icon.tsx';
import { InstallProgress } from './install-progress.tsx';

const messages = defineMessages(
  { messages: 'Messages', dismiss: 'Dismiss' },
  { 'zh-CN': { messages: '消息', dismiss: '知道了' } },
);

export function NoticeList(): VNode {
  const { notices } = useApp();
  return (
    <section class="notices" aria-label={messages().messages} aria-live="polite">
      <InstallProgress />
      {notices.shown.value.map(({ id, tone, title, isBrief, details = [], action }) => (
        <div key={id} class={`notice ${tone} ${isBrief ? 'brief' : ''}`}>
          <div>
            <strong>{title}</strong>
            {details.map((detail, index) => (
              <p key={index}>{detail}</p>
            ))}
            {action && (
              <button
                type="button"
                class="button primary"
                onClick={() => {
                  notices.dismiss(id);
                  action.run();
                }}
              >
                {action.label}
              </button>
            )}
          </div>
          <button type="button" class="button bare" aria-label={messages().dismiss} onClick={() => notices.dismiss(id)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </section>
  );
}
