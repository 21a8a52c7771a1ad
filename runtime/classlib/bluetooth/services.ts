/** The services that the suite offers: their notifiers, and the records that other handsets can find. */
import { slot } from '../../api/core/context.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass } from '../../jvm/binding/declaration.ts';
import { isInstance, newObject } from '../../jvm/binding/helpers.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { Packet } from '../../kernel/radio.ts';
import { checkOpen } from '../midp/io/connection-streams.ts';
import {
  ATTRIBUTE,
  attributesFor,
  endpointOf,
  FIRST_PSM,
  protocolOf,
  RFCOMM_CHANNELS,
  type Scheme,
  type ServerUrl,
  type Terms,
} from './addresses.ts';
import { send, wait, wakeAll } from './air.ts';
import { addChannel, type Channel, channelsTo, disconnect, hasRoomFor } from './channels.ts';
import { interruption, REFUSAL, registrationException } from './exceptions.ts';
import { newServiceRecord, type ServiceRecord } from './ServiceRecord.ts';
import { encodeRecord } from './sdp.ts';

const NAME = 'jamjar/BluetoothNotifier';
/** The connections that may wait for `acceptAndOpen`. */
const MAX_BACKLOG = 7;
/** Lower handles are reserved. */
const FIRST_HANDLE = 0x10000;

type ConnectRequest = Extract<Packet, { type: 'connect' }>;

export interface Notifier extends JavaObject {
  isOpen: boolean;
  mode: number;
  scheme: Scheme;
  port: number;
  terms: Terms;
  authorizes: boolean;
  serviceRecord: ServiceRecord;
  /** The record as others see it; `null` until the first `acceptAndOpen`. */
  published: string | null;
  serviceClasses: number;
  backlog: Channel[];
}

const services = slot('bluetooth.services', () => ({ notifiers: [] as Notifier[], opens: 0 }));

export const notifiers = (): readonly Notifier[] => services().notifiers;
export const isNotifier = (object: JavaObject): object is Notifier => isInstance(object, NAME);

function notifierAt(protocol: string, port: number): Notifier | undefined {
  return notifiers().find((each) => protocolOf(each.scheme) === protocol && each.port === port);
}

export function listen(className: string, url: ServerUrl, mode: number): Notifier {
  const { scheme, terms, authorizes } = url;
  if (notifiers().length === RFCOMM_CHANNELS) throw registrationException('There are too many services');
  let port = scheme === 'btl2cap' ? FIRST_PSM : 1;
  while (notifierAt(protocolOf(scheme), port)) port += scheme === 'btl2cap' ? 2 : 1;
  const serviceRecord = newServiceRecord(attributesFor(url, port, FIRST_HANDLE + services().opens++), null);
  const notifier = newObject<Notifier>(className, {
    mode,
    scheme,
    port,
    terms,
    authorizes,
    serviceRecord,
    backlog: [],
  });
  services().notifiers.push(notifier);
  return notifier;
}

/** Whether the suite has left the record's mandatory attributes as they must be. */
export function hasValidRecord({ serviceRecord: { attributes }, scheme, port }: Notifier): boolean {
  const endpoint = endpointOf(attributes);
  // A suite may speak OBEX itself over a serial port, and say so in its record.
  const hasLayers = endpoint?.scheme === scheme || (scheme === 'btspp' && endpoint?.scheme === 'btgoep');
  return attributes.has(ATTRIBUTE.classes) && hasLayers && endpoint?.port === port;
}

export function publish(notifier: Notifier): void {
  const published = encodeRecord(notifier.serviceRecord.attributes);
  if (published === null) throw registrationException('The service record is too large');
  Object.assign(notifier, { published, serviceClasses: notifier.serviceRecord.serviceClasses });
}

export function accept(notifier: Notifier): Flow<Channel> {
  checkOpen(notifier);
  if (!hasValidRecord(notifier)) throw registrationException('The service record does not describe the service');
  publish(notifier);
  return awaitClient.run(notifier, undefined);
}

const awaitClient = continuation('Bluetooth.awaitClient', (notifier: Notifier): Flow<Channel> => {
  if (!notifier.isOpen) throw interruption();
  return notifier.backlog.shift() ?? after(wait(), awaitClient, notifier);
});

export function onConnect(peerId: number, request: ConnectRequest): void {
  const { id, protocol, port } = request;
  if (channelsTo(peerId).some((channel) => channel.id === id)) return;
  const notifier = notifierAt(protocol, port);
  const unknown = protocol === 'l2cap' ? REFUSAL.UNKNOWN_PSM : REFUSAL.FAILED_NOINFO;
  const reason = notifier ? refusalOf(notifier, peerId, request) : unknown;
  send(peerId, notifier && !reason ? admit(notifier, peerId, request) : { type: 'close', id, reason });
}

function refusalOf({ terms, backlog }: Notifier, peerId: number, request: ConnectRequest): number | undefined {
  if (!hasRoomFor(peerId) || backlog.length === MAX_BACKLOG) return REFUSAL.NO_RESOURCES;
  const isTooLarge = terms.transmitMtu > request.receiveMtu || request.transmitMtu > terms.receiveMtu;
  return request.protocol === 'l2cap' && isTooLarge ? REFUSAL.UNACCEPTABLE_PARAMS : undefined;
}

function admit({ terms, backlog, authorizes }: Notifier, peerId: number, request: ConnectRequest): Packet {
  const { receiveMtu } = terms;
  const transmitMtu = terms.transmitMtu || request.receiveMtu;
  const security = Math.max(terms.security, request.security);
  const channel = addChannel(peerId, request.id, true, { security, receiveMtu, transmitMtu });
  channel.isAuthorized = authorizes;
  backlog.push(channel);
  return { type: 'accept', id: request.id, receiveMtu, security };
}

export function onSearch(peerId: number, id: number): void {
  for (const { published: data } of notifiers()) if (data !== null) send(peerId, { type: 'record', id, data });
  send(peerId, { type: 'searched', id });
}

/** The superclass of the three kinds of notifier. */
export const notifierClass = javaClass<Notifier>(NAME, { modifier: 'abstract', implements: ['Connection'] })
  .state({
    isOpen: true,
    mode: 0,
    scheme: 'btspp',
    port: 0,
    terms: null,
    authorizes: false,
    serviceRecord: null,
    published: null,
    serviceClasses: 0,
    backlog: null,
  })
  .methods({
    'void close()': (self) => {
      self.isOpen = false;
      services().notifiers = notifiers().filter((each) => each !== self);
      for (const channel of self.backlog.splice(0)) disconnect(channel);
      wakeAll();
    },
  });
