import type { VNode } from 'preact';
import type { PhoneEvent } from '../../../../runtime/index.ts';
import { useApp } from '../components/app-context.ts';
import { saveFile } from '../model/save-file.ts';
import { describeFailure, type LifecycleEntry } from './event-log.ts';
import { formatSeconds } from './format.ts';
import { messages } from './messages.ts';
import { Empty, GLYPHS, Glyph, Heading } from './parts.tsx';
import { Scroller } from './scroller.tsx';
import { Stack } from './stack.tsx';
import { StateDiagram } from './state-diagram.tsx';

const TRACE_VERSION = 1;

export function LifecyclePanel(): VNode {
  const { session } = useApp();
  const { running, inCall } = session.status.value;
  const entries = session.eventLog.lifecycle.value;
  const t = messages().lifecycle;
  return (
    <>
      <StateDiagram last={entries.findLast((entry) => entry.kind === 'transition' || entry.kind === 'jump')} />
      <div class="actions">
        {inCall ? (
          <Action kind="hangup" label={t.hangUp} call="startApp()" isPossible />
        ) : (
          <Action kind="call" label={t.incomingCall} call="pauseApp()" isPossible />
        )}
        <Action kind="pause" label={t.pause} call="pauseApp()" isPossible={running?.state === 'Active'} />
        <Action kind="resume" label={t.resume} call="startApp()" isPossible={running?.state === 'Paused' && !inCall} />
        <Action kind="quit" label={t.askToQuit} call="destroyApp(false)" isPossible={running !== null} />
        <Action kind="end" label={t.forceQuit} call="destroyApp(true)" isPossible={running !== null} />
      </div>
      <Heading title={t.timeline}>
        <button type="button" class="button" disabled={entries.length === 0} onClick={() => saveTrace(entries)}>
          <Glyph path={GLYPHS.save} />
          {t.saveTrace}
        </button>
      </Heading>
      <Scroller label={t.timeline}>
        {entries.length === 0 ? (
          <Empty>{t.empty}</Empty>
        ) : (
          <ol class="timeline">
            {entries.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </ol>
        )}
      </Scroller>
    </>
  );
}

/** It is never `disabled`, which would drop the keyboard's focus just after it has been pressed. */
function Action(props: { kind: PhoneEvent['kind']; label: string; call: string; isPossible: boolean }): VNode {
  const { kind, label, call, isPossible } = props;
  const { session } = useApp();
  return (
    <button
      type="button"
      class="button action"
      data-kind={kind}
      aria-disabled={!isPossible}
      onClick={() => isPossible && session.send({ kind })}
    >
      {label} <code>{call}</code>
    </button>
  );
}

function Entry({ entry }: { entry: LifecycleEntry }): VNode {
  const t = messages().lifecycle;
  const time = <time>{formatSeconds(entry.at)}</time>;
  if (entry.kind === 'launch') {
    return (
      <li class="launch">
        {time}
        <span class="change">{t.launched(entry.midlet)}</span>
      </li>
    );
  }
  if (entry.kind === 'jump') {
    return (
      <li class="jump" data-state={entry.state ?? undefined}>
        {time}
        <span class="change">{t.jumps[entry.cause](entry.midlet)}</span>
        <span class="trigger">{t.jumped(t.states[entry.state ?? 'New'])}</span>
      </li>
    );
  }
  const { kind, cause, trigger, failure } = entry;
  const during = kind === 'transition' && entry.during;
  return (
    <li class={kind} data-state={kind === 'transition' ? entry.to : undefined}>
      {time}
      <span class="change">
        {kind === 'transition' ? `${t.states[entry.from ?? 'New']} → ${t.states[entry.to]}` : t[kind]}
      </span>
      <code class="cause">{during || cause}</code>
      <span class="trigger">{during ? t.answered(t.triggers[trigger], cause) : t.triggers[trigger]}</span>
      {failure && (
        <details>
          <summary class="failure" title={failure.exception}>
            {describeFailure({ ...failure, exception: failure.exception.replace(/^.*\./, '') })}
          </summary>
          <Stack frames={failure.stack} />
        </details>
      )}
    </li>
  );
}

function saveTrace(entries: readonly LifecycleEntry[]): void {
  const events = entries.map(({ id: _, ...event }) => event);
  const name = 'midlet' in entries[0] ? entries[0].midlet : 'MIDlet';
  const json = `${JSON.stringify({ version: TRACE_VERSION, events }, null, 2)}\n`;
  saveFile(new File([json], `${name} lifecycle.json`, { type: 'application/json' }));
}
