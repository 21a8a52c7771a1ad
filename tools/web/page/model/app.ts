import { computed, effect } from '@preact/signals-core';
import type { Command } from '../input/actions.ts';
import { Controls } from '../input/controls.ts';
import { defineMessages } from '../language.ts';
import { Backups } from './backups.ts';
import { reportDamagedStores } from './damage.ts';
import { Downloader } from './downloader.ts';
import { HandsetChoices } from './handset-choices.ts';
import { Installer } from './installer.ts';
import { Library } from './library.ts';
import { isTouch, isWideWindow } from './media-queries.ts';
import { Recordings } from './recordings.ts';
import { Resume } from './resume.ts';
import { SaveStates } from './save-states.ts';
import { ScreenCapture } from './screen-capture.ts';
import type { Session } from './session.ts';
import { PhoneState, SharedState } from './shared-state.ts';
import { untilStarted } from './starting.ts';

const messages = defineMessages(
  { noField: 'No text field has the focus' },
  { 'zh-CN': { noField: '当前没有可输入的文本框' } },
);

/** All of the page's state, as one phone sees it. Components read its signals and call its methods. */
export class App extends PhoneState {
  /** Both phones, while there are two. */
  readonly pair = computed(() => {
    const pair = this.shared.twoPlayers.value?.pair;
    return pair?.isOn.value ? pair : null;
  });
  /** The phone that the toolbar, the panels and the dialogs are about. */
  readonly selected = computed((): App => this.shared.selected.value ?? this.pair.value?.first ?? this);
  /** Whether the tools lie over the handset, as they do in a narrow window. */
  readonly isSheetOpen = computed(() => this.panel.value === 'tools' && !isWideWindow.value);
  /** Whether the user has a choice between the game layout and the handset. */
  readonly hasLayouts = computed(() => isTouch.value && this.session.status.value.running !== null);
  readonly isGameLayout = computed(() => this.hasLayouts.value && this.settings.stored.value.layout === 'game');
  readonly backups = new Backups(this.session, this.shared);
  readonly installer = new Installer(this.session, this.notices, this.questions, this.backups);
  readonly library = new Library(this.session, this.notices, this.questions, this.gateway.consents, this.installer);
  readonly handsetChoices = new HandsetChoices(this.session, this.notices, this.library.listing, () => {
    this.select();
    this.dialog.value = 'compare';
  });
  readonly downloader = new Downloader(this.installer, this.notices, this.questions);
  readonly recordings = new Recordings(this.session, this.notices, this.questions);
  readonly screenCapture = new ScreenCapture(this.session, this.notices);
  readonly controls = new Controls(this.session, (command, isDown) => this.runCommand(command, isDown));
  readonly saveStates = new SaveStates(this.session, this.notices, this.questions, this.backups, () =>
    this.controls.pressAgain(),
  );
  readonly resume = new Resume(this.session, this.notices, this.library, this.saveStates);

  constructor(shared = new SharedState(), session: Session = shared.firstSession) {
    super(shared, session);
    reportDamagedStores(this.session, this.notices);
    // The game stands still while anything covers it, unless a friend is playing too.
    effect(() => {
      const hasDialog = this.dialog.value !== null || this.questions.current.value !== null;
      this.session.isPaused.value = (hasDialog || this.isSheetOpen.value) && !this.session.isLinked.value;
    });
    // The sheet gives way to a dialog, and to a player who presses a key.
    effect(() => {
      const hasMovedOn = this.dialog.value !== null || this.controls.held.value.size > 0;
      if (hasMovedOn && this.isSheetOpen.peek()) this.panel.value = null;
    });
    // A speed lasts for as long as its game.
    effect(() => {
      if (!this.session.viewKey.value) return;
      return () => {
        this.session.speed.value = 1;
      };
    });
  }

  select(): void {
    this.shared.selected.value = this;
  }

  /** Opens the user's files, each according to its extension. */
  open(files: readonly File[], folders: readonly FileSystemEntry[] = []): void {
    const suiteFiles: File[] = [];
    // A state or a recording may come together with the game that it needs, which is installed first.
    const whenReady = async (task: () => Promise<void>): Promise<void> => {
      await untilStarted(this.session);
      await this.installer.untilDone();
      await task();
    };
    for (const file of files) {
      if (/\.rec$/i.test(file.name)) void whenReady(() => this.recordings.replay(file));
      else if (/\.jamjar$/i.test(file.name)) void whenReady(() => this.backups.importHandset(file));
      else if (/\.state$/i.test(file.name)) void whenReady(() => this.saveStates.import(file));
      else if (/\.saves$/i.test(file.name)) this.backups.explainSaves(file);
      else suiteFiles.push(file);
    }
    this.installer.add(suiteFiles, folders);
  }

  private askForText(): void {
    this.select();
    if (this.session.status.peek().takesText) this.dialog.value = 'text';
    else this.notices.show({ tone: 'info', topic: 'pencil', isBrief: true, title: messages().noField });
  }

  private runCommand(command: Command, isDown: boolean): void {
    if (command === 'rewind') this.saveStates.setRewinding(isDown);
    else if (!isDown) return;
    else if (command === 'pencil') this.askForText();
    else if (command === 'quickSave') void this.saveStates.save();
    else void this.saveStates.quickLoad();
  }
}
