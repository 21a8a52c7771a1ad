import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useApp } from '../components/app-context.ts';
import { isOutput, isProblem, type LogLine } from './event-log.ts';
import { formatSeconds } from './format.ts';
import { messages } from './messages.ts';
import { Choice, Empty } from './parts.tsx';
import { Scroller } from './scroller.tsx';

const FILTERS = {
  all: (): boolean => true,
  console: isOutput,
  problems: isProblem,
};

const filter = signal<keyof typeof FILTERS>('all');

export function LogPanel(): VNode {
  const { eventLog } = useApp().session;
  const { log: t, tabs } = messages();
  const lines = eventLog.log.value.filter(FILTERS[filter.value]);
  return (
    <>
      <div class="heading">
        <Choice label={t.show} options={t.filters} chosen={filter} />
        <button type="button" class="button" onClick={() => eventLog.clearLog()}>
          {t.clear}
        </button>
      </div>
      <Scroller label={tabs.log} isQuiet>
        {lines.length === 0 && <Empty>{t.empty}</Empty>}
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
  const t = messages().log;
  if (topic === 'out' || topic === 'err') return text;
  if (topic !== 'powerOn') return t[topic](text, detail);
  const [time, seed] = detail.split(' ');
  return t.powerOn(text, time, seed);
}
