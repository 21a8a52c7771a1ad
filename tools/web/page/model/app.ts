import { signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { Controls } from '../input/controls.ts';
import { Installer } from './installer.ts';
import { Notices } from './notices.ts';
import { Session } from './session.ts';
import { Settings } from './settings.ts';

/** All of the page's state. Components read its signals and call its methods. */
export class App {
  readonly dialog = signal<'devices' | 'text' | null>(null);
  readonly settings = new Settings();
  readonly notices = new Notices();
  readonly session = new Session(this.settings.profile);
  readonly installer = new Installer(this.session, this.notices);
  readonly controls = new Controls(this.session, () => {
    this.dialog.value = 'text';
  });
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  return useContext(AppContext) as App;
}
