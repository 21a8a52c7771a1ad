import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { HeapView } from '../../../../runtime/index.ts';
import { useApp } from '../components/app-context.ts';
import { FaultActions } from '../components/fault-actions.tsx';
import { explain } from '../model/fault-messages.ts';
import { Chart } from './chart.tsx';
import { formatBytes } from './format.ts';
import { HoldingsView } from './holdings-view.tsx';
import { messages } from './messages.ts';
import { Choice, Empty, GLYPHS, Glyph, Heading, Stats } from './parts.tsx';
import { useView } from './use-view.ts';

const SPAN_MS = 30_000;

const scale = signal<'budget' | 'peak'>('budget');

export function MemoryPanel(): VNode {
  const { fault } = useApp().session.status.value;
  return (
    <>
      {fault?.cause.kind === 'outOfMemory' && (
        <div class="shortage">
          <p>{explain(fault)}</p>
          <FaultActions fault={fault} />
        </div>
      )}
      <Heap />
    </>
  );
}

function Heap(): VNode | null {
  const { session } = useApp();
  const heap = useView('heap', 250);
  const t = messages().memory;
  if (!heap) return heap === null ? <Empty>{t.empty}</Empty> : null;
  return (
    <>
      <Stats
        stats={[
          [t.used, formatBytes(heap.used)],
          [t.peak, formatBytes(heap.peak)],
          [t.budget, formatBytes(heap.budget)],
          [t.collections, String(heap.collections)],
        ]}
      />
      <Heading title={t.heap}>
        <Choice label={t.scale} options={t.scales} chosen={scale} />
        <button
          type="button"
          class="button"
          disabled={!session.status.value.running}
          onClick={() => session.send({ kind: 'collect' })}
        >
          <Glyph path={GLYPHS.sweep} />
          {t.collect}
        </button>
      </Heading>
      <HeapChart heap={heap} />
      <HoldingsView />
    </>
  );
}

function HeapChart({ heap: { used, peak, budget, points } }: { heap: HeapView }): VNode {
  const t = messages().memory;
  const now = points.at(-1)?.at ?? 0;
  // The budget and the peak are drawn from edge to edge, so there is a point beyond each.
  const times = [-1, ...points.map(({ at }) => at), now + SPAN_MS];
  const within = (values: (number | null)[]) => [null, ...values, null];
  return (
    <Chart
      label={t.chart(formatBytes(used), formatBytes(budget))}
      height={150}
      times={times}
      now={now}
      spanMs={SPAN_MS}
      max={scale.value === 'budget' ? budget : Math.min(budget, 2 ** Math.ceil(Math.log2(peak + 1024)))}
      formatValue={formatBytes}
      series={[
        { label: t.used, color: '--chart-1', variant: 'area', values: within(points.map((point) => point.used)) },
        {
          label: t.collection,
          color: '--chart-3',
          variant: 'dots',
          values: within(points.map((point) => (point.isCollection ? point.used : null))),
        },
        { label: t.peak, color: '--chart-2', variant: 'dashes', values: times.map(() => peak) },
        { label: t.budget, color: '--destroyed', variant: 'line', values: times.map(() => budget) },
      ]}
    />
  );
}
