import { useSignal } from '@preact/signals';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rotateSize, type Size } from '../../../shared/frame.ts';
import { fitHandset, type Layout } from '../layout.ts';
import { isFullScreen, isTouch, isWideWindow } from '../model/media-queries.ts';
import { useApp } from './app-context.ts';
import { FailureNotices } from './failure-notices.tsx';
import { GameControls } from './game-controls.tsx';
import { Keypad } from './keypad.tsx';
import { PhaseCard } from './phase-card.tsx';
import { Screen } from './screen.tsx';
import { ResumeOverlay } from './states/resume-offer.tsx';

const ROOM_FOR_NAME = 32;
/** In less room than this, the inspector of a narrow window leaves only the screen. */
const ROOM_BESIDE_INSPECTOR = { width: 300, height: 440 };
/** From this scale up, pixels of slightly uneven size look better than blurred ones. */
const MIN_SHARP_SCALE = 2;

/** The handset, as large as the window lets it be. */
export function Stage({ Root = 'main' }: { Root?: 'main' | 'div' }): VNode {
  const { isGameLayout, panel, settings, session } = useApp();
  const { id, name, screen } = session.appearance.value;
  const { vibration, flash, isDark } = session.effects;
  const effects = [vibration.isOn.value && 'vibrating', flash.isOn.value && 'flashing', isDark.value && 'dark'];
  const stage = useRef<HTMLDivElement>(null);
  const room = useRoom(stage);
  const ratio = useDevicePixelRatio();

  const isSmooth = settings.stored.value.scaling === 'smooth';
  const kindFor = ({ width, height }: Size): Layout['kind'] => {
    const isInspecting = panel.value === 'inspector' && !isWideWindow.value;
    const isCramped = isInspecting && (width < ROOM_BESIDE_INSPECTOR.width || height < ROOM_BESIDE_INSPECTOR.height);
    if (isCramped || (isFullScreen.value && !isTouch.value)) return 'bare';
    return isGameLayout.value ? 'game' : 'body';
  };
  const classesOf = ({ kind, shape, scale }: Layout) => {
    const isBlurred = !Number.isInteger(scale) && (isSmooth || scale < MIN_SHARP_SCALE);
    const look = { body: `handset ${shape}`, game: `game ${shape}`, bare: 'handset bare' }[kind];
    return [look, isBlurred && 'smooth', ...effects].filter(Boolean).join(' ');
  };
  const fit = { kind: kindFor(room ?? screen), isSmooth, isTouch: isTouch.value };
  const layout = room && fitHandset(rotateSize(screen, session.view.value.turns), room, ratio, fit);
  return (
    <Root class="stage-area">
      <FailureNotices />
      <div class="stage" ref={stage}>
        {layout && (
          <div
            class={classesOf(layout)}
            data-device={id}
            style={{
              '--screen-width': `${layout.screen.width}px`,
              '--screen-height': `${layout.screen.height}px`,
              '--keys': `${layout.keys}px`,
              '--trim': `${layout.trim}px`,
            }}
          >
            <div class="glass">
              {layout.trim >= ROOM_FOR_NAME && (
                <span class="model" aria-hidden="true">
                  {name}
                </span>
              )}
              <Screen />
            </div>
            {layout.kind === 'body' && <Keypad />}
            {layout.kind === 'game' && <GameControls />}
          </div>
        )}
        <ResumeOverlay />
        <PhaseCard />
      </div>
    </Root>
  );
}

/** The size of an element's content, or `null` until it has been measured. */
export function useRoom(element: RefObject<HTMLElement | null>): Size | null {
  const room = useSignal<Size | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      room.value = contentRect;
    });
    observer.observe(element.current as HTMLElement);
    return () => observer.disconnect();
  }, [element, room]);
  return room.value;
}

/** It changes with the zoom, and when the window moves to another display. */
function useDevicePixelRatio(): number {
  const ratio = useSignal(devicePixelRatio);
  const { value } = ratio;
  useLayoutEffect(() => {
    const query = matchMedia(`(resolution: ${value}dppx)`);
    const update = () => {
      ratio.value = devicePixelRatio;
    };
    query.addEventListener('change', update);
    return () => query.removeEventListener('change', update);
  }, [ratio, value]);
  return value;
}
