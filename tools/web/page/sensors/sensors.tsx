import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../components/app-context.ts';
import { Button } from '../components/button.tsx';
import { defineMessages } from '../language.ts';

const messages = defineMessages(
  { location: 'Set the location…', notLoaded: 'Could not load tilt and location' },
  { 'zh-CN': { location: '设置位置…', notLoaded: '无法加载倾斜和定位功能' } },
);

const loaded = signal<ComponentType | null>(null);

/** The rest of this folder is loaded when a suite first uses a sensor. */
export function Sensors(): VNode | null {
  const { notices, session } = useApp();
  const { sensors } = session.status.value;
  const isNeeded = sensors?.readsTilt || sensors?.asksForLocation;
  useEffect(() => {
    if (!isNeeded) return;
    void notices.attempt(messages().notLoaded, async () => {
      loaded.value = (await import('./run-sensors.tsx')).RunSensors;
    });
  }, [isNeeded, notices]);
  const RunSensors = loaded.value;
  return RunSensors && sensors && <RunSensors key={`${session.viewKey.value} ${session.runKey.value}`} />;
}

export function LocationButton(): VNode | null {
  const { dialog, session } = useApp();
  if (!loaded.value || !session.status.value.sensors?.asksForLocation) return null;
  return <Button onClick={() => (dialog.value = 'location')}>{messages().location}</Button>;
}
