import { signal } from '@preact/signals-core';
import type { TwoPlayers } from '../two-players/two-players.tsx';
import type { App } from './app.ts';
import { FirstSession } from './first-session.ts';
import type { Gateway } from './gateway.ts';
import { Notices } from './notices.ts';
import { Persistence } from './persistence.ts';
import { Questions } from './questions.ts';
import type { Session } from './session.ts';
import { Settings } from './settings.ts';

export type DialogName = 'compare' | 'devices' | 'friend' | 'library' | 'settings' | 'keys' | 'text' | 'location';

/** What the page has only one of, even when it has two phones. */
export class SharedState {
  readonly dialog = signal<DialogName | null>(null);
  /** The panel that the user has asked for. A wide window shows the tools when there is none. */
  readonly panel = signal<'tools' | 'inspector' | null>(null);
  readonly settings = new Settings();
  readonly notices = new Notices();
  readonly questions = new Questions();
  readonly persistence = new Persistence();
  readonly firstSession = new FirstSession(this.settings, this.notices);
  /** `null` until it has been loaded. */
  readonly twoPlayers = signal<TwoPlayers | null>(null);
  /** `null` stands for the first phone. */
  readonly selected = signal<App | null>(null);
}

/** One phone's session beside the shared state. `App` builds the rest on these. */
export class PhoneState {
  readonly dialog: SharedState['dialog'];
  readonly panel: SharedState['panel'];
  readonly settings: Settings;
  readonly notices: Notices;
  readonly questions: Questions;
  readonly persistence: Persistence;
  readonly gateway: Gateway;

  constructor(
    readonly shared: SharedState,
    readonly session: Session,
  ) {
    this.dialog = shared.dialog;
    this.panel = shared.panel;
    this.settings = shared.settings;
    this.notices = shared.notices;
    this.questions = shared.questions;
    this.persistence = shared.persistence;
    this.gateway = session.gateway;
  }
}
