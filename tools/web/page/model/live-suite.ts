import { computed, effect, signal } from '@preact/signals-core';
import { BUILDS_PATH, type Build, LIVE_JAR_PATH } from '../../../shared/live.ts';
import { download } from '../../download.ts';
import { defineMessages } from '../language.ts';
import type { Notices } from './notices.ts';
import type { Session } from './session.ts';

const messages = defineMessages({ broken: 'This build cannot run' }, { 'zh-CN': { broken: '此构建无法运行' } });

/** Under `jamjar dev`: runs each new build of the suite, or shows why there is none. */
export function followBuilds(session: Session, notices: Notices): void {
  const latest = signal<Build | null>(null);
  const isOn = computed(() => session.phase.value.kind === 'on');
  let lastTask = Promise.resolve();
  let shownNotice: number | null = null;

  const relaunch = async (): Promise<string[]> => {
    const bytes = new Uint8Array(await (await download(LIVE_JAR_PATH)).arrayBuffer());
    await session.ask((phone) => phone.relaunch({ name: 'suite.jar', bytes }));
    return [];
  };
  const follow = async ({ problems }: Build): Promise<void> => {
    const details = problems.length > 0 ? problems : await relaunch().catch((error: Error) => [error.message]);
    if (shownNotice !== null) notices.dismiss(shownNotice);
    shownNotice = details.length > 0 ? notices.show({ tone: 'bad', title: messages().broken, details }) : null;
  };

  new EventSource(BUILDS_PATH).addEventListener('message', ({ data }) => {
    latest.value = JSON.parse(data);
  });
  effect(() => {
    const build = latest.value;
    if (build && isOn.value) lastTask = lastTask.then(() => follow(build));
  });
}
