import { effect, signal, untracked } from '@preact/signals-core';
import { proxy } from 'comlink';
import type { DebugPage, DebugStatus } from '../../debug-protocol.ts';
import { defineMessages } from '../language.ts';
import type { Notice, Notices } from './notices.ts';
import type { Session } from './session.ts';

/** A debugger often resumes at once, as it does after a class loads. So brief a stop is not shown. */
const SETTLE_MS = 150;

const messages = defineMessages(
  {
    waiting: 'Waiting for a debugger',
    attach: (address: string) => `Attach jdb or your IDE to ${address}.`,
    skip: 'Run without it',
    stopped: 'Stopped by the debugger',
  },
  {
    'zh-CN': {
      waiting: '正在等待调试器',
      attach: (address) => `请将 jdb 或 IDE 连接到 ${address}。`,
      skip: '不调试，直接运行',
      stopped: '已被调试器暂停',
    },
  },
);

let page: DebugPage | undefined;

/** Call this before each launch, since the Worker may be a new one. */
export async function enableDebugging(address: string, session: Session, notices: Notices): Promise<void> {
  page ??= showDebugging(address, session, notices);
  await session.ask((phone) => phone.enableDebugging(page as DebugPage));
}

/** Shows when the suite waits for a debugger, or has been stopped by one. Returns what the Worker should report to. */
function showDebugging(address: string, session: Session, notices: Notices): DebugPage {
  const status = signal<DebugStatus>({ kind: 'none' });
  let timer: number | undefined;

  function noticeOf(shown: DebugStatus): Notice | null {
    const t = messages();
    if (shown.kind === 'stopped') return { tone: 'info', title: t.stopped, details: shown.place ? [shown.place] : [] };
    if (shown.kind !== 'waiting') return null;
    const run = (): void => void session.ask((phone) => phone.runWithoutDebugger());
    return { tone: 'info', title: t.waiting, details: [t.attach(address)], action: { label: t.skip, run } };
  }

  effect(() => {
    const notice = session.phase.value.kind === 'on' && noticeOf(status.value);
    const id = notice && untracked(() => notices.show(notice));
    return () => void (typeof id === 'number' && notices.dismiss(id));
  });

  return proxy({
    show(next) {
      clearTimeout(timer);
      timer = window.setTimeout(() => (status.value = next), SETTLE_MS);
    },
    hurry() {
      if (document.hidden) session.hurry();
    },
  } satisfies DebugPage);
}
