import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import {
  NO_PUSH,
  type PushCause,
  type PushRecord,
  type PushState,
  pushRecordSchema,
  type Registration,
  registrationFor,
  registrationsOf,
  withMessage,
} from '../kernel/push.ts';
import { portOf, type SmsInput } from '../kernel/sms.ts';
import { type Changes, STORAGE_PREFIX, type Storage } from '../kernel/storage.ts';
import type { Unreadable } from './install/stored-format.ts';
import type { InstalledSuite } from './suite.ts';

const FORMAT = 1;

/** An alarm or a message that has waited longer than this was missed, and the user may be doing something else by now. */
const ON_TIME_MS = 5000;

/** A launch that an alarm or a message asks for. */
export interface PushRequest {
  readonly suiteId: string;
  /** The `n` of `MIDlet-n`. */
  readonly midlet: number;
  readonly cause: PushCause;
  readonly needsConsent: boolean;
}

/** Every suite's push registrations, and the launches that they ask for. Dates are in milliseconds since 1970. */
export class PushRegistry {
  /** By suite id. None is empty. */
  private readonly records = new Map<string, PushRecord>();
  private readonly changes = new Map<string, Uint8Array | null>();
  /** The suites that have crashed or been launched by push, and that the user has not opened since. */
  private readonly mustAsk = new Set<string>();
  /** The suites whose stored records are a later release's, and so are neither read nor overwritten. */
  private readonly inLaterFormat = new Set<string>();

  constructor(private readonly suites: () => readonly InstalledSuite[]) {}

  /** A damaged record is left out. Its suite can register again. */
  async load(storage: Storage): Promise<void> {
    for (const key of (await storage.keys(STORAGE_PREFIX.push)).sort()) {
      const suiteId = key.slice(STORAGE_PREFIX.push.length);
      const record = decode(await storage.read(key));
      if (record === 'laterFormat') this.inLaterFormat.add(suiteId);
      else if (record !== 'damaged') this.records.set(suiteId, record);
    }
  }

  /** The date of the next request, which may have passed; `Infinity` if there is none. */
  get dueDate(): number {
    return this.next()?.date ?? Number.POSITIVE_INFINITY;
  }

  stateAtLaunch(suiteId: string): PushState {
    const portsOf = (suite: InstalledSuite) =>
      this.registrations(suite).map(({ connection }) => portOf(connection) as number);
    const ownPorts = this.suites().flatMap((suite) => (suite.id === suiteId ? portsOf(suite) : []));
    const reservedPorts = [...new Set(this.suites().flatMap(portsOf))].filter((port) => !ownPorts.includes(port));
    return { record: this.recordOf(suiteId), reservedPorts, openPorts: [] };
  }

  noteLaunch(suiteId: string, cause?: PushCause): void {
    if (cause) this.mustAsk.add(suiteId);
    else this.mustAsk.delete(suiteId);
  }

  /** Drops the messages on ports that are not registered, and an alarm whose time passed while its MIDlet ran. */
  noteEnd(suite: InstalledSuite, className: string, now: number, hasCrashed: boolean): void {
    if (hasCrashed) this.mustAsk.add(suite.id);
    const record = this.records.get(suite.id);
    if (!record) return;
    this.set(suite.id, {
      ...record,
      alarms: record.alarms.filter(({ midlet, date }) => midlet !== className || now - date <= ON_TIME_MS),
      messages: record.messages.filter(({ sms }) => registrationFor(sms, this.registrations(suite))),
    });
  }

  /** Keeps a message for the first suite that has registered for it, other than the running one. */
  accept(sms: SmsInput, date: number, runningId?: string): boolean {
    const suite = this.suites().find((each) => each.id !== runningId && registrationFor(sms, this.registrations(each)));
    const record = suite && withMessage(this.recordOf(suite.id), { sms, date, wantsLaunch: true });
    if (record) this.set(suite.id, record);
    return Boolean(record);
  }

  /** Removes the next request, which must be due. Returns `null` if its MIDlet is gone. */
  takeRequest(now: number): PushRequest | null {
    const next = this.next();
    if (!next) return null;
    const { suiteId, date } = next;
    const { connections, alarms, messages } = this.recordOf(suiteId);
    const suite = this.suites().find(({ id }) => id === suiteId);
    const receiverOf = (sms: SmsInput) => suite && registrationFor(sms, this.registrations(suite))?.midlet;
    const className = 'sms' in next ? receiverOf(next.sms) : next.midlet;
    // One launch answers everything that is due for that MIDlet.
    this.set(suiteId, {
      connections,
      alarms: alarms.filter((alarm) => alarm.midlet !== className || alarm.date > Math.max(now, date)),
      messages: messages.map((each) => (receiverOf(each.sms) === className ? { ...each, wantsLaunch: false } : each)),
    });
    const midlet = (suite?.midlets.findIndex((entry) => entry.className === className) ?? -1) + 1;
    const needsConsent = this.mustAsk.has(suiteId) || now - date > ON_TIME_MS;
    return midlet > 0 ? { suiteId, midlet, cause: 'sms' in next ? 'message' : 'alarm', needsConsent } : null;
  }

  set(suiteId: string, record: PushRecord): void {
    const isEmpty = Object.values(record).every(({ length }) => length === 0);
    if (this.records.get(suiteId) === (isEmpty ? undefined : record)) return;
    if (isEmpty) this.records.delete(suiteId);
    else this.records.set(suiteId, record);
    if (!this.inLaterFormat.has(suiteId))
      this.changes.set(STORAGE_PREFIX.push + suiteId, isEmpty ? null : encode(record));
  }

  /** For a suite that has been removed, together with its stored record. */
  forget(suiteId: string): void {
    this.records.delete(suiteId);
    this.inLaterFormat.delete(suiteId);
  }

  /** The changes to write to storage, since the last call. */
  takeChanges(): Changes {
    const changes = new Map(this.changes);
    this.changes.clear();
    return changes;
  }

  private next() {
    const waiting = [...this.records].flatMap(([suiteId, { alarms, messages }]) =>
      [...alarms, ...messages.filter(({ wantsLaunch }) => wantsLaunch)].map((each) => ({ ...each, suiteId })),
    );
    return waiting.sort((a, b) => a.date - b.date).at(0);
  }

  private recordOf(suiteId: string): PushRecord {
    return this.records.get(suiteId) ?? NO_PUSH;
  }

  private registrations({ id, attributes }: InstalledSuite): Registration[] {
    return registrationsOf(attributes, this.recordOf(id));
  }
}

function encode(record: PushRecord): Uint8Array {
  return strToU8(JSON.stringify({ format: FORMAT, ...record }));
}

function decode(bytes: Uint8Array = new Uint8Array()): PushRecord | Unreadable {
  try {
    const json = JSON.parse(strFromU8(bytes));
    return json.format > FORMAT ? 'laterFormat' : v.parse(pushRecordSchema, json);
  } catch {
    return 'damaged';
  }
}
