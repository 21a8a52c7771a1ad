/** A handset's link to one in another process. docs/internals/radio.md gives the wire format and its limits. */
import * as v from 'valibot';
import type { Input } from '../../kernel/input.ts';
import {
  goneInput,
  identityOf,
  isAddressedTo,
  type PhoneIdentity,
  phoneIdSchema,
  type Radio,
  radioInputSchema,
  type Transmission,
} from '../../kernel/radio.ts';
import { smsSchema } from '../../kernel/sms.ts';

const VERSION = 1;
const MAX_MESSAGE_CHARACTERS = 16_000;
/** What a message counts for besides its characters. A handset sends at most two SMS a second from each thread. */
const OVERHEAD = { radio: 200, sms: 20_000 };
/** Characters for each millisecond of real time. A handset that runs at eight times its speed stays below this. */
const RATE = 2000;
/** The most that may come at once, and the most that may wait while the handset stands still. */
const BURST = 4_000_000;

const helloSchema = v.object({ jamjar: v.literal('link'), version: v.number(), phoneId: v.optional(phoneIdSchema) });
/** A message names no sender, so the peer cannot pose as another handset. */
const messageSchema = v.variant('kind', [v.omit(radioInputSchema, ['from']), v.omit(smsSchema, ['sender'])]);

/** Why a link ended. `closed` is the host's own call, and the others are the peer's doing. */
export type LinkEnd = 'closed' | 'malformed' | 'flooded' | 'otherVersion' | 'samePhoneId';

/** A reliable, ordered channel for text, such as a WebRTC data channel that is open. */
export interface LinkChannel {
  send(message: string): void;
  /** Real time in milliseconds, by which the peer's rate is measured. */
  now(): number;
  /** The peer has said who it is, and is now in range. */
  onPeer?(peer: PhoneIdentity): void;
  /** Called once. The host should close the channel. */
  onEnd?(reason: LinkEnd): void;
}

/** What a link needs of a handset. */
export interface LinkedHandset {
  readonly radio: Radio;
  readonly now: number;
  send(input: Input): void;
}

/** Puts a handset in range of the one at the other end of a channel. That one is a stranger, and is not trusted. */
export class RadioLink {
  /** `null` until the peer's first message. */
  peer: PhoneIdentity | null = null;
  /** `null` while the link is up. */
  end: LinkEnd | null = null;
  private readonly detach: () => void;
  private readonly allowance: { characters: number; at: number };
  /** What has come since the handset's time was `at`. */
  private backlog = { characters: 0, at: 0 };

  constructor(
    private readonly handset: LinkedHandset,
    private readonly channel: LinkChannel,
  ) {
    const { radio } = handset;
    this.allowance = { characters: BURST, at: channel.now() };
    this.detach = radio.attach({ carry: (sent) => this.carry(sent), afterJump: () => this.afterJump() });
    channel.send(JSON.stringify({ jamjar: 'link', version: VERSION, phoneId: radio.identity.id }));
  }

  /** Takes whatever the channel delivered. It never throws: anything wrong ends the link. */
  receive(data: unknown): void {
    if (this.end) return;
    const isText = typeof data === 'string' && data.length <= MAX_MESSAGE_CHARACTERS;
    const fault = isText ? this.accept(data) : 'malformed';
    if (fault) this.finish(fault);
  }

  /** Ends the link, as the host must when the channel is lost. The suite sees a disconnection. */
  close(): void {
    if (!this.end) this.finish('closed');
  }

  private accept(text: string): LinkEnd | null {
    const { peer } = this;
    if (!peer) return this.greet(parse(helloSchema, text));
    const message = parse(messageSchema, text);
    if (!message) return 'malformed';
    if (!this.admits(text.length + OVERHEAD[message.kind])) return 'flooded';
    this.handset.send(message.kind === 'sms' ? { ...message, sender: peer.number } : { ...message, from: peer.id });
    return null;
  }

  private greet(hello: v.InferOutput<typeof helloSchema> | null): LinkEnd | null {
    if (hello && hello.version !== VERSION) return 'otherVersion';
    if (!hello?.phoneId) return 'malformed';
    if (hello.phoneId === this.handset.radio.identity.id) return 'samePhoneId';
    this.peer = identityOf(hello.phoneId);
    this.channel.onPeer?.(this.peer);
    return null;
  }

  private admits(characters: number): boolean {
    const { allowance, handset } = this;
    const now = this.channel.now();
    allowance.characters = Math.min(BURST, allowance.characters + Math.max(0, now - allowance.at) * RATE) - characters;
    allowance.at = now;
    if (this.backlog.at !== handset.now) this.backlog = { characters: 0, at: handset.now };
    this.backlog.characters += characters;
    return allowance.characters >= 0 && this.backlog.characters <= BURST;
  }

  private carry(transmission: Transmission): boolean {
    if (!this.peer || !isAddressedTo(transmission, this.peer)) return false;
    this.post(transmission.input);
    return true;
  }

  private post(input: Transmission['input']): void {
    this.channel.send(JSON.stringify({ ...input, from: undefined, sender: undefined }));
  }

  /** The peer cannot go back in time too. It stays in range, so the suites can connect again. */
  private afterJump(): void {
    if (!this.peer) return;
    this.post(goneInput(this.handset.radio.identity.id));
    this.handset.send(goneInput(this.peer.id));
  }

  private finish(reason: LinkEnd): void {
    this.end = reason;
    this.detach();
    if (this.peer) this.handset.send(goneInput(this.peer.id));
    this.channel.onEnd?.(reason);
  }
}

function parse<Output>(schema: v.GenericSchema<unknown, Output>, text: string): Output | null {
  try {
    return v.parse(schema, JSON.parse(text), { abortEarly: true });
  } catch {
    return null;
  }
}
