import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { Icon } from './icon.tsx';

const messages = defineMessages(
  { title: 'Drop to install', kinds: 'JARs with their JADs, or zips and folders that hold them' },
  { 'zh-CN': { title: '松开即可安装', kinds: 'JAR 和它的 JAD，或装有它们的 zip 和文件夹' } },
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
    on('drop', ({ items }) => {
      depth.value = 0;
      // The items can be read only during the event.
      const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
      app.open(
        dropped.flatMap(({ entry, file }) => (entry?.isDirectory ? [] : (file ?? []))),
        dropped.flatMap(({ entry }) => (entry?.isDirectory ? entry : [])),
      );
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
