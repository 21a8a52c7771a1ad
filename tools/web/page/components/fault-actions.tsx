import type { VNode } from 'preact';
import type { Fault } from '../../../../runtime/index.ts';
import { formatBytes } from '../inspector/format.ts';
import { defineMessages } from '../language.ts';
import { throwIfRefused } from '../model/diagnostics.ts';
import { useApp } from './app-context.ts';
import { Button } from './button.tsx';

const messages = defineMessages(
  {
    lift: 'Restart with the limits lifted',
    enlarge: (heap: string) => `Restart with ${heap}`,
    notChanged: 'Could not change its settings',
    settings: 'Open its settings',
    restart: 'Restart',
    record: 'Save the recording',
    recordWhy: 'A recording lets anyone who has the game repeat the failure. It holds your saves and what you typed.',
  },
  {
    'zh-CN': {
      lift: '解除机型限制并重启',
      enlarge: (heap) => `以 ${heap} 内存重启`,
      notChanged: '无法更改它的设置',
      settings: '打开它的设置',
      restart: '重启游戏',
      record: '保存录像',
      recordWhy: '有了录像，任何有这个游戏的人都能重现这次故障。录像包含你的存档和输入的文字。',
    },
  },
);

/** What the user can do about a fault. A remedy is kept in the suite's settings. */
export function FaultActions({ fault: { suiteId, midlet, cause, remedy } }: { fault: Fault }): VNode | null {
  const { dialog, library, notices, recordings, session } = useApp();
  const suite = library.listing.value?.installed.find(({ id }) => id === suiteId);
  const t = messages();
  if (!suite) return null;

  const restart = () => library.launch(suite, midlet.number);
  const restartWithRemedy = () =>
    notices.attempt(t.notChanged, async () => {
      // A heap size of the user's own would override lifted limits.
      const heapKB = cause.kind === 'outOfMemory' ? undefined : suite.settings.heapKB;
      const settings = { ...suite.settings, heapKB, ...remedy };
      await session.ask((phone) => phone.library.setSettings(suiteId, settings)).then(throwIfRefused);
      await restart();
    });
  const openSettings = () => {
    library.selected.value = suiteId;
    dialog.value = 'library';
  };

  if (remedy) {
    return (
      <div class="remedies">
        <Button variant="primary" onClick={restartWithRemedy}>
          {remedy.heapKB ? t.enlarge(formatBytes(remedy.heapKB * 1024)) : t.lift}
        </Button>
      </div>
    );
  }
  return (
    <>
      {cause.kind === 'exception' && <p>{t.recordWhy}</p>}
      <div class="remedies">
        {cause.kind === 'absentAttributes' && <Button onClick={openSettings}>{t.settings}</Button>}
        <Button onClick={restart}>{t.restart}</Button>
        {cause.kind === 'exception' && <Button onClick={() => recordings.save()}>{t.record}</Button>}
      </div>
    </>
  );
}
