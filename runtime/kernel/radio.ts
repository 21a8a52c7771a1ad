/** The port between a handset and those near it. It is no real radio: docs/internals/radio.md describes it. */
import * as v from 'valibot';
import type { Clock } from './clock.ts';
import type { SmsInput } from './sms.ts';

/** The most bytes of data in one packet. */
export const MAX_PACKET_BYTES = 4096;
export const MAX_PHONE_ID = 2 ** 32 - 1;

const upTo = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
/** Names a connection or a service search between two handsets. */
const id = upTo(Number.MAX_SAFE_INTEGER);
const hex = v.pipe(v.string(), v.maxLength(2 * MAX_PACKET_BYTES), v.regex(/^([0-9a-f]{2})*$/));
const mtu = upTo(MAX_PACKET_BYTES);
/** None, authenticated, or encrypted too. */
const security = upTo(2);

export const phoneIdSchema = v.pipe(upTo(MAX_PHONE_ID), v.minValue(1));

const packetSchema = v.variant('type', [
  v.object({ type: v.literal('inquiry'), accessCode: upTo(0xffffff) }),
  v.object({ type: v.literal('presence'), classOfDevice: upTo(0xffffff) }),
  v.object({ type: v.literal('search'), id }),
  // One service record, as an SDP attribute list.
  v.object({ type: v.literal('record'), id, data: hex }),
  v.object({ type: v.literal('searched'), id }),
  v.object({
    type: v.literal('connect'),
    id,
    protocol: v.picklist(['rfcomm', 'l2cap']),
    port: upTo(0xffff),
    receiveMtu: mtu,
    transmitMtu: mtu,
    security,
  }),
  v.object({ type: v.literal('accept'), id, receiveMtu: mtu, security }),
  v.object({ type: v.literal('data'), id, data: hex }),
  // The receiver has read this much, so the sender may send as much again.
  v.object({ type: v.literal('credit'), id, bytes: upTo(0xffff) }),
  // The reason for a refusal is a status of `BluetoothConnectionException`.
  v.object({ type: v.literal('close'), id, reason: v.optional(v.pipe(upTo(6), v.minValue(1))) }),
  // All of the sender's connections are lost.
  v.object({ type: v.literal('gone') }),
]);

export type Packet = v.InferOutput<typeof packetSchema>;

export const radioInputSchema = v.object({
  kind: v.literal('radio'),
  /** The sender's phone id. With `null`, `gone` means that every handset has gone. */
  from: v.nullable(phoneIdSchema),
  packet: packetSchema,
});

export type RadioInput = v.InferOutput<typeof radioInputSchema>;

export const goneInput = (from: number | null): RadioInput => ({ kind: 'radio', from, packet: { type: 'gone' } });

/** How other handsets know a handset. It all follows from the id. */
export interface PhoneIdentity {
  readonly id: number;
  /** The Bluetooth address, as 12 hexadecimal digits. */
  readonly address: string;
  /** The Bluetooth friendly name. It has no space, because games put names in messages that they split at spaces. */
  readonly name: string;
  /** The phone number, from the range that is reserved for fiction. Ids that are 99 apart share one. */
  readonly number: string;
}

/** It has the bit of a locally administered address, so that no real device has it. */
const ADDRESS_PREFIX = '024A';

export function identityOf(id: number): PhoneIdentity {
  const line = ((id - 1) % 99) + 1;
  return {
    id,
    address: ADDRESS_PREFIX + id.toString(16).toUpperCase().padStart(8, '0'),
    name: `Jamjar${line}`,
    number: `+${12_025_550_100 + line}`,
  };
}

/** `null` for an address that no handset has. */
export function phoneIdAt(address: string): number | null {
  return (address.startsWith(ADDRESS_PREFIX) && Number.parseInt(address.slice(ADDRESS_PREFIX.length), 16)) || null;
}

export interface Transmission {
  /** When it was sent, on the sender's clock. */
  readonly at: number;
  /** A phone id for a packet, or `null` for every handset in range. For an SMS, the number as it was dialled. */
  readonly to: number | string | null;
  readonly input: RadioInput | SmsInput;
}

/** A number may be dialled with or without its country and area codes. */
export function isAddressedTo({ to }: Transmission, { id, number }: PhoneIdentity): boolean {
  if (typeof to !== 'string') return to === null || to === id;
  const digits = to.replace(/^(\+|00)/, '');
  return digits.length >= 7 && number.endsWith(digits);
}

/** What carries a handset's transmissions to others. */
export interface Medium {
  /** Called in the middle of a step. Returns whether the transmission was for any handset in range. */
  carry(transmission: Transmission): boolean;
  /** The handset has been restored or has loaded a state, so its connections no longer match the other ends. */
  afterJump(): void;
}

/** A handset's transmitter. What the handset receives comes as inputs. */
export class Radio {
  readonly identity: PhoneIdentity;
  private readonly media = new Set<Medium>();

  constructor(
    private readonly clock: Clock,
    phoneId = 1,
  ) {
    if (!v.is(phoneIdSchema, phoneId)) throw new RangeError(`phoneId must be a whole number from 1 to ${MAX_PHONE_ID}`);
    this.identity = identityOf(phoneId);
  }

  /** Returns a function that detaches the medium. */
  attach(medium: Medium): () => void {
    this.media.add(medium);
    return () => this.media.delete(medium);
  }

  /** Returns whether any handset will get it. No suite may learn this, because a replay has nobody in range. */
  transmit(to: Transmission['to'], input: Transmission['input']): boolean {
    return [...this.media].map((medium) => medium.carry({ at: this.clock.now, to, input })).includes(true);
  }

  /** Tells every handset in range that this one's connections are lost. */
  hangUp(): void {
    this.transmit(null, goneInput(this.identity.id));
  }

  announceJump(): void {
    for (const medium of [...this.media]) medium.afterJump();
  }
}
