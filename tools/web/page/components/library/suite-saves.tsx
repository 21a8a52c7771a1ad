import type { VNode } from 'preact';
import type { LibrarySuite } from '../../../library-protocol.ts';
import { defineMessages } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import { Icon } from '../icon.tsx';
import { KeptSavesList, useSavesInfo } from './suite-kept-saves.tsx';

const messages = defineMessages(
  {
    title: 'Saves',
    some: 'The command line reads and writes the same file.',
    none: 'It has saved nothing yet.',
    export: 'Export saves',
    import: 'Import saves…',
    otherEmulators: 'Saves from J2ME-Loader, KEmulator or FreeJ2ME-Plus can be imported as a zip, or as a folder.',
    importFolder: 'Import a folder…',
    keptHint: 'Copies of earlier saves. Returning to some ends the game, and keeps the present ones.',
  },
  {
    'zh-CN': {
      title: '存档',
      some: '文件与命令行通用。',
      none: '还没有存档。',
      export: '导出存档',
      import: '导入存档…',
      otherEmulators: 'J2ME-Loader、KEmulator 或 FreeJ2ME-Plus 的存档可以用 zip 或文件夹导入。',
      importFolder: '导入文件夹…',
      keptHint: '以下是较早存档的副本。恢复会结束游戏，并保留当前的存档。',
    },
  },
);

export function SuiteSaves({ suite }: { suite: LibrarySuite }): VNode {
  const { backups } = useApp();
  const { hasSaves = true, kept = [] } = useSavesInfo(suite) ?? {};
  const t = messages();
  return (
    <section class="part">
      <header>
        <div>
          <h4>{t.title}</h4>
          <p class="hint">{hasSaves ? t.some : t.none}</p>
        </div>
        <Button icon="drop" disabled={!hasSaves} onClick={() => backups.exportSaves(suite)}>
          {t.export}
        </Button>
        <FileButton class="button" onFiles={(files) => backups.importSaves(suite, files)}>
          <Icon name="upload" />
          {t.import}
        </FileButton>
      </header>
      <header>
        <div>
          <p class="hint">{t.otherEmulators}</p>
        </div>
        <FileButton class="button" isFolder onFiles={(files) => backups.importSaves(suite, files)}>
          <Icon name="upload" />
          {t.importFolder}
        </FileButton>
      </header>
      {kept.length > 0 && (
        <>
          <p class="hint">{t.keptHint}</p>
          <KeptSavesList suite={suite} kept={kept} />
        </>
      )}
    </section>
  );
}
