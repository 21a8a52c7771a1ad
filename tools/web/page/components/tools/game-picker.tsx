import type { VNode } from 'preact';
import { groupByTitle } from '../../../../../runtime/index.ts';
import type { LibrarySuite } from '../../../library-protocol.ts';
import { defineMessages } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { SuiteIcon } from '../library/suite-icon.tsx';

/** The library dialog lists the rest. */
const MAX_SHOWN = 8;

const messages = defineMessages(
  { title: 'Pick a game', hint: 'or drop a JAR on this page' },
  { 'zh-CN': { title: '选个游戏', hint: '或把 JAR 拖到页面上' } },
);

export function GamePicker(): VNode {
  const { library, resume } = useApp();
  return (
    <section class="tool">
      <header>
        <h2>{messages().title}</h2>
        <span class="hint">{messages().hint}</span>
      </header>
      <div class="tiles">
        {likeliest(library.listing.value?.installed ?? []).map((suite) => (
          <button key={suite.id} type="button" class="tile" onClick={() => resume.play(suite)}>
            <SuiteIcon suite={suite} />
            <span>{suite.name}</span>
          </button>
        ))}
      </div>
    </section>
  );
}

/** One build of each game: favourites first, and then those that were played last. */
function likeliest(suites: readonly LibrarySuite[]): LibrarySuite[] {
  const byUse = ({ usage: a }: LibrarySuite, { usage: b }: LibrarySuite): number =>
    Number(!a.isFavourite) - Number(!b.isFavourite) || (b.playedAt ?? 0) - (a.playedAt ?? 0);
  return groupByTitle(suites)
    .map((builds) => builds.sort(byUse)[0])
    .sort(byUse)
    .slice(0, MAX_SHOWN);
}
