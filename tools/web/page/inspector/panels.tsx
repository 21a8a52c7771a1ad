import { effect } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from '../components/app-context.ts';
import type { App } from '../model/app.ts';
import { FrozenBanner, isFrozen } from './freeze.tsx';
import { LifecyclePanel } from './lifecycle-panel.tsx';
import { LogPanel } from './log-panel.tsx';
import { MemoryPanel } from './memory-panel.tsx';
import { messages } from './messages.ts';
import { NetworkPanel } from './network-panel.tsx';
import { ProfilePanel } from './profile-panel.tsx';
import { RecordsPanel } from './records-panel.tsx';
import { Subject } from './subject.tsx';
import { TabList } from './tab-list.tsx';
import { currentTab, type Tab } from './tabs.ts';
import { ThreadsPanel } from './threads-panel.tsx';

const PANELS: Record<Tab, ComponentType> = {
  lifecycle: LifecyclePanel,
  memory: MemoryPanel,
  threads: ThreadsPanel,
  profile: ProfilePanel,
  records: RecordsPanel,
  network: NetworkPanel,
  log: LogPanel,
};

/** The panels that go on showing a MIDlet after it has ended. */
const WITH_SUBJECT: readonly Tab[] = ['memory', 'profile', 'records'];

/** The open inspector. Only the panel that shows asks the Worker for anything. */
export function Panels(): VNode {
  const { session } = useApp();
  useWorkerMode(session);
  const tab = currentTab.value;
  const Panel = PANELS[tab];
  return (
    <section key={session.phoneId} class="inspector" aria-label={messages().inspector}>
      <TabList />
      {isFrozen.value && tab !== 'profile' && <FrozenBanner />}
      <div
        key={tab}
        id="inspector-panel"
        class={`pane ${tab}`}
        role="tabpanel"
        aria-labelledby={`tab-${tab}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what can take the focus
        tabIndex={0}
      >
        {WITH_SUBJECT.includes(tab) && <Subject />}
        <Panel />
      </div>
    </section>
  );
}

/** Tells the Worker how the inspector is set, and tells a new Worker again. A freeze outlasts a change of phone. */
function useWorkerMode(session: App['session']): void {
  useEffect(() => {
    const stop = effect(() => {
      const mode = { isSampling: currentTab.value === 'profile', isFrozen: isFrozen.value };
      if (session.phase.value.kind === 'on') void session.ask((phone) => phone.inspector.setMode(mode));
    });
    return () => {
      stop();
      void session.ask((phone) => phone.inspector.setMode(null));
    };
  }, [session]);
  useEffect(
    () => () => {
      isFrozen.value = false;
    },
    [],
  );
}
