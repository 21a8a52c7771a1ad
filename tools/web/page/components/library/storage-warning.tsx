import type { VNode } from 'preact';
import { defineMessages, language } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const messages = defineMessages(
  {
    title: 'This browser may clear your games and saves',
    reason: 'It has not agreed to keep them, so keep a copy of your own.',
    lastExport: (date: string) => `Last export: ${date}.`,
    noExport: 'Last export: none on record.',
    export: 'Export a copy',
    ask: 'Ask again',
  },
  {
    'zh-CN': {
      title: '此浏览器可能会清除你的游戏和存档',
      reason: '浏览器尚未同意长期保留，请自行保存一份副本。',
      lastExport: (date) => `上次导出：${date}。`,
      noExport: '上次导出：没有记录。',
      export: '导出副本',
      ask: '再次请求保留',
    },
  },
);

/** Shown for as long as the browser refuses persistent storage. */
export function StorageWarning(): VNode | null {
  const { backups, persistence } = useApp();
  if (!persistence.isRefused.value) return null;
  const exportedAt = persistence.exportedAt.value;
  const t = messages();
  return (
    <section class="storage-warning" aria-label={t.title}>
      <div>
        <h3>{t.title}</h3>
        <p>{t.reason}</p>
        <p role="status">
          {exportedAt === null
            ? t.noExport
            : t.lastExport(new Date(exportedAt).toLocaleDateString(language.value, { dateStyle: 'long' }))}
        </p>
      </div>
      <Button icon="drop" onClick={() => backups.exportHandset()}>
        {t.export}
      </Button>
      {persistence.showsPrompt && <Button onClick={() => persistence.ask()}>{t.ask}</Button>}
    </section>
  );
}
