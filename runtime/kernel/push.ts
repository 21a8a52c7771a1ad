/** What MIDP's push registry holds for a suite. Stored records, states and recordings all have this form. */
import * as v from 'valibot';
import { portOf, portSchema, type SmsInput, smsSchema } from './sms.ts';

/** The most connections that a suite may register, and the most messages that may wait for it. */
export const PUSH_LIMIT = 32;
export const MAX_FILTER_LENGTH = 64;
/** The only connections that can launch a MIDlet. */
export const PUSH_CONNECTION = /^sms:\/\/:\d{1,5}$/i;

export const PUSH_CAUSES = ['alarm', 'message'] as const;
export type PushCause = (typeof PUSH_CAUSES)[number];

const limited = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(PUSH_LIMIT));
const date = v.pipe(v.number(), v.finite());

/** A `midlet` is a class name, and a date is in milliseconds since 1970. */
export const pushRecordSchema = v.object({
  /** Those that the suite registered while it ran. */
  connections: limited(
    v.object({
      connection: v.pipe(v.string(), v.regex(PUSH_CONNECTION)),
      midlet: v.string(),
      filter: v.pipe(v.string(), v.maxLength(MAX_FILTER_LENGTH)),
    }),
  ),
  alarms: v.array(v.object({ midlet: v.string(), date })),
  /** Oldest first. A message that `wantsLaunch` came while nothing listened, and has yet to launch its MIDlet. */
  messages: limited(v.object({ sms: smsSchema, date, wantsLaunch: v.boolean() })),
});

export const pushStateSchema = v.object({
  /** It is replaced at each change, and never altered. */
  record: pushRecordSchema,
  /** The ports that other suites have registered. */
  reservedPorts: v.array(portSchema),
  openPorts: v.array(portSchema),
});

export type PushRecord = v.InferOutput<typeof pushRecordSchema>;
export type PushState = v.InferOutput<typeof pushStateSchema>;
export type Registration = PushRecord['connections'][number];

export const NO_PUSH: PushRecord = { connections: [], alarms: [], messages: [] };

/** A suite's `MIDlet-Push-n` attributes that the handset supports, followed by the connections in its record. */
export function registrationsOf(attributes: ReadonlyMap<string, string>, record: PushRecord): Registration[] {
  const declared: Registration[] = [];
  for (let n = 1; n <= PUSH_LIMIT && attributes.has(`MIDlet-Push-${n}`); n++) {
    const [connection, midlet = '', filter = '*'] = `${attributes.get(`MIDlet-Push-${n}`)}`.trim().split(/\s*,\s*/);
    if (PUSH_CONNECTION.test(connection) && v.is(portSchema, portOf(connection))) {
      declared.push({ connection, midlet, filter: filter.slice(0, MAX_FILTER_LENGTH) });
    }
  }
  return [...declared, ...record.connections];
}

/** The registration that takes a message, if any does. */
export function registrationFor(sms: SmsInput, registrations: readonly Registration[]): Registration | undefined {
  return registrations.find(({ connection, filter }) => portOf(connection) === sms.port && passes(sms.sender, filter));
}

/** `null` if too many messages wait already. */
export function withMessage(record: PushRecord, message: PushRecord['messages'][number]): PushRecord | null {
  return record.messages.length < PUSH_LIMIT ? { ...record, messages: [...record.messages, message] } : null;
}

/** Matches the wildcards `*` and `?`. As a regular expression, a filter with many stars would take exponential time. */
function passes(sender: string, filter: string): boolean {
  let lengths = [0];
  for (const symbol of filter) {
    if (symbol === '*') lengths = [...Array(sender.length + 1).keys()].filter((length) => length >= lengths[0]);
    else lengths = lengths.flatMap((at) => (symbol === '?' || symbol === sender[at] ? at + 1 : []));
  }
  return lengths.includes(sender.length);
}
