import type { VNode } from 'preact';
import type { Status } from '../../protocol.ts';
import { catalogue } from '../language.ts';
import { isFullScreen, isRoomy, toggleFullScreen } from '../model/media.ts';
import { useApp } from './app-context.ts';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

const words = catalogue(
  {
    back: (seconds: string) => `${seconds} s back`,
    speed: (times: number) => `Speed ${times}×`,
    normal: 'Normal',
    finish: 'Finish',
    leave: 'Leave full screen',
    replaying: (name: string, percent: number) => `Replaying ${name}: ${percent}%`,
    same: 'The replay is over. Every checked frame matched.',
    departs: (frame: number, lastSame: number) =>
      `The replay departs from the recording at frame ${frame}. The last that matched was ${lastSame}.`,
    otherCosts: 'It was made by a release with other timings.',
    stop: 'Leave the replay',
  },
  {
    'zh-CN': {
      back: (seconds) => `回退 ${seconds} 秒`,
      speed: (times) => `${times} 倍速`,
      normal: '恢复正常',
      finish: '完成',
      leave: '退出全屏',
      replaying: (name, percent) => `正在回放 ${name}：${percent}%`,
      same: '回放结束，核对的每一帧都一致。',
      departs: (frame, lastSame) => `回放在第 ${frame} 帧偏离了录像，最后一致的是第 ${lastSame} 帧。`,
      otherCosts: '录像来自计时方式不同的版本。',
      stop: '退出回放',
    },
  },
);

/** Says, over the handset, whatever makes it other than a phone running at its own pace. */
export function Banners(): VNode {
  const { camera, recordings, session } = useApp();
  const { secondsBack, film, replay } = session.status.value;
  const say = words();
  return (
    <div class="banners">
      {secondsBack !== null && (
        <p class="banner">
          <Icon name="rewind" />
          {say.back(secondsBack.toFixed(1))}
        </p>
      )}
      {session.speed.value !== 1 && (
        <p class="banner">
          {say.speed(session.speed.value)}
          <Button onClick={() => (session.speed.value = 1)}>{say.normal}</Button>
        </p>
      )}
      {film && (
        <p class="banner filming">
          GIF 0:{String(film.seconds).padStart(2, '0')}
          <Button onClick={() => camera.toggleFilm()}>{say.finish}</Button>
        </p>
      )}
      {replay && (
        <p class="banner">
          <span role="status">{describe(replay)}</span>
          <Button onClick={() => recordings.stopReplay()}>{say.stop}</Button>
        </p>
      )}
      {isFullScreen.value && isRoomy.value && (
        <Button icon="shrink" look="bare leave" aria-label={say.leave} title={say.leave} onClick={toggleFullScreen} />
      )}
    </div>
  );
}

function describe({ name, percent, departure, hasOtherCosts }: NonNullable<Status['replay']>): string {
  const say = words();
  if (departure) return `${say.departs(departure.frame, departure.lastSame)} ${hasOtherCosts ? say.otherCosts : ''}`;
  return percent === 100 ? say.same : say.replaying(name, percent);
}
