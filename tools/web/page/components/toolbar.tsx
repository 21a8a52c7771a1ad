import type { VNode } from 'preact';
import { useApp } from './app-context.ts';
import { FileButton } from './file-button.tsx';
import { Icon } from './icon.tsx';
import { VolumeControl } from './volume-control.tsx';

export function Toolbar(): VNode {
  const { dialog, installer, settings } = useApp();
  const { name, screen } = settings.profile.value;
  return (
    <header class="toolbar">
      <h1>
        <img src="icon.svg" alt="" />
        <span>Jamjar</span>
      </h1>
      <VolumeControl />
      <FileButton class="button primary" accept=".jar,.jad,.zip" multiple onFiles={(files) => installer.add(files)}>
        <Icon name="add" />
        Add games
      </FileButton>
      <button
        type="button"
        class="button device"
        aria-label={`Handset: ${name}`}
        aria-haspopup="dialog"
        onClick={() => {
          dialog.value = 'devices';
        }}
      >
        <Icon name="handset" />
        <span>{name}</span>
        <small>
          {screen.width}×{screen.height}
        </small>
        <Icon name="chevron" />
      </button>
      <button
        type="button"
        class="button bare"
        aria-label="Game files"
        title="Game files"
        aria-haspopup="dialog"
        onClick={() => {
          dialog.value = 'files';
        }}
      >
        <Icon name="folder" />
      </button>
    </header>
  );
}
