import { effect, signal } from '@preact/signals-core';
import type { Command } from '../input/actions.ts';
import { Controls } from '../input/controls.ts';
import { Backups } from './backups.ts';
import { reportDamagedStores } from './damage.ts';
import { Downloader } from './downloader.ts';
import { Gateway } from './gateway.ts';
import { Installer } from './installer.ts';
import { Library } from './library.ts';
import { Notices } from './notices.ts';
import { Persistence } from './persistence.ts';
import { Questions } from './questions.ts';
import { Recordings } from './recordings.ts';
import { Resume } from './resume.ts';
import { SaveStates } from './save-states.ts';
import { ScreenCapture } from './screen-capture.ts';
import { Session } from './session.ts';
import { Settings } from './settings.ts';
import { Speaker } from './speaker.ts';

export type DialogName = 'devices' | 'library' | 'settings' | 'keys' | 'text';

/** All of the page's state. Components read its signals and call its methods. */
export class App {
  readonly dialog = signal<DialogName | null>(null);
  /** The panel that the user has asked for. A wide window shows the tools when there is none. */
  readonly panel = signal<'tools' | 'inspector' | null>(null);
  readonly settings = new Settings();
  readonly notices = new Notices();
  readonly questions = new Questions();
  readonly persistence = new Persistence();
  readonly gateway = new Gateway(this.notices);
  readonly session = new Session(this.settings, new Speaker(this.settings.loudness), this.gateway, this.notices);
  readonly library = new Library(this.session, this.notices, this.questions, this.gateway.consents);
  readonly backups = new Backups(this.session, this.notices, this.questions, this.settings, this.persistence);
  readonly installer = new Installer(this.session, this.notices, this.questions, this.backups);
  readonly downloader = new Downloader(this.installer, this.notices, this.questions);
  readonly recordings = new Recordings(this.session, this.notices);
  readonly screenCapture = new ScreenCapture(this.session, this.notices);
  readonly controls = new Controls(this.session, (command, isDown) => this.runCommand(command, isDown));
  readonly saveStates = new SaveStates(this.session, this.notices, this.questions, this.backups, () =>
    this.controls.pressAgain(),
  );
  readonly resume = new Resume(this.session, this.notices, this.library, this.saveStates);

  constructor() {
    reportDamagedStores(this.session, this.notices);
    // A dialog hides the game. Typed text is for the phone, which must be running to take it.
    effect(() => {
      const isCovered = this.dialog.value !== null && this.dialog.value !== 'text';
      this.session.isPaused.value = isCovered || this.questions.current.value !== null;
    });
  }

  /** Opens the user's files, each according to its extension. */
  open(files: readonly File[]): void {
    const suiteFiles: File[] = [];
    for (const file of files) {
      if (/\.rec$/i.test(file.name)) void this.recordings.replay(file);
      else if (/\.jamjar$/i.test(file.name)) void this.backups.importHandset(file);
      else if (/\.state$/i.test(file.name)) void this.saveStates.import(file);
      else if (/\.saves$/i.test(file.name)) this.backups.explainSaves(file);
      else suiteFiles.push(file);
    }
    this.installer.add(suiteFiles);
  }

  private runCommand(command: Command, isDown: boolean): void {
    if (command === 'rewind') this.saveStates.setRewinding(isDown);
    else if (!isDown) return;
    else if (command === 'pencil') this.dialog.value = 'text';
    else if (command === 'quickSave') void this.saveStates.save();
    else void this.saveStates.quickLoad();
  }
}
