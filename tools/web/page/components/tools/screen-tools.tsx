import type { VNode } from 'preact';
import type { Turns } from '../../../../shared/frame.ts';
import { catalogue } from '../../language.ts';
import { isFullScreen, toggleFullScreen } from '../../model/media.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import { Icon } from '../icon.tsx';
import { Segments } from '../segments.tsx';
import { VolumeControl } from '../volume-control.tsx';

const SPEEDS = [
  [0.25, '¼×'],
  [0.5, '½×'],
  [1, '1×'],
  [2, '2×'],
  [4, '4×'],
  [8, '8×'],
] as const;

const words = catalogue(
  {
    ...{ title: 'Screen and sound', speed: 'Speed', fullScreen: 'Full screen', rotate: 'Rotate', smooth: 'Smooth' },
    smoothHint: 'Fills the room, where the default keeps every pixel whole',
    ...{ screenshot: 'Screenshot', gif: 'GIF', saveRecording: 'Save this run', replay: 'Replay a run…' },
    recordingHint: 'A small file of all that you pressed. It holds your saves too.',
  },
  {
    'zh-CN': {
      ...{ title: '画面和声音', speed: '速度', fullScreen: '全屏', rotate: '旋转', smooth: '平滑' },
      smoothHint: '平滑缩放以填满空间；默认按整数像素缩放',
      ...{ screenshot: '截图', gif: '录制 GIF', saveRecording: '保存本局录像', replay: '回放录像…' },
      recordingHint: '记录全部按键的小文件，也包含你的存档。',
    },
  },
);

export function ScreenTools(): VNode {
  const { camera, panel, recordings, session, settings } = useApp();
  const { film, suite, replay } = session.status.value;
  const isSmooth = settings.stored.value.scaling === 'smooth';
  const say = words();
  const rotate = () =>
    settings.changeView(session.viewKey.value, { turns: ((session.view.value.turns + 1) % 4) as Turns });
  const fillScreen = () => {
    panel.value = null;
    toggleFullScreen();
  };
  return (
    <section class="tool">
      <header>
        <h2>{say.title}</h2>
        <VolumeControl />
      </header>
      <div class="tiles five">
        {document.fullscreenEnabled && (
          <Button icon="expand" look="tile" aria-pressed={isFullScreen.value} onClick={fillScreen}>
            {say.fullScreen}
          </Button>
        )}
        <Button icon="rotate" look="tile" onClick={rotate}>
          {say.rotate}
        </Button>
        <Button
          icon="smooth"
          look="tile"
          title={say.smoothHint}
          aria-pressed={isSmooth}
          onClick={() => settings.change({ scaling: isSmooth ? 'whole' : 'smooth' })}
        >
          {say.smooth}
        </Button>
        <Button icon="camera" look="tile" onClick={() => camera.takeScreenshot()}>
          {say.screenshot}
        </Button>
        <Button icon="film" look="tile" aria-pressed={film !== null} onClick={() => camera.toggleFilm()}>
          {say.gif}
        </Button>
      </div>
      <Segments<number>
        label={say.speed}
        options={SPEEDS}
        value={session.speed.value}
        onChange={(speed) => (session.speed.value = speed)}
      />
      <div class="pair">
        <Button
          icon="drop"
          title={say.recordingHint}
          disabled={!suite || replay !== null}
          onClick={() => recordings.save()}
        >
          {say.saveRecording}
        </Button>
        <FileButton class="button" accept=".rec" onFiles={([file]) => recordings.replay(file)}>
          <Icon name="play" />
          {say.replay}
        </FileButton>
      </div>
    </section>
  );
}
