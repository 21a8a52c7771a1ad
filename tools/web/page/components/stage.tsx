import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fitHandset, type Size } from '../layout.ts';
import { useApp } from './app-context.ts';
import { Keypad } from './keypad.tsx';
import { PhaseCard } from './phase-card.tsx';
import { Screen } from './screen.tsx';

/** The handset, as large as the window lets it be. */
export function Stage(): VNode {
  const { settings, session } = useApp();
  const profile = settings.profile.value;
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

  const layout = room.value && fitHandset(profile.screen, room.value, ratio, matchMedia('(pointer: coarse)').matches);
  return (
    <main class="stage" ref={stage}>
      {layout && (
        <div
          class={['handset', layout.shape, ...effects].filter(Boolean).join(' ')}
          data-device={profile.id}
          style={{
            '--screen-width': `${layout.screen.width}px`,
            '--screen-height': `${layout.screen.height}px`,
            '--keys': `${layout.keys}px`,
          }}
        >
          <div class="glass">
            <Screen />
          </div>
          <Keypad />
        </div>
      )}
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
