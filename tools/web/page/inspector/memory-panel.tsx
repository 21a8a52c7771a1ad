import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { HeapView } from '../../../../runtime/index.ts';
import { useApp } from '../components/app-context.ts';
import { Chart } from './chart.tsx';
import { formatBytes } from './format.ts';
import { HoldingsView } from './holdings-view.tsx';
import { Choice, Empty, Figures, GLYPHS, Glyph, Heading } from './parts.tsx';
import { useView } from './use-view.ts';
import { words } from './words.ts';

const SPAN_MS = 30_000;

const scale = signal<'budget' | 'peak'>('budget');

export function MemoryPanel(): VNode | null {
  const { session } = useApp();
  const heap = useView('heap', 250);
  const say = words().memory;
  if (!heap) return heap === null ? <Empty>{say.empty}</Empty> : null;
  return (
    <>
      <Figures
        figures={[
          [say.used, formatBytes(heap.used)],
          [say.peak, formatBytes(heap.peak)],
          [say.budget, formatBytes(heap.budget)],
          [say.collections, String(heap.collections)],
        ]}
      />
      <Heading title={say.heap}>
        <Choice label={say.scale} options={say.scales} chosen={scale} />
        <button
          type="button"
          class="button"
          disabled={!session.status.value.running}
          onClick={() => session.send({ kind: 'collect' })}
        >
          <Glyph path={GLYPHS.sweep} />
          {say.collect}
        </button>
      </Heading>
      <HeapChart heap={heap} />
      <HoldingsView />
    </>
  );
}

function HeapChart({ heap: { used, peak, budget, points } }: { heap: HeapView }): VNode {
  const say = words().memory;
  const now = points.at(-1)?.at ?? 0;
  // The budget and the peak are drawn from edge to edge, so there is a point beyond each.
  const times = [-1, ...points.map(({ at }) => at), now + SPAN_MS];
  const within = (values: (number | null)[]) => [null, ...values, null];
  return (
    <Chart
      label={say.chart(formatBytes(used), formatBytes(budget))}
      height={150}
      times={times}
      now={now}
      spanMs={SPAN_MS}
      max={scale.value === 'budget' ? budget : Math.min(budget, 2 ** Math.ceil(Math.log2(peak + 1024)))}
      formatValue={formatBytes}
      series={[
        { label: say.used, color: '--chart-1', look: 'area', values: within(points.map((point) => point.used)) },
        {
          label: say.collection,
          color: '--chart-3',
          look: 'dots',
          values: within(points.map((point) => (point.isCollection ? point.used : null))),
        },
        { label: say.peak, color: '--chart-2', look: 'dashes', values: times.map(() => peak) },
        { label: say.budget, color: '--destroyed', look: 'line', values: times.map(() => budget) },
      ]}
    />
  );
}
