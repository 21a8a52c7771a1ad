import type { VNode } from 'preact';
import { defineMessages } from '../language.ts';
import type { Notice } from '../model/notices.ts';
import { useApp } from './app-context.ts';
import { Button } from './button.tsx';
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
      {notices.shown.value.map(({ id, tone, title, isBrief, details = [], parts, action }) => (
        <div key={id} ref={reveal} class={`notice ${tone} ${isBrief ? 'brief' : ''}`}>
          <div>
            <strong>{title}</strong>
            {details.map((detail, index) => (
              <p key={index}>{detail}</p>
            ))}
            {parts && <Parts parts={parts} />}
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

/** The list scrolls, and a new notice must not arrive out of sight below older ones. */
function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: 'nearest' });
}

function Parts({ parts }: { parts: readonly Notice[] }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keyboard must be able to scroll it.
    <ul class="notice-parts" tabIndex={0}>
      {parts.map(({ tone, title, details = [], action }, index) => (
        <li key={index} data-tone={tone}>
          <b>{title}</b>
          {details.map((detail, line) => (
            <p key={line}>{detail}</p>
          ))}
          {action && <Button onClick={action.run}>{action.label}</Button>}
        </li>
      ))}
    </ul>
  );
}
