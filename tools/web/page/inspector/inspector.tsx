import { signal, useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { defineMessages } from '../language.ts';
import { loadStyles } from '../model/styles.ts';

const messages = defineMessages(
  { notLoaded: 'The inspector could not be loaded. Check the connection, and reload the page.' },
  { 'zh-CN': { notLoaded: '无法加载检查器。请检查网络连接，然后重新加载页面。' } },
);

const loaded = signal<ComponentType | null>(null);

/** The inspector is open for as long as this is mounted. Its code and its styles are loaded when it first is. */
export function Inspector(): VNode {
  const hasFailed = useSignal(false);
  useEffect(() => {
    if (loaded.peek()) return;
    load().catch(() => {
      hasFailed.value = true;
    });
  }, [hasFailed]);
  const Panels = loaded.value;
  if (Panels) return <Panels />;
  return (
    <p class="hint" role="status" style={{ flex: 1, padding: '16px' }}>
      {hasFailed.value && messages().notLoaded}
    </p>
  );
}

async function load(): Promise<void> {
  const [{ Panels }] = await Promise.all([import('./panels.tsx'), loadStyles('inspector.css')]);
  loaded.value = Panels;
}
