import { computed, signal } from '@preact/signals-core';
import type { LibrarySuite } from '../../library-protocol.ts';
import type { Action } from '../input/actions.ts';
import { App } from '../model/app.ts';
import { pairMessages } from './pair-messages.ts';
import { SECOND_KEYS } from './second-keys.ts';
import { SecondSession } from './second-session.ts';

/** The two phones of one page, and which of them each key and gamepad works. */
export class Pair {
  readonly second: App;
  readonly isOn = computed(() => this.first.shared.firstSession.second.value !== null);
  /** Whether each phone has its own keys and gamepad. Otherwise all of them work the selected phone. */
  readonly isSplit = signal(true);
  private readonly session: SecondSession;

  constructor(readonly first: App) {
    this.session = new SecondSession(first.shared.firstSession, first.settings, first.notices);
    this.second = new App(first.shared, this.session);
    this.isOn.subscribe(() => {
      // A key that is down may come up on another phone.
      for (const { controls } of this.phones) controls.releaseAll();
      first.shared.selected.value = null;
    });
  }

  get phones(): App[] {
    return [this.first, this.second];
  }

  /** Adds the second phone, with the game that the first is running. */
  async add(): Promise<void> {
    const { library, notices, session } = this.first;
    await notices.attempt(pairMessages().notAdded, () => this.session.add());
    const { running, suite } = session.status.peek();
    const playing = running && library.listing.peek()?.installed.find(({ id }) => id === suite?.id);
    if (playing) await this.play(playing, playing.midlets.indexOf(running.name) + 1 || 1);
  }

  async remove(): Promise<void> {
    await this.first.notices.attempt(pairMessages().notRemoved, () => this.session.remove());
  }

  /** Copies one of the first phone's games to the second, and plays it there. */
  async play({ id, name }: LibrarySuite, midlet?: number): Promise<void> {
    const copy = await this.first.notices.attempt(pairMessages().notCopied(name), () =>
      this.first.shared.firstSession.ask((phone) => phone.copyToSecond(id)),
    );
    if (!copy) return;
    if (copy.isNew) this.session.forgetConsent(copy.id);
    await this.second.resume.play({ id: copy.id, name }, midlet);
  }

  /** The phone that a key of the keyboard works, and its action if that is not the usual one. */
  routeKey(code: string): [phone: App, action?: Action] {
    if (!this.isSplit.peek()) return [this.first.selected.peek()];
    const action = SECOND_KEYS.get(code);
    return action ? [this.second, action] : [this.first];
  }

  /** The phone whose text field a key may type into. */
  routeText(code: string): App {
    return this.isSplit.peek() && code.startsWith('Numpad') ? this.second : this.first.selected.peek();
  }

  /** The last gamepad is the second phone's, so that one player can have a gamepad and the other the keyboard. */
  routeGamepad(isLast: boolean): App {
    if (!this.isSplit.peek()) return this.first.selected.peek();
    return isLast ? this.second : this.first;
  }
}
