import type { VNode } from 'preact';
import { useApp } from '../components/app-context.ts';
import { messages } from './messages.ts';
import { Glyph } from './parts.tsx';
import { currentTab, TABS, type Tab } from './tabs.ts';

const ORDER = Object.keys(TABS) as Tab[];

export function TabList(): VNode {
  const problems = useApp().session.eventLog.problemCount.value;
  const { inspector, tabs, log } = messages();
  return (
    <div class="tabs" role="tablist" aria-label={inspector} onKeyDown={moveBetweenTabs}>
      {ORDER.map((tab) => (
        <button
          key={tab}
          id={`tab-${tab}`}
          type="button"
          role="tab"
          aria-selected={tab === currentTab.value}
          aria-controls="inspector-panel"
          tabIndex={tab === currentTab.value ? 0 : -1}
          title={tab === 'log' && problems > 0 ? log.problemCount(problems) : undefined}
          onClick={() => {
            currentTab.value = tab;
          }}
        >
          <Glyph path={TABS[tab]} />
          {tabs[tab]}
          {tab === 'log' && problems > 0 && (
            <span class="count" aria-hidden="true">
              {problems > 99 ? '99+' : problems}
            </span>
          )}
        </button>
      ))}
    </div>
  );
}

function moveBetweenTabs(event: KeyboardEvent): void {
  const index = ORDER.indexOf(currentTab.peek());
  const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  if (target === undefined || event.altKey) return;
  event.preventDefault();
  // The focus is about to leave the event's target, and the phone would then take the key for its own.
  event.stopPropagation();
  currentTab.value = ORDER.at(target % ORDER.length) as Tab;
  document.getElementById(`tab-${currentTab.value}`)?.focus();
}
