import type { VNode } from 'preact';
import { useApp } from './app-context.ts';
import { Icon } from './icon.tsx';

export function NoticeList(): VNode {
  const { notices } = useApp();
  return (
    <section class="notices" aria-label="Messages" aria-live="polite">
      {notices.shown.value.map(({ id, tone, title, details = [], action }) => (
        <div key={id} class={`notice ${tone}`}>
          <div>
            <strong>{title}</strong>
            {details.map((detail) => (
              <p key={detail}>{detail}</p>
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
          <button type="button" class="button bare" aria-label="Dismiss" onClick={() => notices.dismiss(id)}>
            <Icon name="close" />
          </button>
        </div>
      ))}
    </section>
  );
}
