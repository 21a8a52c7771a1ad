import type { VNode } from 'preact';
import { catalogue } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { SuiteIcon } from '../library/suite-icon.tsx';

/** The library has the rest. */
const MOST_SHOWN = 8;

const words = catalogue(
  { title: 'Pick a game', hint: 'or drop a JAR on this page' },
  { 'zh-CN': { title: '选个游戏', hint: '或把 JAR 拖到页面上' } },
);

export function GameShelf(): VNode {
  const { library } = useApp();
  return (
    <section class="tool">
      <header>
        <h2>{words().title}</h2>
        <span class="hint">{words().hint}</span>
      </header>
      <div class="tiles">
        {library.shelf.value?.installed.slice(0, MOST_SHOWN).map((suite) => (
          <button key={suite.id} type="button" class="tile" onClick={() => library.launch(suite)}>
            <SuiteIcon suite={suite} />
            <span>{suite.name}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
