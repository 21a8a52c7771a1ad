/** A connection to another handset, below the Java objects. Credits stop a sender from outrunning its reader. */
import { slot } from '../../api/core/context.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { isInstance } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { MAX_PACKET_BYTES, type Packet, phoneIdAt } from '../../kernel/radio.ts';
import { ioException } from '../midp/io/connection-streams.ts';
import { type ClientUrl, protocolOf, type Terms } from './addresses.ts';
import { limitOf, newId, now, readyAt, send, TIMEOUT_MS, wait, wakeAll } from './air.ts';
import { connectionException, REFUSAL } from './exceptions.ts';
import { sizeOf } from './hex.ts';

/** How much a sender may have sent that has not been read. */
const WINDOW = 32 * 1024;
/** What a packet counts for besides its data, so that empty ones cannot pile up either. */
const OVERHEAD = 8;
const MAX_CHANNELS = 64;

export interface Channel {
  readonly peerId: number;
  readonly id: number;
  readonly isServer: boolean;
  /** `closed` is by either end, and `lost` is by the peer's departure or its fault. */
  condition: 'connecting' | 'open' | 'closed' | 'lost';
  /** Why the peer refused it. */
  reason: number;
  security: number;
  isAuthorized: boolean;
  readonly receiveMtu: number;
  transmitMtu: number;
  /** The packets that have not been read. */
  readonly inbox: string[];
  /** How much the peer has sent since it was last given credit, and how much of that has been read. */
  owed: number;
  repayable: number;
  credit: number;
}

/** The Java object of any connection. */
export interface Connected extends JavaObject {
  isOpen: boolean;
  channel: Channel;
}

const CONNECTED = 'jamjar/BluetoothConnection';

/** Those that are connecting or open. */
const channels = slot('bluetooth.channels', (): Channel[] => []);

export const isConnected = (object: JavaObject): object is Connected => isInstance(object, CONNECTED);
const costOf = (data: string): number => sizeOf(data) + OVERHEAD;

/** @param peerId `null` gives them all. */
export function channelsTo(peerId: number | null): Channel[] {
  return channels().filter((channel) => peerId === null || channel.peerId === peerId);
}

export function hasRoomFor(peerId: number): boolean {
  const peers = new Set([peerId, ...channels().map((channel) => channel.peerId)]);
  return peers.size <= limitOf('connected.devices') && channels().length < MAX_CHANNELS;
}

export function addChannel(peerId: number, id: number, isServer: boolean, terms: Terms): Channel {
  const flow = { inbox: [], owed: 0, repayable: 0, credit: WINDOW };
  const condition = isServer ? 'open' : 'connecting';
  const reason = REFUSAL.FAILED_NOINFO;
  const channel: Channel = { peerId, id, isServer, condition, reason, isAuthorized: false, ...terms, ...flow };
  channels().push(channel);
  return channel;
}

export function connect({ scheme, address, port, terms }: ClientUrl): Flow<Channel> {
  // No handset has the id 0, so nothing answers.
  const peerId = phoneIdAt(address) ?? 0;
  if (!hasRoomFor(peerId)) throw connectionException(REFUSAL.NO_RESOURCES, 'There are too many connections');
  const channel = addChannel(peerId, newId(peerId), false, terms);
  send(peerId, { type: 'connect', id: channel.id, protocol: protocolOf(scheme), port, ...terms });
  return awaitAcceptance.run({ channel, deadline: now() + TIMEOUT_MS }, undefined);
}

const awaitAcceptance = continuation(
  'Bluetooth.awaitAcceptance',
  (state: { channel: Channel; deadline: number }): Flow<Channel> => {
    const { channel, deadline } = state;
    if (channel.condition !== 'connecting') {
      // A server may accept, write and close before this thread has its turn.
      if (channel.reason === 0) return channel;
      throw connectionException(channel.reason, 'The other device refused the connection');
    }
    if (now() < deadline) return after(wait(deadline), awaitAcceptance, state);
    disconnect(channel);
    throw connectionException(REFUSAL.TIMEOUT, 'The other device did not answer');
  },
);

export function end(channel: Channel, condition: 'closed' | 'lost'): void {
  const index = channels().indexOf(channel);
  if (index < 0) return;
  channels().splice(index, 1);
  channel.condition = condition;
  wakeAll();
}

/** Ends a channel, and tells the peer. */
export function disconnect(channel: Channel, condition: 'closed' | 'lost' = 'closed'): void {
  if (channels().includes(channel)) send(channel.peerId, { type: 'close', id: channel.id });
  end(channel, condition);
}

export function onChannelPacket(
  peerId: number,
  packet: Extract<Packet, { type: 'accept' | 'data' | 'credit' | 'close' }>,
): void {
  const channel = channelsTo(peerId).find(({ id }) => id === packet.id);
  if (!channel) return;
  const isOpen = channel.condition === 'open';
  if (packet.type === 'close') {
    if (!isOpen) channel.reason = packet.reason ?? channel.reason;
    end(channel, 'closed');
  } else if (packet.type === 'accept' && !isOpen) {
    Object.assign(channel, { condition: 'open', reason: 0, security: packet.security });
    channel.transmitMtu ||= packet.receiveMtu;
  } else if (packet.type === 'credit' && isOpen) channel.credit = Math.min(WINDOW, channel.credit + packet.bytes);
  // A sender may overdraw its credit by one packet, and by another as it closes.
  else if (packet.type === 'data' && isOpen && channel.owed <= WINDOW + MAX_PACKET_BYTES + OVERHEAD) {
    channel.owed += costOf(packet.data);
    channel.inbox.push(packet.data);
  } else disconnect(channel, 'lost');
}

export function checkConnected({ condition }: Channel): void {
  if (condition !== 'open') throw ioException(condition === 'lost' ? 'The link was lost' : 'The connection has ended');
}

/** Removes the first packet, or as much of it as `limit` allows. */
export function take(channel: Channel, limit = MAX_PACKET_BYTES): string {
  const { inbox } = channel;
  const data = inbox[0].slice(0, 2 * limit);
  inbox[0] = inbox[0].slice(data.length);
  channel.repayable += inbox[0] === '' ? costOf(data) : sizeOf(data);
  if (inbox[0] === '') inbox.shift();
  if (channel.repayable >= WINDOW / 2 && channel.condition === 'open') {
    send(channel.peerId, { type: 'credit', id: channel.id, bytes: channel.repayable });
    channel.owed -= channel.repayable;
    channel.repayable = 0;
  }
  return data;
}

/** Whether a packet may be sent now. */
export function canSend(channel: Channel): boolean {
  return channel.credit > 0 && now() >= readyAt();
}

/** Waits until `canSend` may have changed. */
export function waitToSend(channel: Channel): Flow<undefined> {
  return wait(channel.credit > 0 ? readyAt() : undefined);
}

export function sendData(channel: Channel, data: string): void {
  channel.credit -= costOf(data);
  send(channel.peerId, { type: 'data', id: channel.id, data });
}

/** Sends one packet, as soon as the radio and the peer have room. */
export const sendPacket = continuation(
  'Bluetooth.sendPacket',
  (state: { channel: Channel; data: string }): Flow<void> => {
    const { channel, data } = state;
    checkConnected(channel);
    return canSend(channel) ? sendData(channel, data) : after(waitToSend(channel), sendPacket, state);
  },
);

/** The superclass of the kinds of connection. */
export const connectionClass = javaClass<Connected>(CONNECTED, { modifier: 'abstract', implements: ['Connection'] })
  .state({ isOpen: true, channel: null })
  .methods({
    'void close()': (self) => {
      self.isOpen = false;
      disconnect(self.channel);
    },
  });
