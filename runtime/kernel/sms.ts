/** Text messages that come to the handset. */
import * as v from 'valibot';

/** Ten segments hold a little less than this, in characters or bytes. */
const MAX_PAYLOAD = 1600;

const upTo = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
export const portSchema = upTo(0xffff);

export const smsSchema = v.object({
  kind: v.literal('sms'),
  /** A phone number. */
  sender: v.pipe(v.string(), v.regex(/^\+?\d{1,40}$/)),
  /** The port that the sender listens on for a reply. */
  replyPort: v.optional(portSchema),
  /** A message without a port is for the user, and no connection receives it. */
  port: v.nullable(portSchema),
  payload: v.union([
    v.pipe(v.string(), v.maxLength(MAX_PAYLOAD)),
    v.pipe(v.array(upTo(0xff)), v.maxLength(MAX_PAYLOAD)),
  ]),
});

export type SmsInput = v.InferOutput<typeof smsSchema>;

/** A message as its sender sent it. */
export interface SentMessage {
  /** As in `sms://+12025550101:5000`. */
  address: string;
  payload: string | Uint8Array;
  replyPort?: number;
}

/** The port at the end of an address, if it has one. */
export function portOf(address: string): number | null {
  const [, digits] = /:(\d+)$/.exec(address) ?? [];
  return digits ? Number(digits) : null;
}

/** Throws a `RangeError` for a message that no phone could have sent. */
export function smsInputOf({ from, address, payload, replyPort }: SentMessage & { from: string }): SmsInput {
  const content = typeof payload === 'string' ? payload : [...payload.subarray(0, MAX_PAYLOAD + 1)];
  const input = { kind: 'sms', sender: from, replyPort, port: portOf(address), payload: content };
  if (v.is(smsSchema, input)) return input;
  throw new RangeError(
    `A message needs a phone number, ports up to 65535, and at most ${MAX_PAYLOAD} characters or bytes`,
  );
}
