import type { VNode } from 'preact';
import type { ShelvedSuite } from '../../../library-protocol.ts';
import { catalogue } from '../../language.ts';
import { KeptSavesList, useSavesFacts } from './suite-kept-saves.tsx';

const words = catalogue(
  { title: 'Saves of removed games', hint: 'Install a game again to return to its saves.' },
  { 'zh-CN': { title: '已删除游戏的存档', hint: '重新安装游戏后即可恢复存档。' } },
);

export function RemovedSuites({ suites }: { suites: readonly ShelvedSuite[] }): VNode | null {
  if (suites.length === 0) return null;
  const say = words();
  return (
    <section class="part">
      <div>
        <h3>{say.title}</h3>
        <p class="hint">{say.hint}</p>
      </div>
      {suites.map((suite) => (
        <RemovedSuite key={suite.id} suite={suite} />
      ))}
    </section>
  );
}

function RemovedSuite({ suite }: { suite: ShelvedSuite }): VNode {
  const kept = useSavesFacts(suite)?.kept ?? [];
  return (
    <div>
      <h4>
        {suite.name}{' '}
        <small class="hint">
          {suite.vendor} · {suite.version}
        </small>
      </h4>
      <KeptSavesList suite={suite} kept={kept} isRemoved />
    </div>
  );
}
