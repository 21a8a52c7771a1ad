import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';

const loaded = signal<ComponentType | null>(null);

/** The inspector is open for as long as this is mounted. Its code and its styles are loaded when it first is. */
export function Inspector(): VNode {
  useEffect(() => {
    if (!loaded.peek()) void load();
  }, []);
  const Panels = loaded.value;
  return Panels ? <Panels /> : <div class="inspector" aria-busy="true" />;
}

async function load(): Promise<void> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: 'inspector.css' });
  const styled = new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
  document.head.append(link);
  const [{ Panels }] = await Promise.all([import('./panels.tsx'), styled]);
  loaded.value = Panels;
}
