import type { Clock } from '../kernel/clock.ts';
import {
  NO_PUSH,
  type PushState,
  type Registration,
  registrationFor,
  registrationsOf,
  withMessage,
} from '../kernel/push.ts';
import type { SmsInput } from '../kernel/sms.ts';

/** The running suite's registrations, alarms and unread messages. The application manager stores them as they change. */
export class PushSystem {
  state: PushState;

  constructor(
    private readonly clock: Clock,
    readonly attributes: ReadonlyMap<string, string>,
    atLaunch: PushState = { record: NO_PUSH, reservedPorts: [], openPorts: [] },
  ) {
    this.state = { ...atLaunch };
  }

  get registrations(): Registration[] {
    return registrationsOf(this.attributes, this.state.record);
  }

  /** Keeps a message, and returns true, if the suite listens on its port or has registered for it. */
  accept(sms: SmsInput): boolean {
    const { record, openPorts } = this.state;
    const isListening = openPorts.some((port) => port === sms.port);
    if (!isListening && !registrationFor(sms, this.registrations)) return false;
    const changed = withMessage(record, { sms, date: this.clock.date, wantsLaunch: !isListening });
    this.state.record = changed ?? record;
    return changed !== null;
  }
}
