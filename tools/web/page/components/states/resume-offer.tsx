import type { VNode } from 'preact';
import { defineMessages } from '../../language.ts';
import { isWideWindow } from '../../model/media-queries.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { SavedAt, StatePicture } from './state-parts.tsx';

const messages = defineMessages(
  {
    title: 'Where you left off',
    close: 'Not now',
    continue: 'Continue',
    afresh: 'Start afresh',
    afreshHint: 'The game first ends as it would on a phone, so that it can save.',
    earlier: (version: string) => `This is version ${version}. Start afresh to play the installed one.`,
    of: (action: string, name: string) => `${action}: ${name}`,
  },
  {
    'zh-CN': {
      title: '上次玩到这里',
      close: '暂不继续',
      continue: '继续',
      afresh: '重新开始',
      afreshHint: '游戏会先像在手机上那样正常退出，以便存档。',
      earlier: (version) => `这是 ${version} 版。要玩现在安装的版本，请重新开始。`,
      of: (action, name) => `${action}：${name}`,
    },
  },
);

/** In a narrow window, where the tools are out of sight, the offer lies over the phone's menu. */
export function ResumeOverlay(): VNode | null {
  const { resume, session } = useApp();
  const { running, replay } = session.status.value;
  if (isWideWindow.value || running || replay || resume.isOfferClosed.value) return null;
  return <ResumeOffer class="tool card resume-overlay" onClose={() => (resume.isOfferClosed.value = true)} />;
}

interface Props {
  class: string;
  heading?: 'h2' | 'h3';
  onClose?(): void;
}

/** Offers to continue each game that was left running. */
export function ResumeOffer({ class: className, heading: Heading = 'h2', onClose }: Props): VNode | null {
  const { dialog, library, resume, saveStates } = useApp();
  const games = resume.games.value;
  if (games.length === 0) return null;
  const t = messages();
  const closeDialog = () => (dialog.value = null);
  return (
    <section class={className}>
      <header>
        <Heading>{t.title}</Heading>
        {onClose && <Button icon="close" variant="bare" aria-label={t.close} onClick={onClose} />}
      </header>
      <ul class="states">
        {games.map((state) => (
          <li key={state.suiteId}>
            <StatePicture state={state} />
            <div>
              <strong>{state.suiteName}</strong>
              <small class="hint">{state.problem ?? <SavedAt state={state} />}</small>
              {state.contents && state.keptJarBytes > 0 && (
                <small class="hint">{t.earlier(state.contents.suite.version)}</small>
              )}
              <div class="kept-actions">
                <Button
                  icon="play"
                  variant="primary"
                  aria-label={t.of(t.continue, state.suiteName)}
                  disabled={!state.contents}
                  onClick={async () => (await saveStates.load(state)) && closeDialog()}
                >
                  {t.continue}
                </Button>
                <Button
                  aria-label={t.of(t.afresh, state.suiteName)}
                  title={t.afreshHint}
                  onClick={() =>
                    library
                      .launch({ id: state.suiteId, name: state.suiteName }, state.contents?.midlet.number)
                      .then(closeDialog)
                  }
                >
                  {t.afresh}
                </Button>
              </div>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
