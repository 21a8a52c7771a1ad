import type { VNode } from 'preact';
import type { QuarterTurns } from '../../../../shared/frame.ts';
import { defineMessages } from '../../language.ts';
import { choiceMessages } from '../../model/handset-choices.ts';
import { isFullScreen, toggleFullScreen } from '../../model/media-queries.ts';
import { LocationButton } from '../../sensors/sensors.tsx';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { FileButton } from '../file-button.tsx';
import { Icon } from '../icon.tsx';
import { SegmentedControl } from '../segmented-control.tsx';
import { VolumeControl } from '../volume-control.tsx';

const SPEEDS = [
  [0.25, '¼×'],
  [0.5, '½×'],
  [1, '1×'],
  [2, '2×'],
  [4, '4×'],
  [8, '8×'],
] as const;

const messages = defineMessages(
  {
    title: 'Screen and sound',
    speed: 'Speed',
    fullScreen: 'Full screen',
    rotate: 'Rotate',
    smooth: 'Smooth',
    smoothHint: 'Fills the room, where the default keeps every pixel whole',
    screenshot: 'Screenshot',
    gif: 'GIF',
    saveRecording: 'Save this run',
    replay: 'Replay a run…',
    recordingHint: 'A small file of all that you pressed. It holds your saves too.',
  },
  {
    'zh-CN': {
      title: '画面和声音',
      speed: '速度',
      fullScreen: '全屏',
      rotate: '旋转',
      smooth: '平滑',
      smoothHint: '平滑缩放以填满空间；默认按整数像素缩放',
      screenshot: '截图',
      gif: '录制 GIF',
      saveRecording: '保存本局录像',
      replay: '回放录像…',
      recordingHint: '记录全部按键的小文件，也包含你的存档。',
    },
  },
);

export function ScreenTools(): VNode {
  const { dialog, screenCapture, panel, recordings, session, settings } = useApp();
  const { gif, heldAs, running, suite, replay } = session.status.value;
  const isSmooth = settings.stored.value.scaling === 'smooth';
  const t = messages();
  const rotate = () => {
    const { turns } = session.view.value;
    if (heldAs && turns === 0)
      session.send({ kind: 'turn', orientation: heldAs === 'portrait' ? 'landscape' : 'portrait' });
    else settings.changeView(session.viewKey.value, { turns: ((turns + 1) % 4) as QuarterTurns });
  };
  const fillScreen = () => {
    panel.value = null;
    toggleFullScreen();
  };
  return (
    <section class="tool">
      <header>
        <h2>{t.title}</h2>
        <VolumeControl />
      </header>
      <div class="tiles five">
        {document.fullscreenEnabled && (
          <Button icon="expand" variant="tile" aria-pressed={isFullScreen.value} onClick={fillScreen}>
            {t.fullScreen}
          </Button>
        )}
        <Button icon="rotate" variant="tile" onClick={rotate}>
          {t.rotate}
        </Button>
        <Button
          icon="smooth"
          variant="tile"
          title={t.smoothHint}
          aria-pressed={isSmooth}
          onClick={() => settings.change({ scaling: isSmooth ? 'whole' : 'smooth' })}
        >
          {t.smooth}
        </Button>
        <Button icon="camera" variant="tile" onClick={() => screenCapture.takeScreenshot()}>
          {t.screenshot}
        </Button>
        <Button icon="film" variant="tile" aria-pressed={gif !== null} onClick={() => screenCapture.toggleGif()}>
          {t.gif}
        </Button>
      </div>
      {running && !replay && (
        <Button icon="handset" onClick={() => (dialog.value = 'compare')}>
          {choiceMessages().looksWrong}
        </Button>
      )}
      <LocationButton />
      {!session.isLinked.value && (
        <SegmentedControl<number>
          label={t.speed}
          options={SPEEDS}
          value={session.speed.value}
          onChange={(speed) => (session.speed.value = speed)}
        />
      )}
      <div class="pair">
        <Button
          icon="drop"
          title={t.recordingHint}
          disabled={!suite || replay !== null}
          onClick={() => recordings.save()}
        >
          {t.saveRecording}
        </Button>
        <FileButton class="button" accept=".rec" onFiles={([file]) => recordings.replay(file)}>
          <Icon name="play" />
          {t.replay}
        </FileButton>
      </div>
    </section>
  );
}
