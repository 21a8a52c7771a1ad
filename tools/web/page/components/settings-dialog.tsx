import type { VNode } from 'preact';
import { defineMessages, LANGUAGES } from '../language.ts';
import { isTouch } from '../model/media-queries.ts';
import type { Stored } from '../model/settings.ts';
import { useApp } from './app-context.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { SegmentedControl } from './segmented-control.tsx';

const messages = defineMessages(
  {
    title: 'Settings',
    language: 'Language',
    languageHint: 'The phone and its games follow once no game is running.',
    theme: 'Theme',
    auto: 'Automatic',
    light: 'Light',
    dark: 'Dark',
    keyVibration: 'Vibrate when a key is touched',
    keys: 'Keyboard and gamepad',
  },
  {
    'zh-CN': {
      title: '设置',
      language: '语言',
      languageHint: '手机和游戏的语言会在当前游戏结束后切换。',
      theme: '主题',
      auto: '自动',
      light: '浅色',
      dark: '深色',
      keyVibration: '触摸按键时振动',
      keys: '键盘和手柄',
    },
  },
);

export function SettingsDialog(): VNode {
  const { dialog, session, settings } = useApp();
  const stored = settings.stored.value;
  const t = messages();
  const languages = Object.entries({ auto: t.auto, ...LANGUAGES }) as [Stored['language'], string][];
  const themes = (['auto', 'light', 'dark'] as const).map((theme) => [theme, t[theme]] as const);
  return (
    <Dialog title={t.title} onClose={(choice) => (dialog.value = choice ? 'keys' : null)}>
      <SegmentedControl
        label={t.language}
        options={languages}
        value={stored.language}
        onChange={(language) => settings.change({ language })}
      />
      {session.status.value.running && <p class="hint">{t.languageHint}</p>}
      <SegmentedControl
        label={t.theme}
        options={themes}
        value={stored.theme}
        onChange={(theme) => settings.change({ theme })}
      />
      {isTouch.value && 'vibrate' in navigator && (
        <Button
          aria-pressed={stored.keyVibration}
          onClick={() => settings.change({ keyVibration: !stored.keyVibration })}
        >
          {t.keyVibration}
        </Button>
      )}
      <Button type="submit" value="keys">
        {t.keys}
      </Button>
    </Dialog>
  );
}
