import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { newObject, spendOnElements } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { checkOpen, READ, WRITE } from '../midp/io/connection-streams.ts';
import { MTU } from './addresses.ts';
import { wait } from './air.ts';
import { type Channel, type Connected, checkConnected, sendPacket, take } from './channels.ts';
import { intConstants, interruption } from './exceptions.ts';
import { hexOf } from './hex.ts';
import { accept, type Notifier } from './services.ts';
import { checkMode, copyInto } from './streams.ts';

const L2CAP_CONNECTION = 'jamjar/L2capConnection';
export const L2CAP_NOTIFIER = 'jamjar/L2capNotifier';

interface L2capConnection extends Connected {
  mode: number;
}

export function newL2capConnection(channel: Channel, mode: number): JavaObject {
  return newObject<L2capConnection>(L2CAP_CONNECTION, { channel, mode });
}

function channelOf(self: L2capConnection): Channel {
  checkOpen(self);
  return self.channel;
}

/** Packets that came before the other end closed can still be read. */
function isReady(channel: Channel): boolean {
  if (channel.inbox.length === 0) checkConnected(channel);
  return channel.inbox.length > 0;
}

const awaitPacket = continuation('L2CAP.receive', (state: { self: Connected; target: Int8Array }): Flow<number> => {
  const { self, target } = state;
  if (!self.isOpen) throw interruption();
  if (!isReady(self.channel)) return after(wait(), awaitPacket, state);
  const size = Math.min(target.length, self.channel.receiveMtu);
  return copyInto(target, 0, take(self.channel).slice(0, 2 * size));
});

const accepted = continuation('L2CAP.accepted', (mode: number, channel: Channel) => newL2capConnection(channel, mode));

export const l2capClasses = [
  javaInterface('javax/bluetooth/L2CAPConnection', { implements: ['Connection'] })
    .constants(intConstants(MTU))
    .abstract(
      'int getTransmitMTU() throws IOException',
      'int getReceiveMTU() throws IOException',
      'void send(byte[]? data) throws IOException',
      'int receive(byte[]? inBuf) throws IOException',
      'boolean ready() throws IOException',
    ),
  javaInterface('javax/bluetooth/L2CAPConnectionNotifier', { implements: ['Connection'] }).abstract(
    'L2CAPConnection? acceptAndOpen() throws IOException',
  ),
  javaClass<L2capConnection>(L2CAP_CONNECTION, { extends: 'BluetoothConnection', implements: ['L2CAPConnection'] })
    .state({ mode: 0 })
    .methods({
      'int getTransmitMTU()': (self) => channelOf(self).transmitMtu,
      'int getReceiveMTU()': (self) => channelOf(self).receiveMtu,
      'void send(byte[] data)': (self, bytes) => {
        checkMode(self, WRITE);
        const sent = bytes.subarray(0, self.channel.transmitMtu);
        spendOnElements(sent.length);
        return sendPacket.run({ channel: self.channel, data: hexOf(sent) }, undefined);
      },
      'int receive(byte[] inBuf)': (self, target) => {
        checkMode(self, READ);
        return awaitPacket.run({ self, target }, undefined);
      },
      'boolean ready()': (self) => isReady(channelOf(self)),
    }),
  javaClass<Notifier>(L2CAP_NOTIFIER, {
    extends: 'BluetoothNotifier',
    implements: ['L2CAPConnectionNotifier'],
  }).methods({
    'L2CAPConnection acceptAndOpen()': (self) => after(accept(self), accepted, self.mode),
  }),
];
