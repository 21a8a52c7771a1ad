import type { VNode } from 'preact';
import { Inspector } from '../inspector/inspector.tsx';
import { useApp } from './app-context.ts';
import { ClashDialog } from './clash-dialog.tsx';
import { DeviceDialog } from './device-dialog.tsx';
import { DropTarget } from './drop-target.tsx';
import { FilesDialog } from './files-dialog.tsx';
import { KeyGuide } from './key-guide.tsx';
import { NetworkDialog } from './network-dialog.tsx';
import { NoticeList } from './notice-list.tsx';
import { Stage } from './stage.tsx';
import { TextDialog } from './text-dialog.tsx';
import { Toolbar } from './toolbar.tsx';

export function Page(): VNode {
  const { dialog, gateway, installer } = useApp();
  const question = installer.question.value;
  return (
    <>
      <Toolbar />
      <Stage />
      <aside class="panels">
        <Inspector />
        <KeyGuide />
      </aside>
      <NoticeList />
      <DropTarget />
      {dialog.value === 'devices' && <DeviceDialog />}
      {dialog.value === 'files' && <FilesDialog />}
      {dialog.value === 'text' && <TextDialog />}
      {question && <ClashDialog question={question} />}
      {gateway.question.value && <NetworkDialog question={gateway.question.value} />}
    </>
  );
}
