import type { VNode } from 'preact';
import type { Status } from '../../protocol.ts';
import { defineMessages } from '../language.ts';
import { isFullScreen, isWideWindow, toggleFullScreen } from '../model/media-queries.ts';
import { useApp } from './app-context.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

const messages = defineMessages(
  {
    label: 'Status',
    back: (seconds: string) => `${seconds} s back`,
    speed: (times: number) => `Speed ${times}×`,
    normal: 'Normal',
    finish: 'Finish',
    leave: 'Leave full screen',
    replaying: (name: string, percent: number) => `Replaying ${name}: ${percent}%`,
    same: 'The replay is over. Every checked frame matched.',
    diverges: (frame: number, lastSame: number) =>
      `The replay diverges from the recording at frame ${frame}. The last that matched was ${lastSame}.`,
    otherCosts: 'It was made by a release with other timings.',
    stop: 'Leave the replay',
  },
  {
    'zh-CN': {
      label: '状态',
      back: (seconds) => `回退 ${seconds} 秒`,
      speed: (times) => `${times} 倍速`,
      normal: '恢复正常',
      finish: '完成',
      leave: '退出全屏',
      replaying: (name, percent) => `正在回放 ${name}：${percent}%`,
      same: '回放结束，核对的每一帧都一致。',
      diverges: (frame, lastSame) => `回放在第 ${frame} 帧偏离了录像，最后一致的是第 ${lastSame} 帧。`,
      otherCosts: '录像来自计时方式不同的版本。',
      stop: '退出回放',
    },
  },
);

/** Shows banners while it is rewinding, sped up, recording a GIF or replaying. */
export function Banners(): VNode {
  const { screenCapture, recordings, session } = useApp();
  const { secondsBack, gif, replay } = session.status.value;
  const t = messages();
  return (
    <section class="banners" aria-label={t.label}>
      {secondsBack !== null && (
        <p class="banner brief">
          <Icon name="rewind" />
          {t.back(secondsBack.toFixed(1))}
        </p>
      )}
      {session.speed.value !== 1 && (
        <p class="banner">
          {t.speed(session.speed.value)}
          <Button onClick={() => (session.speed.value = 1)}>{t.normal}</Button>
        </p>
      )}
      {gif && (
        <p class="banner recording">
          GIF 0:{String(gif.seconds).padStart(2, '0')}
          <Button onClick={() => screenCapture.toggleGif()}>{t.finish}</Button>
        </p>
      )}
      {replay && (
        <p class="banner">
          <span role="status">{describe(replay)}</span>
          <Button onClick={() => recordings.stopReplay()}>{t.stop}</Button>
        </p>
      )}
      {isFullScreen.value && isWideWindow.value && (
        <Button icon="shrink" variant="bare leave" aria-label={t.leave} title={t.leave} onClick={toggleFullScreen} />
      )}
    </section>
  );
}

function describe({ name, percent, divergence, hasOtherCosts }: NonNullable<Status['replay']>): string {
  const t = messages();
  if (divergence) return `${t.diverges(divergence.frame, divergence.lastSame)} ${hasOtherCosts ? t.otherCosts : ''}`;
  return percent === 100 ? t.same : t.replaying(name, percent);
}
