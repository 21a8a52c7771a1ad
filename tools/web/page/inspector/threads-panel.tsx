import type { VNode } from 'preact';
import type { ThreadInfo } from '../../../../runtime/index.ts';
import { messages } from './messages.ts';
import { CodeName, Empty, GLYPHS, Glyph } from './parts.tsx';
import { Stack } from './stack.tsx';
import { useView } from './use-view.ts';

export function ThreadsPanel(): VNode | null {
  const view = useView('threads', 500);
  const t = messages().threads;
  if (view === undefined) return null;
  if (!view?.threads.length) return <Empty>{t.empty}</Empty>;
  const { threads, deadlocks } = view;
  const needed = ({ waitsFor }: ThreadInfo) => (waitsFor === null ? null : (threads[waitsFor]?.name ?? null));
  return (
    <>
      {deadlocks.map((cycle) => (
        <div key={cycle.join()} class="deadlock" role="alert">
          <Glyph path={GLYPHS.warning} />
          <div>
            <h2>{t.deadlock}</h2>
            {cycle.map((index) => {
              const { name, monitor } = threads[index];
              const other = needed(threads[index]) as string;
              return <p key={index}>{monitor ? t.needsMonitor(name, monitor, other) : t.needsEnd(name, other)}</p>;
            })}
          </div>
        </div>
      ))}
      <ul class="cards">
        {threads.map((thread, index) => (
          <Thread key={index} thread={thread} needed={needed(thread)} isStuck={deadlocks.flat().includes(index)} />
        ))}
      </ul>
    </>
  );
}

function Thread({ thread, needed, isStuck }: { thread: ThreadInfo; needed: string | null; isStuck: boolean }): VNode {
  const { name, status, monitor, stack } = thread;
  const t = messages().threads;
  return (
    <li class={isStuck ? 'thread stuck' : 'thread'}>
      <div class="heading">
        <h2>{name || t.unnamed}</h2>
        <span class="pill" data-tone={isStuck ? 'bad' : TONES[status]}>
          {isStuck ? t.deadlocked : t.statuses[status]}
        </span>
      </div>
      {(monitor ?? needed) !== null && (
        <dl class="facts">
          {monitor && (
            <div>
              <dt>{t.monitor}</dt>
              <dd>
                <CodeName name={monitor} />
              </dd>
            </div>
          )}
          {needed !== null && (
            <div>
              <dt>{monitor ? t.heldBy : t.joins}</dt>
              <dd>{needed}</dd>
            </div>
          )}
        </dl>
      )}
      <Stack frames={stack} />
    </li>
  );
}

const TONES: Partial<Record<ThreadInfo['status'], string>> = {
  runnable: 'good',
  blocked: 'wary',
  waiting: 'wary',
  joining: 'wary',
};
