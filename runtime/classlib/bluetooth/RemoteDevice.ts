/** Nobody is asked for a PIN or for permission: authentication, authorization and encryption always succeed. */
import { after, continuation } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { isInstance, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { identityOf, phoneIdAt } from '../../kernel/radio.ts';
import { checkArgument } from '../cldc/checks.ts';
import { checkOpen, ioException } from '../midp/io/connection-streams.ts';
import { SECURITY } from './addresses.ts';
import { identity } from './air.ts';
import { type Channel, channelsTo, isConnected } from './channels.ts';
import { numberOf } from './hex.ts';
import { fetchRecords, newSearch } from './searches.ts';

const NAME = 'javax/bluetooth/RemoteDevice';

export interface RemoteDevice extends JavaObject {
  address: string;
}

declare module '../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    RemoteDevice: RemoteDevice;
  }
}

export function remoteDeviceOf(peerId: number): RemoteDevice {
  return newObject<RemoteDevice>(NAME, { address: identityOf(peerId).address });
}

export const unreachable = (): JavaObject => ioException('The other device cannot be reached');

const peerOf = ({ address }: RemoteDevice): number => phoneIdAt(address) ?? 0;

function channelOf(connection: JavaObject, device?: RemoteDevice): Channel {
  checkArgument(isConnected(connection), 'That is not a Bluetooth connection');
  checkArgument(!device || connection.channel.peerId === peerOf(device), 'That connection is to another device');
  checkOpen(connection);
  return connection.channel;
}

function hasSecurity(self: RemoteDevice, level: number): boolean {
  return channelsTo(peerOf(self)).some(({ security }) => security >= level);
}

function authenticate(self: RemoteDevice): boolean {
  const channels = channelsTo(peerOf(self));
  if (channels.length === 0) throw ioException('There is no connection to the device');
  for (const channel of channels) channel.security ||= SECURITY.AUTHENTICATE_NOENCRYPT;
  return true;
}

const nameIfReached = continuation('RemoteDevice.nameIfReached', (peerId: number, records: object | null) => {
  if (!records) throw unreachable();
  return identityOf(peerId).name;
});

export const remoteDeviceClass = javaClass<RemoteDevice>(NAME)
  .state({ address: '' })
  .methods({
    'protected new(String address)': (self, address) => {
      self.address = address.toUpperCase();
      checkArgument(/^[\da-f]{12}$/i.test(address), `${address} is not a Bluetooth address`);
      checkArgument(self.address !== identity().address, 'That is the address of the local device');
    },
    'static RemoteDevice getRemoteDevice(Connection conn) throws IOException': (connection) =>
      remoteDeviceOf(channelOf(connection).peerId),
    'final String getBluetoothAddress()': (self) => self.address,
    'String getFriendlyName(boolean alwaysAsk) throws IOException': (self, alwaysAsk) => {
      const peerId = peerOf(self);
      if (peerId !== 0 && !alwaysAsk) return identityOf(peerId).name;
      return after(fetchRecords.run(newSearch(self.address), undefined), nameIfReached, peerId);
    },
    'boolean equals(Object? obj)': (self, other) =>
      isInstance(other, NAME) && (other as RemoteDevice).address === self.address,
    'int hashCode()': (self) => numberOf(self.address) | 0,
    'boolean isTrustedDevice()': () => false,
    'boolean authenticate() throws IOException': authenticate,
    'boolean isAuthenticated()': (self) => hasSecurity(self, SECURITY.AUTHENTICATE_NOENCRYPT),
    'boolean authorize(Connection conn) throws IOException': (self, connection) => {
      const channel = channelOf(connection, self);
      checkArgument(channel.isServer, 'Only a server can authorize');
      channel.isAuthorized = authenticate(self);
      return true;
    },
    'boolean isAuthorized(Connection conn) throws IOException': (self, connection) =>
      channelOf(connection, self).isAuthorized,
    'boolean encrypt(Connection conn, boolean on) throws IOException': (self, connection, isOn) => {
      const channel = channelOf(connection, self);
      channel.security = isOn
        ? SECURITY.AUTHENTICATE_ENCRYPT
        : Math.min(channel.security, SECURITY.AUTHENTICATE_NOENCRYPT);
      return hasSecurity(self, SECURITY.AUTHENTICATE_ENCRYPT) === isOn;
    },
    'boolean isEncrypted()': (self) => hasSecurity(self, SECURITY.AUTHENTICATE_ENCRYPT),
  });
