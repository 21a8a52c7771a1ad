import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LibrarySuite, SavesInfo } from '../../../library-protocol.ts';
import { defineMessages, language } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const messages = defineMessages(
  {
    export: 'Export',
    returnTo: 'Return to these',
    discard: 'Discard',
    kept: (when: string) => `Kept on ${when}`,
    replaced: 'Before they were replaced',
    removal: 'When the game was removed',
    update: 'Before an update',
    rebuild: 'Before another build of the same version',
    resume: 'Before the game continued from an earlier moment',
  },
  {
    'zh-CN': {
      export: '导出',
      returnTo: '恢复',
      discard: '丢弃',
      kept: (when) => `保留于 ${when}`,
      replaced: '被替换之前',
      removal: '删除游戏时',
      update: '更新之前',
      rebuild: '换成同一版本的另一个文件之前',
      resume: '游戏从较早的进度继续之前',
    },
  },
);

/** Loads information about a suite's saves, and again whenever they may have changed; `null` until it has loaded. */
export function useSavesInfo(suite: LibrarySuite): SavesInfo | null {
  const { backups, session } = useApp();
  const facts = useSignal<SavesInfo | null>(null);
  useEffect(() => {
    session.ask(({ library }) => library.describeSaves(suite.id)).then((found) => (facts.value = found), console.warn);
  }, [backups.version.value, suite]);
  return facts.value;
}

interface Props {
  suite: LibrarySuite;
  kept: SavesInfo['kept'];
  /** A removed suite cannot return to any. */
  isRemoved?: boolean;
}

export function KeptSavesList({ suite, kept, isRemoved }: Props): VNode {
  const { backups } = useApp();
  const t = messages();
  return (
    <ul class="kept">
      {kept.map(({ id, keptAt, reason }) => (
        <li key={id}>
          <span>
            {t.kept(new Date(keptAt).toLocaleString(language.value))}
            <br />
            <small class="hint">{t[reason]}</small>
          </span>
          <div class="kept-actions">
            {!isRemoved && <Button onClick={() => backups.returnToKept(suite.id, id)}>{t.returnTo}</Button>}
            <Button onClick={() => backups.exportKept(suite, id)}>{t.export}</Button>
            <Button variant="danger" onClick={() => backups.discardKept(suite.id, id)}>
              {t.discard}
            </Button>
          </div>
        </li>
      ))}
    </ul>
  );
}
