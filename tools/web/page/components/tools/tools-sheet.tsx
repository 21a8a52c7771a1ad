import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { defineMessages } from '../../language.ts';
import { useApp } from '../app-context.ts';
import { Button } from '../button.tsx';
import { Tools } from './tools.tsx';

const messages = defineMessages(
  { title: 'Tools', paused: 'Game paused', end: 'End the game', close: 'Close' },
  { 'zh-CN': { title: '工具', paused: '游戏已暂停', end: '结束游戏', close: '关闭' } },
);

/** The tools in a narrow window. They cover the keys, so the phone stands still until they are closed. */
export function ToolsSheet(): VNode {
  const { panel, session } = useApp();
  const { running, replay } = session.status.value;
  const t = messages();
  const close = () => (panel.value = null);
  const end = () => {
    session.send({ kind: 'end' });
    close();
  };

  useLayoutEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent) => key === 'Escape' && close();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <div class="backdrop" aria-hidden="true" onClick={close} />
      <aside class="panels sheet">
        <header>
          <h2>{running && session.isPaused.value ? t.paused : t.title}</h2>
          {running && !replay && <Button onClick={end}>{t.end}</Button>}
          <Button icon="close" variant="bare" aria-label={t.close} onClick={close} />
        </header>
        <Tools />
      </aside>
    </>
  );
}
