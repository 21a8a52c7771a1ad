import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { defineMessages } from '../../language.ts';
import { LibraryView } from '../../model/library-view.ts';
import { AddFolder, AddGames } from '../add-games.tsx';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import { Icon } from '../icon.tsx';
import { ResumeOffer } from '../states/resume-offer.tsx';
import { GameFinder } from './game-finder.tsx';
import { StorageWarning } from './storage-warning.tsx';
import { SuiteDetails } from './suite-details.tsx';
import { RemovedSuites } from './suite-removed.tsx';

const messages = defineMessages(
  {
    address: 'The address of a JAR, JAD or zip',
    fetch: 'Install from address',
    whole: 'The whole handset',
    wholeHint: 'Every game with its saves and save states, and all your settings, in one file.',
    export: 'Export everything',
    import: 'Import a handset…',
  },
  {
    'zh-CN': {
      address: 'JAR、JAD 或 zip 的网址',
      fetch: '从网址安装',
      whole: '整部手机',
      wholeHint: '所有游戏、存档、即时存档和全部设置，存为一个文件。',
      export: '全部导出',
      import: '导入手机…',
    },
  },
);

export function LibraryContents(): VNode {
  const { backups, library } = useApp();
  const view = useMemo(() => new LibraryView(library.listing), [library]);
  const listing = library.listing.value;
  const selected = listing?.installed.find(({ id }) => id === library.selected.value);
  if (selected) return <SuiteDetails key={selected.id} suite={selected} />;
  const t = messages();
  return (
    <>
      <StorageWarning />
      <ResumeOffer class="part left-running" heading="h3" />
      {listing && <GameFinder view={view} absent={listing.absent} />}
      <AddressForm />
      {listing && <RemovedSuites suites={listing.removed} />}
      <section class="part">
        <header>
          <div>
            <h3>{t.whole}</h3>
            <p class="hint">{t.wholeHint}</p>
          </div>
          <Button icon="drop" onClick={() => backups.exportHandset()}>
            {t.export}
          </Button>
          <FileButton class="button" accept=".jamjar" onFiles={([file]) => backups.importHandset(file)}>
            <Icon name="upload" />
            {t.import}
          </FileButton>
        </header>
      </section>
    </>
  );
}

function AddressForm(): VNode {
  const { downloader } = useApp();
  const input = useRef<HTMLInputElement>(null);
  const t = messages();
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void downloader.install(input.current?.value ?? '');
  };
  return (
    <form class="address" onSubmit={onSubmit}>
      <input
        ref={input}
        type="text"
        inputMode="url"
        required
        autocapitalize="off"
        spellcheck={false}
        aria-label={t.address}
        placeholder={t.address}
      />
      <Button type="submit" icon="link" disabled={downloader.progress.value !== null}>
        {t.fetch}
      </Button>
      <AddGames />
      <AddFolder />
    </form>
  );
}
