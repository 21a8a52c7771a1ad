import type { VNode } from 'preact';
import type { LibrarySuite } from '../../../library-protocol.ts';
import { defineMessages } from '../../language.ts';
import { useStates } from '../states/state-parts.tsx';
import { StateList } from '../states/suite-states.tsx';
import { KeptSavesList, useSavesInfo } from './suite-kept-saves.tsx';

const messages = defineMessages(
  { title: 'Saves of removed games', hint: 'Install a game again to return to its saves.' },
  { 'zh-CN': { title: '已删除游戏的存档', hint: '重新安装游戏后即可恢复存档。' } },
);

export function RemovedSuites({ suites }: { suites: readonly LibrarySuite[] }): VNode | null {
  if (suites.length === 0) return null;
  const t = messages();
  return (
    <section class="part">
      <div>
        <h3>{t.title}</h3>
        <p class="hint">{t.hint}</p>
      </div>
      {suites.map((suite) => (
        <RemovedSuite key={suite.id} suite={suite} />
      ))}
    </section>
  );
}

function RemovedSuite({ suite }: { suite: LibrarySuite }): VNode {
  const kept = useSavesInfo(suite)?.kept ?? [];
  return (
    <div>
      <h4>
        {suite.name}{' '}
        <small class="hint">
          {suite.vendor} · {suite.version}
        </small>
      </h4>
      <KeptSavesList suite={suite} kept={kept} isRemoved />
      <StateList states={useStates(suite.id)} isRemoved />
    </div>
  );
}
