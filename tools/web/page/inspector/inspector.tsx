import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';

const panels = signal<ComponentType | null>(null);
let loading: Promise<void> | null = null;

/** The inspector is open for as long as this is mounted. Its code and its styles are loaded when it first is. */
export function Inspector(): VNode {
  useEffect(() => {
    loading ??= load();
  }, []);
  const Panels = panels.value;
  return Panels ? <Panels /> : <div class="inspector" aria-busy="true" />;
}

async function load(): Promise<void> {
  const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href: 'inspector.css' });
  const styled = new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
  document.head.append(link);
  try {
    const [{ Panels }] = await Promise.all([import('./panels.tsx'), styled]);
    panels.value = Panels;
  } finally {
    if (!panels.peek()) loading = null;
  }
}
