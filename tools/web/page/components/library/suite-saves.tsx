import type { VNode } from 'preact';
import type { ShelvedSuite } from '../../../library-protocol.ts';
import { catalogue } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import { Icon } from '../icon.tsx';
import { KeptSavesList, useSavesFacts } from './suite-kept-saves.tsx';

const words = catalogue(
  {
    ...{ title: 'Saves', some: 'The command line reads and writes the same file.', none: 'It has saved nothing yet.' },
    ...{ export: 'Export saves', import: 'Import saves…' },
    keptHint: 'Copies of earlier saves. Returning to some ends the game, and keeps the present ones.',
  },
  {
    'zh-CN': {
      ...{ title: '存档', some: '文件与命令行通用。', none: '还没有存档。' },
      ...{ export: '导出存档', import: '导入存档…' },
      keptHint: '以下是较早存档的副本。恢复会结束游戏，并保留当前的存档。',
    },
  },
);

export function SuiteSaves({ suite }: { suite: ShelvedSuite }): VNode {
  const { backups } = useApp();
  const { hasSaves = true, kept = [] } = useSavesFacts(suite) ?? {};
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
          <KeptSavesList suite={suite} kept={kept} />
        </>
      )}
    </section>
  );
}
