import type { VNode } from 'preact';
import { LifecyclePanel } from './lifecycle-panel.tsx';
import { LogPanel } from './log-panel.tsx';
import { NetworkPanel } from './network-panel.tsx';

export function Panels(): VNode {
  return (
    <div class="inspector">
      <LifecyclePanel />
      <NetworkPanel />
      <LogPanel />
    </div>
  );
}
