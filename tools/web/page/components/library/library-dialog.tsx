import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { LibraryListing } from '../../../library-protocol.ts';
import { defineMessages } from '../../language.ts';
import { AddFolder, AddGames } from '../add-games.tsx';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import { FileButton } from '../file-button.tsx';
import { Icon } from '../icon.tsx';
import { NoticeList } from '../notice-list.tsx';
import { PhaseCard } from '../phase-card.tsx';
import { ResumeOffer } from '../states/resume-offer.tsx';
import { StorageWarning } from './storage-warning.tsx';
import { SuiteDetails } from './suite-details.tsx';
import { SuiteIcon } from './suite-icon.tsx';
import { RemovedSuites } from './suite-removed.tsx';

const messages = defineMessages(
  {
    title: 'Library',
    play: (name: string) => `Play ${name}`,
    details: 'Details of ',
    install: (name: string) => `Install ${name}`,
    absent: 'Comes with Jamjar. Not installed',
    address: 'The address of a JAR, JAD or zip',
    fetch: 'Install from address',
    whole: 'The whole handset',
    wholeHint: 'Every game with its saves and save states, and all your settings, in one file.',
    export: 'Export everything',
    import: 'Import a handset…',
  },
  {
    'zh-CN': {
      title: '游戏库',
      play: (name) => `开始 ${name}`,
      details: '详情：',
      install: (name) => `安装 ${name}`,
      absent: 'Jamjar 自带，尚未安装',
      address: 'JAR、JAD 或 zip 的网址',
      fetch: '从网址安装',
      whole: '整部手机',
      wholeHint: '所有游戏、存档、即时存档和全部设置，存为一个文件。',
      export: '全部导出',
      import: '导入手机…',
    },
  },
);

export function LibraryDialog(): VNode {
  const { backups, dialog, library, session } = useApp();
  const { kind } = session.phase.value;
  const listing = library.listing.value;
  const selected = listing?.installed.find(({ id }) => id === library.selected.value);
  const t = messages();
  return (
    <Dialog title={t.title} class="roomy library" isPlain footer={<NoticeList />} onClose={() => (dialog.value = null)}>
      {kind === 'elsewhere' || kind === 'broken' ? (
        <PhaseCard />
      ) : selected ? (
        <SuiteDetails key={selected.id} suite={selected} />
      ) : (
        <>
          <StorageWarning />
          <ResumeOffer class="part left-running" heading="h3" />
          {listing && <SuiteList listing={listing} />}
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
      )}
    </Dialog>
  );
}

function SuiteList({ listing }: { listing: LibraryListing }): VNode {
  const { dialog, installer, library, resume } = useApp();
  const t = messages();
  return (
    <ul class="suite-list">
      {listing.installed.map((suite) => (
        <li key={suite.id}>
          <button type="button" class="about" onClick={() => (library.selected.value = suite.id)}>
            <SuiteIcon suite={suite} />
            <span class="unseen">{t.details}</span>
            <span>
              <strong>{suite.name}</strong>
              <small>
                {suite.vendor} · {suite.version}
              </small>
            </span>
          </button>
          <Button
            icon="play"
            variant="round"
            aria-label={t.play(suite.name)}
            onClick={() => resume.play(suite).then(() => (dialog.value = null))}
          />
        </li>
      ))}
      {listing.absent.map((name) => (
        <li key={name} class="absent">
          <div class="about">
            <SuiteIcon suite={{ name, icon: null }} />
            <span>
              <strong>{name}</strong>
              <small>{t.absent}</small>
            </span>
          </div>
          <Button
            icon="add"
            variant="round"
            aria-label={t.install(name)}
            onClick={async () => installer.add(await library.fetchBundled(name))}
          />
        </li>
      ))}
    </ul>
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
