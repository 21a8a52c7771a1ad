import type { VNode } from 'preact';
import { defineMessages } from '../language.ts';
import { useApp } from './app-context.ts';
import { FileButton } from './file-button.tsx';
import { Icon } from './icon.tsx';

const messages = defineMessages(
  { add: 'Add games', folder: 'Add a folder' },
  { 'zh-CN': { add: '添加游戏', folder: '添加文件夹' } },
);

/** It offers files of every type, since a picker cannot be told to accept names that end in `_jar`. */
export function AddGames(): VNode {
  const app = useApp();
  return (
    <FileButton class="button primary add" multiple onFiles={(files) => app.open(files)}>
      <Icon name="add" />
      <span>{messages().add}</span>
    </FileButton>
  );
}

export function AddFolder(): VNode {
  const { installer } = useApp();
  return (
    <FileButton class="button" isFolder onFiles={(files) => installer.add(files)}>
      <Icon name="add" />
      {messages().folder}
    </FileButton>
  );
}
