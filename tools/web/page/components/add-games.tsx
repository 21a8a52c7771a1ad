import type { VNode } from 'preact';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { FileButton } from './file-button.tsx';
import { Icon } from './icon.tsx';

const messages = defineMessages({ add: 'Add games' }, { 'zh-CN': { add: '添加游戏' } });

export function AddGames(): VNode {
  const app = useApp();
  return (
    <FileButton class="button primary add" accept=".jar,.jad,.zip" multiple onFiles={(files) => app.open(files)}>
      <Icon name="add" />
      <span>{messages().add}</span>
    </FileButton>
  );
}
