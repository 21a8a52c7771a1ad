import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useApp } from '../components/app-context.ts';
import { Scroller } from './scroller.tsx';

export function LogPanel(): VNode {
  const { journal } = useApp().session;
  const isOpen = useSignal(false);
  const problems = journal.problemCount.value;
  return (
    <details
      class="panel log"
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
        if (currentTarget.open) requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
      }}
    >
      <summary class="panel-head">
        <h2>Log</h2>
        {problems > 0 && <span class="badge">{problems === 1 ? '1 problem' : `${problems} problems`}</span>}
      </summary>
      {isOpen.value && <Lines />}
    </details>
  );
}

/** Drawn only while the panel is open, so that a game which prints on every frame costs little. */
function Lines(): VNode {
  const { journal } = useApp().session;
  return (
    <Scroller label="Log" isQuiet>
      {journal.log.value.map(({ id, kind, text }) => (
        <div key={id} class={`line ${kind}`}>
          {text}
        </div>
      ))}
    </Scroller>
  );
}
