import { computed, effect, signal } from '@preact/signals-core';
import { BUILDS_PATH, type Build, LIVE_JAR_PATH, UNCAUGHT_PATH, type Uncaught } from '../../../shared/live.ts';
import { download } from '../../download.ts';
import { defineMessages } from '../language.ts';
import { enableDebugging } from './debugging.ts';
import { liveProblem } from './live-problem.ts';
import type { Notices } from './notices.ts';
import { type Session, STUCK_TOPIC } from './session.ts';

/** The most errors of one launch that go to the terminal. A game can throw on every frame. */
const MAX_REPORTED = 10;

const messages = defineMessages(
  {
    broken: 'This build cannot run',
    stopped: 'jamjar dev has stopped',
    stoppedWhy: 'Your edits will not appear here until you start it again.',
  },
  {
    'zh-CN': {
      broken: '此构建无法运行',
      stopped: 'jamjar dev 已停止',
      stoppedWhy: '重新启动它之后，你的修改才会显示在这里。',
    },
  },
);

/** Under `jamjar dev`: runs each new build of the suite, or shows why there is none. */
export function followBuilds(session: Session, notices: Notices): void {
  const isConnected = signal(true);
  const buildProblems = signal<readonly string[]>([]);
  const latest = signal<Build | null>(null);
  const isOn = computed(() => session.phase.value.kind === 'on');
  let lastTask = Promise.resolve();

  const relaunch = async (debugAddress?: string): Promise<string[]> => {
    if (debugAddress) await enableDebugging(debugAddress, session, notices);
    const bytes = new Uint8Array(await (await download(LIVE_JAR_PATH)).arrayBuffer());
    await session.ask((phone) => phone.relaunch({ name: 'suite.jar', bytes }));
    // The Worker hears of a launch in its next step, and the page may be hidden behind an IDE.
    if (debugAddress) session.hurry();
    return [];
  };
  const follow = async ({ problems, debugAddress }: Build): Promise<void> => {
    buildProblems.value =
      problems.length > 0 ? problems : await relaunch(debugAddress).catch((error: Error) => [error.message]);
  };

  const builds = new EventSource(BUILDS_PATH);
  builds.addEventListener('message', ({ data }) => {
    for (const { id, topic } of notices.shown.value) if (topic === STUCK_TOPIC) notices.dismiss(id);
    latest.value = JSON.parse(data);
  });
  // The browser keeps trying to connect again.
  builds.addEventListener('error', () => (isConnected.value = false));
  builds.addEventListener('open', () => (isConnected.value = true));
  effect(() => {
    const build = latest.value;
    if (build && isOn.value) lastTask = lastTask.then(() => follow(build));
  });
  effect(() => {
    const [t, code] = [messages(), buildProblems.value];
    if (!isConnected.value) liveProblem.value = { title: t.stopped, text: t.stoppedWhy };
    else liveProblem.value = code.length > 0 ? { title: t.broken, code } : null;
  });
  reportUncaught(session);
}

/** Sends each different uncaught error to the author's terminal. */
function reportUncaught(session: Session): void {
  const reported = new Set<string>();
  session.listeners.add((event) => {
    if (event.kind === 'launch') reported.clear();
    if (event.kind !== 'uncaught' || reported.size >= MAX_REPORTED) return;
    const key = JSON.stringify([event.exception, event.stack]);
    if (reported.has(key)) return;
    reported.add(key);
    // If the server has stopped, the page already says so.
    fetch(UNCAUGHT_PATH, { method: 'POST', body: JSON.stringify(event satisfies Uncaught) }).catch(() => {});
  });
}
