import type { VNode } from 'preact';
import { Inspector } from '../inspector/inspector.tsx';
import { isFullScreen, isWideWindow } from '../model/media-queries.ts';
import { Sensors } from '../sensors/sensors.tsx';
import { useApp } from './app-context.ts';
import { Banners } from './banners.tsx';
import { CompareDialog } from './compare-dialog.tsx';
import { DeviceDialog } from './device-dialog.tsx';
import { DropTarget } from './drop-target.tsx';
import { KeysDialog } from './keys-dialog.tsx';
import { LibraryDialog } from './library/library-dialog.tsx';
import { NetworkDialog } from './network-dialog.tsx';
import { NoticeList } from './notice-list.tsx';
import { QuestionDialog } from './question-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { Stage } from './stage.tsx';
import { TextDialog } from './text-dialog.tsx';
import { Toolbar } from './toolbar.tsx';
import { Tools } from './tools/tools.tsx';
import { ToolsSheet } from './tools/tools-sheet.tsx';

const DIALOGS = {
  compare: CompareDialog,
  devices: DeviceDialog,
  library: LibraryDialog,
  settings: SettingsDialog,
  keys: KeysDialog,
  text: TextDialog,
  // `Sensors` shows this one.
  location: null,
};

export function Page(): VNode {
  const { dialog, gateway, isSheetOpen, panel, questions, session } = useApp();
  const question = questions.current.value;
  const OpenDialog = dialog.value && DIALOGS[dialog.value];
  const shown = panel.value ?? (isWideWindow.value ? 'tools' : null);
  const classes = [
    'page',
    isWideWindow.value ? 'spacious' : 'compact',
    isFullScreen.value && 'full-screen',
    session.status.value.running && 'playing',
  ];
  return (
    <div class={classes.filter(Boolean).join(' ')} data-panel={shown}>
      <Toolbar />
      <Stage />
      {isSheetOpen.value ? (
        <ToolsSheet />
      ) : (
        shown && <aside class="panels">{shown === 'tools' ? <Tools /> : <Inspector />}</aside>
      )}
      <div class="messages">
        <Banners />
        {/* Everything behind a dialog is inert, so the library shows the notices itself. */}
        {dialog.value !== 'library' && <NoticeList />}
      </div>
      <DropTarget />
      <Sensors />
      {OpenDialog && <OpenDialog />}
      {question && <QuestionDialog key={question.id} question={question} />}
      {gateway.question.value && <NetworkDialog question={gateway.question.value} />}
    </div>
  );
}
