import { proxy } from 'comlink';
import type { PhoneApi } from '../../protocol.ts';
import type { FirstSession } from '../model/first-session.ts';
import { Gateway } from '../model/gateway.ts';
import type { Notices } from '../model/notices.ts';
import { PHONE_ID } from '../model/phone-id.ts';
import { Session } from '../model/session.ts';
import type { Settings } from '../model/settings.ts';
import { Speaker } from '../model/speaker.ts';

/** Its library is its own, so a suite with the same id may be another program. */
const CONSENTS_KEY = 'jamjar.network.second';

/** The second phone, which lives in the first one's Worker and takes its steps with it. */
export class SecondSession extends Session {
  readonly phoneId = PHONE_ID + 1;

  constructor(
    private readonly first: FirstSession,
    settings: Settings,
    notices: Notices,
  ) {
    super(settings, new Speaker(settings.loudness), new Gateway(notices, CONSENTS_KEY), first);
  }

  /** The first session switches it on, with its next step. */
  async add(): Promise<void> {
    await this.first.ask(async (phone) => {
      await phone.addSecond(proxy(this.gateway));
      this.first.second.value = this;
    });
    await this.first.step(0);
  }

  /** Stores its game for the next time, and switches it off. */
  async remove(): Promise<void> {
    await this.first.ask(async (phone) => {
      await phone.removeSecond();
      this.first.second.value = null;
      this.clear();
    });
  }

  async ask<Result>(call: (phone: PhoneApi) => Promise<Result>): Promise<Result | null> {
    return this.first.ask(async ({ second }) =>
      second && this.first.second.peek() && this.isSwitchedOn ? call(second) : null,
    );
  }

  start(): Promise<void> {
    return this.first.start();
  }

  takeOver(): Promise<void> {
    return this.first.takeOver();
  }

  hurry(): void {
    this.first.hurry();
  }

  stopWaiting(): void {
    this.first.stopWaiting();
  }
}
