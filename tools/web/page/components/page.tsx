import type { VNode } from 'preact';
import { Inspector } from '../inspector/inspector.tsx';
import { isFullScreen, isWideWindow } from '../model/media-queries.ts';
import { Sensors } from '../sensors/sensors.tsx';
import { AppContext, useApp } from './app-context.ts';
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
import { FriendDialog } from './tools/two-players-tool.tsx';

const DIALOGS = {
  compare: CompareDialog,
  devices: DeviceDialog,
  friend: FriendDialog,
  library: LibraryDialog,
  settings: SettingsDialog,
  keys: KeysDialog,
  text: TextDialog,
  // `Sensors` shows this one.
  location: null,
};

export function Page(): VNode {
  return (
    <AppContext.Provider value={useApp().selected.value}>
      <SelectedPage />
    </AppContext.Provider>
  );
}

/** All but the stage is about the selected phone. */
function SelectedPage(): VNode {
  const app = useApp();
  const { dialog, isSheetOpen, pair, panel, questions, session, shared } = app;
  const Phones = (pair.value && shared.twoPlayers.value?.Stage) ?? Stage;
  const asker = (pair.value?.phones ?? [app]).find(({ gateway }) => gateway.question.value)?.session;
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
      <Phones />
      {isSheetOpen.value ? (
        <ToolsSheet />
      ) : (
        shown && <aside class="panels">{shown === 'tools' ? <Tools key={session.phoneId} /> : <Inspector />}</aside>
      )}
      <div class="messages">
        <Banners />
        {/* Everything behind a dialog is inert, so the library shows the notices itself. */}
        {dialog.value !== 'library' && <NoticeList />}
      </div>
      <DropTarget />
      <Sensors key={session.phoneId} />
      {OpenDialog && <OpenDialog />}
      {question && <QuestionDialog key={question.id} question={question} />}
      {asker?.gateway.question.value && <NetworkDialog key={asker.phoneId} question={asker.gateway.question.value} />}
    </div>
  );
}
