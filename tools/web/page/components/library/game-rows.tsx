import type { TargetedEvent, VNode } from 'preact';
import { screenOf } from '../../../../shared/suite-search.ts';
import type { LibrarySuite } from '../../../library-protocol.ts';
import { defineMessages } from '../../language.ts';
import type { Game, LibraryView } from '../../model/library-view.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { Icon } from '../icon.tsx';
import { SuiteIcon } from './suite-icon.tsx';

const messages = defineMessages(
  {
    play: (name: string) => `Play ${name}`,
    favourite: (name: string) => `Favourite: ${name}`,
    details: 'Details of ',
    builds: (count: number) => `${count} builds`,
    install: (name: string) => `Install ${name}`,
    absent: 'Comes with Jamjar. Not installed',
  },
  {
    'zh-CN': {
      play: (name) => `开始 ${name}`,
      favourite: (name) => `收藏：${name}`,
      details: '详情：',
      builds: (count) => `${count} 个版本`,
      install: (name) => `安装 ${name}`,
      absent: 'Jamjar 自带，尚未安装',
    },
  },
);

/** A game's only build, or else its title, which opens to show the builds. */
export function GameRow({ game, view }: { game: Game; view: LibraryView }): VNode {
  const [first] = game;
  if (game.length === 1) return <BuildRow suite={first} view={view} />;
  const isOpen = view.expanded.value === first.id;
  const screens = game.toSorted((a, b) => a.handset.width - b.handset.width || a.handset.height - b.handset.height);
  return (
    <li class="builds">
      <button
        type="button"
        class="about"
        aria-expanded={isOpen}
        onClick={() => (view.expanded.value = isOpen ? null : first.id)}
      >
        <SuiteIcon suite={game.find(({ usage }) => usage.pictureScore) ?? first} />
        <span class="summary">
          <strong>{first.title}</strong>
          <small>
            {messages().builds(game.length)} · {first.vendor}
          </small>
          <small class="brief">{[...new Set(screens.map(screenOf))].join(', ')}</small>
        </span>
        <Icon name="chevron" />
      </button>
      {isOpen && (
        <ul class="suite-list">
          {game.map((suite) => (
            <BuildRow key={suite.id} suite={suite} view={view} />
          ))}
        </ul>
      )}
    </li>
  );
}

function BuildRow({ suite, view }: { suite: LibrarySuite; view: LibraryView }): VNode {
  const { dialog, library, resume } = useApp();
  const { id, name, vendor, version, handset, fileName, usage } = suite;
  const t = messages();
  const openDetails = () => {
    view.openedId = id;
    library.selected.value = id;
  };
  const toggleFavourite = ({ currentTarget }: TargetedEvent<HTMLElement>) => {
    // The row is about to leave the list, and would take the focus with it.
    if (view.filter.value === 'favourites') {
      currentTarget.closest<HTMLElement>('ul[tabindex]')?.focus({ preventScroll: true });
    }
    void library.toggleFavourite(suite);
  };
  return (
    <li>
      <button type="button" class="about" data-suite={id} onClick={openDetails}>
        <SuiteIcon suite={suite} />
        <span class="unseen">{t.details}</span>
        <span class="summary">
          <strong>{name}</strong>
          <small class="brief">
            {vendor} · {version}
          </small>
          <small>
            {screenOf(suite)} · {handset.name}
          </small>
          <small>{fileName}</small>
        </span>
      </button>
      <Button
        icon="star"
        variant="round bare"
        aria-label={t.favourite(name)}
        aria-pressed={usage.isFavourite === true}
        onClick={toggleFavourite}
      />
      <Button
        icon="play"
        variant="round"
        aria-label={t.play(name)}
        onClick={() => resume.play(suite).then(() => (dialog.value = null))}
      />
    </li>
  );
}

/** A bundled suite that is not installed. */
export function AbsentRow({ name }: { name: string }): VNode {
  const { installer, library } = useApp();
  const t = messages();
  return (
    <li class="absent">
      <div class="about">
        <span class="suite-icon" aria-hidden="true">
          {name[0]}
        </span>
        <span class="summary">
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
  );
}
