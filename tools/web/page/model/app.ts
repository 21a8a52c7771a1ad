import { signal } from '@preact/signals-core';
import { Controls } from '../input/controls.ts';
import { Gateway } from './gateway.ts';
import { Installer } from './installer.ts';
import { Notices } from './notices.ts';
import { Session } from './session.ts';
import { Settings } from './settings.ts';
import { Speaker } from './speaker.ts';

/** All of the page's state. Components read its signals and call its methods. */
export class App {
  readonly dialog = signal<'devices' | 'files' | 'text' | null>(null);
  readonly settings = new Settings();
  readonly notices = new Notices();
  readonly gateway = new Gateway(this.notices);
  readonly session = new Session(
    this.settings.profile,
    new Speaker(this.settings.loudness),
    this.gateway,
    this.notices,
  );
  readonly installer = new Installer(this.session, this.notices);
  readonly controls = new Controls(this.session, () => {
    this.dialog.value = 'text';
  });
}
