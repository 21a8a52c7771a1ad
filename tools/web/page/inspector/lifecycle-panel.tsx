import type { VNode } from 'preact';
import { useApp } from '../components/app-context.ts';
import { Icon } from '../components/icon.tsx';
import { describeFailure, type LifecycleEvent } from './journal.ts';
import { Scroller } from './scroller.tsx';
import { StateDiagram } from './state-diagram.tsx';

export function LifecyclePanel(): VNode {
  const { session } = useApp();
  const { running, inCall } = session.status.value;
  const events = session.journal.lifecycle.value;
  return (
    <section class="panel lifecycle" aria-labelledby="lifecycle-title">
      <div class="panel-head">
        <h2 id="lifecycle-title">Lifecycle</h2>
        <span class="aside">{running?.name ?? 'Nothing is running'}</span>
      </div>
      <StateDiagram state={session.journal.state.value} />
      <div class="actions">
        <button
          type="button"
          class={inCall ? 'button call ringing' : 'button call'}
          onClick={() => session.send({ kind: inCall ? 'hangup' : 'call' })}
        >
          <Icon name="receiver" />
          {inCall ? 'Hang up' : 'Incoming call'}
        </button>
        <DestroyButton kind="quit" label="Ask to quit" call="destroyApp(false)" />
        <DestroyButton kind="end" label="Force quit" call="destroyApp(true)" />
      </div>
      <Scroller label="Transitions">
        {events.length === 0 ? (
          <p class="empty">Start a game from the phone's menu, and its changes of state appear here.</p>
        ) : (
          <ol class="timeline">
            {events.map((event) => (
              <Entry key={event.id} event={event} />
            ))}
          </ol>
        )}
      </Scroller>
    </section>
  );
}

function DestroyButton({ kind, label, call }: { kind: 'quit' | 'end'; label: string; call: string }): VNode {
  const { session } = useApp();
  const { running } = session.status.value;
  return (
    <button type="button" class="button stacked" disabled={!running} onClick={() => session.send({ kind })}>
      {label} <code>{call}</code>
    </button>
  );
}

function Entry({ event }: { event: LifecycleEvent }): VNode {
  const failure = event.kind === 'launch' ? undefined : event.failure;
  return (
    <li class={event.kind}>
      <time>{(event.at / 1000).toFixed(3)} s</time>
      <span class="change" data-state={event.kind === 'transition' ? event.to : undefined}>
        {describeChange(event)}
      </span>
      {event.kind !== 'launch' && <code class="cause">{event.cause}</code>}
      {failure && (
        <code class="failure" title={failure.exception}>
          {describeFailure({ ...failure, exception: failure.exception.replace(/^.*\./, '') })}
        </code>
      )}
    </li>
  );
}

function describeChange(event: LifecycleEvent): string {
  switch (event.kind) {
    case 'launch':
      return `Launched ${event.midlet}`;
    case 'transition':
      return `${event.from ?? 'New'} → ${event.to}`;
    case 'refusal':
      return 'Refused';
  }
}
