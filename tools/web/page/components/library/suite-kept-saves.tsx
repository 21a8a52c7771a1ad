import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SavesFacts, ShelvedSuite } from '../../../library-protocol.ts';
import { catalogue, language } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';

const words = catalogue(
  {
    ...{ export: 'Export', returnTo: 'Return to these', discard: 'Discard' },
    kept: (when: string) => `Kept on ${when}`,
    replaced: 'Before they were replaced',
    removal: 'When the game was removed',
    update: 'Before an update',
    rebuild: 'Before another build of the same version',
  },
  {
    'zh-CN': {
      ...{ export: '导出', returnTo: '恢复', discard: '丢弃' },
      kept: (when) => `保留于 ${when}`,
      replaced: '被替换之前',
      removal: '删除游戏时',
      update: '更新之前',
      rebuild: '换成同一版本的另一个文件之前',
    },
  },
);

/** What the phone says of a suite's saves, asked again whenever they may have changed; `null` until it has answered. */
export function useSavesFacts(suite: ShelvedSuite): SavesFacts | null {
  const { backups, session } = useApp();
  const facts = useSignal<SavesFacts | null>(null);
  useEffect(() => {
    session.ask(({ library }) => library.describeSaves(suite.id)).then((found) => (facts.value = found), console.warn);
  }, [backups.version.value, suite]);
  return facts.value;
}

interface Props {
  suite: ShelvedSuite;
  kept: SavesFacts['kept'];
  /** A removed suite cannot return to any. */
  isRemoved?: boolean;
}

export function KeptSavesList({ suite, kept, isRemoved }: Props): VNode {
  const { backups } = useApp();
  const say = words();
  return (
    <ul class="kept">
      {kept.map(({ id, keptAt, reason }) => (
        <li key={id}>
          <span>
            {say.kept(new Date(keptAt).toLocaleString(language.value))}
            <br />
            <small class="hint">{say[reason]}</small>
          </span>
          <div class="kept-actions">
            {!isRemoved && <Button onClick={() => backups.returnToKept(suite.id, id)}>{say.returnTo}</Button>}
            <Button onClick={() => backups.exportKept(suite, id)}>{say.export}</Button>
            <Button look="danger" onClick={() => backups.discardKept(suite.id, id)}>
              {say.discard}
            </Button>
          </div>
        </li>
      ))}
    </ul>
  );
}
