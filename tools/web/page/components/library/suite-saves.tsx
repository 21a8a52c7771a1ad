import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LibraryApi, ShelvedSuite } from '../../../library-protocol.ts';
import { catalogue, language } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import { Icon } from '../icon.tsx';

const words = catalogue(
  {
    ...{ title: 'Saves', some: 'The command line reads and writes the same file.', none: 'It has saved nothing yet.' },
    ...{ export: 'Export saves', import: 'Import saves…', returnTo: 'Return to these', discard: 'Discard' },
    kept: (when: string) => `Kept on ${when}`,
    keptHint:
      'Saves that an import or going back replaced. Returning to some ends the game, and keeps the present ones.',
  },
  {
    'zh-CN': {
      ...{ title: '存档', some: '文件与命令行通用。', none: '还没有存档。' },
      ...{ export: '导出存档', import: '导入存档…', returnTo: '恢复', discard: '丢弃' },
      kept: (when) => `保留于 ${when}`,
      keptHint: '以下是导入或回退时被替换的存档。恢复会结束游戏，并保留当前的存档。',
    },
  },
);

export function SuiteSaves({ suite }: { suite: ShelvedSuite }): VNode {
  const { backups, session } = useApp();
  const saves = useSignal<Awaited<ReturnType<LibraryApi['describeSaves']>> | null>(null);
  useEffect(() => {
    session.ask(({ library }) => library.describeSaves(suite.id)).then((found) => (saves.value = found), console.warn);
  }, [backups.version.value]);
  const { hasSaves = true, kept = [] } = saves.value ?? {};
  const say = words();
  return (
    <section class="part">
      <header>
        <div>
          <h4>{say.title}</h4>
          <p class="hint">{hasSaves ? say.some : say.none}</p>
        </div>
        <Button icon="drop" disabled={!hasSaves} onClick={() => backups.exportSaves(suite)}>
          {say.export}
        </Button>
        <FileButton class="button" onFiles={([file]) => backups.importSaves(suite, file)}>
          <Icon name="upload" />
          {say.import}
        </FileButton>
      </header>
      {kept.length > 0 && (
        <>
          <p class="hint">{say.keptHint}</p>
          <ul class="kept">
            {kept.map(({ id, keptAt }) => (
              <li key={id}>
                <span>{say.kept(new Date(keptAt).toLocaleString(language.value))}</span>
                <Button onClick={() => backups.returnToKept(suite.id, id)}>{say.returnTo}</Button>
                <Button look="danger" onClick={() => backups.discardKept(suite.id, id)}>
                  {say.discard}
                </Button>
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}
