import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Icon } from './icon.tsx';

const messages = defineMessages(
  { title: 'Drop to install', kinds: 'A JAR, a JAD with its JAR, or a zip that holds them' },
  { 'zh-CN': { title: '松开即可安装', kinds: 'JAR、JAD 和它的 JAR，或装有它们的 zip' } },
);

/** Takes files that are dropped anywhere on the page. */
export function DropTarget(): VNode | null {
  const app = useApp();
  /** A drag enters each element before it leaves the last, so it is over the page while this is above 0. */
  const depth = useSignal(0);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', handle?: (data: DataTransfer) => void) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle?.(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => depth.value++);
    on('dragover');
    on('dragleave', () => depth.value--);
    on('drop', ({ files }) => {
      depth.value = 0;
      app.open([...files]);
    });
    return () => listening.abort();
  }, [depth, app]);

  if (depth.value <= 0) return null;
  return (
    <div class="drop-target">
      <Icon name="drop" />
      <strong>{messages().title}</strong>
      {messages().kinds}
    </div>
  );
}
