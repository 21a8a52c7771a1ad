import { signal, useSignal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { defineMessages } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Dialog } from '../dialog.tsx';
import { NoticeList } from '../notice-list.tsx';
import { PhaseCard } from '../phase-card.tsx';

const messages = defineMessages(
  { title: 'Library', notLoaded: 'The library could not be loaded. Check the connection, and reload the page.' },
  { 'zh-CN': { title: '游戏库', notLoaded: '无法加载游戏库。请检查网络连接，然后重新加载页面。' } },
);

const loaded = signal<ComponentType | null>(null);

/** Its contents are loaded when it is first opened. */
export function LibraryDialog(): VNode {
  const { dialog, session } = useApp();
  const hasFailed = useSignal(false);
  useEffect(() => {
    import('./library-contents.tsx').then(
      ({ LibraryContents }) => (loaded.value = LibraryContents),
      () => (hasFailed.value = true),
    );
  }, [hasFailed]);
  const { kind } = session.phase.value;
  const Contents = kind === 'elsewhere' || kind === 'broken' ? PhaseCard : loaded.value;
  const t = messages();
  return (
    <Dialog title={t.title} class="roomy library" isPlain footer={<NoticeList />} onClose={() => (dialog.value = null)}>
      {Contents ? <Contents /> : <p role="status">{hasFailed.value && t.notLoaded}</p>}
    </Dialog>
  );
}
