import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rotateSize, type Size } from '../../../shared/frame.ts';
import { fitHandset } from '../layout.ts';
import { isFullScreen, isTouch } from '../model/media-queries.ts';
import { useApp } from './app-context.ts';
import { Banners } from './banners.tsx';
import { Keypad } from './keypad.tsx';
import { PhaseCard } from './phase-card.tsx';
import { Screen } from './screen.tsx';
import { ResumeOverlay } from './states/resume-offer.tsx';

const ROOM_FOR_NAME = 32;

/** The handset, as large as the window lets it be. */
export function Stage(): VNode {
  const { settings, session } = useApp();
  const { id, name, screen } = session.appearance.value;
  const { vibration, flash, isDark } = session.effects;
  const effects = [vibration.isOn.value && 'vibrating', flash.isOn.value && 'flashing', isDark.value && 'dark'];
  const stage = useRef<HTMLElement>(null);
  const room = useSignal<Size | null>(null);
  const ratio = useDevicePixelRatio();

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      room.value = contentRect;
    });
    observer.observe(stage.current as HTMLElement);
    return () => observer.disconnect();
  }, [room]);

  const isSmooth = settings.stored.value.scaling === 'smooth';
  const fit = { isSmooth, isTouch: isTouch.value, isBare: isFullScreen.value && !isTouch.value };
  const layout = room.value && fitHandset(rotateSize(screen, session.view.value.turns), room.value, ratio, fit);
  return (
    <main class="stage" ref={stage}>
      {layout && (
        <div
          class={['handset', layout.shape, !Number.isInteger(layout.scale) && 'smooth', ...effects]
            .filter(Boolean)
            .join(' ')}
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
          {layout.shape !== 'bare' && <Keypad />}
        </div>
      )}
      <Banners />
      <ResumeOverlay />
      <PhaseCard />
    </main>
  );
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
