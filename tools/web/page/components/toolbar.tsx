import type { VNode } from 'preact';
import { defineMessages } from '../language.ts';
import { isWideWindow } from '../model/media-queries.ts';
import type { DialogName } from '../model/shared-state.ts';
import { AddGames } from './add-games.tsx';
import { useApp } from './app-context.ts';
import { Button } from './button.tsx';
import { RewindButton } from './tools/rewind-button.tsx';

const messages = defineMessages(
  {
    library: 'Library',
    handset: (name: string) => `Handset: ${name}`,
    settings: 'Settings',
    tools: 'Tools',
    gameLayout: 'Game layout',
    inspector: 'Inspector',
    problems: (count: number) => `Problems: ${count}`,
  },
  {
    'zh-CN': {
      library: '游戏库',
      handset: (name) => `机型：${name}`,
      settings: '设置',
      tools: '工具',
      gameLayout: '游戏布局',
      inspector: '检查器',
      problems: (count) => `${count} 个问题`,
    },
  },
);

export function Toolbar(): VNode {
  const { dialog, hasLayouts, isGameLayout, library, panel, session, settings } = useApp();
  const { name } = settings.profile.value;
  const problems = session.eventLog.problemCount.value;
  const t = messages();
  const opens = (which: DialogName) => ({
    'aria-haspopup': 'dialog' as const,
    onClick: () => {
      library.selected.value = null;
      dialog.value = which;
    },
  });
  const toggles = (which: 'tools' | 'inspector') => ({
    'aria-pressed': panel.value === which,
    onClick: () => {
      panel.value = panel.value === which ? null : which;
    },
  });
  return (
    <header class="toolbar">
      <h1>
        <img src="icon.svg" alt="" />
        <span>Jamjar</span>
      </h1>
      <AddGames />
      <Button icon="settings" variant="bare" aria-label={t.settings} title={t.settings} {...opens('settings')} />
      {hasLayouts.value && (
        <Button
          icon="gamepad"
          aria-label={t.gameLayout}
          title={t.gameLayout}
          aria-pressed={isGameLayout.value}
          onClick={() => settings.change({ layout: isGameLayout.value ? 'handset' : 'game' })}
        />
      )}
      <div class="places">
        <Button icon="library" {...opens('library')}>
          {t.library}
        </Button>
        <Button icon="handset" variant="device" aria-label={t.handset(name)} {...opens('devices')}>
          {name}
        </Button>
        <Button
          icon="pulse"
          data-count={problems || undefined}
          title={problems ? t.problems(problems) : undefined}
          aria-label={t.inspector}
          {...toggles('inspector')}
        >
          {t.inspector}
        </Button>
        {!isWideWindow.value && (
          <>
            {!isGameLayout.value && <RewindButton />}
            <Button icon="more" {...toggles('tools')}>
              {t.tools}
            </Button>
          </>
        )}
      </div>
    </header>
  );
}
