import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useApp } from '../components/app-context.ts';
import { formatSeconds } from './format.ts';
import { isProblem, type LogLine } from './journal.ts';
import { Choice, Empty } from './parts.tsx';
import { Scroller } from './scroller.tsx';
import { words } from './words.ts';

const FILTERS = {
  all: (): boolean => true,
  console: ({ topic }: LogLine): boolean => topic === 'out' || topic === 'err',
  problems: isProblem,
};

const filter = signal<keyof typeof FILTERS>('all');

export function LogPanel(): VNode {
  const { journal } = useApp().session;
  const { log: say, tabs } = words();
  const lines = journal.log.value.filter(FILTERS[filter.value]);
  return (
    <>
      <div class="heading">
        <Choice label={say.show} options={say.filters} chosen={filter} />
        <button type="button" class="button" onClick={() => journal.clearLog()}>
          {say.clear}
        </button>
      </div>
      <Scroller label={tabs.log} isQuiet>
        {lines.length === 0 && <Empty>{say.empty}</Empty>}
        {lines.map((line) => (
          <div key={line.id} class="line">
            <time>{line.at !== null && formatSeconds(line.at)}</time>
            <span class={isProblem(line) ? 'problem' : line.topic}>{sentenceOf(line)}</span>
          </div>
        ))}
      </Scroller>
    </>
  );
}

function sentenceOf({ topic, text, detail }: LogLine): string {
  const say = words().log;
  if (topic === 'out' || topic === 'err') return text;
  if (topic !== 'powerOn') return say[topic](text, detail);
  const [time, seed] = detail.split(' ');
  return say.powerOn(text, time, seed);
}
