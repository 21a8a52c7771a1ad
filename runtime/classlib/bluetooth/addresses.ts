/** Connection URLs, and the attributes of a service record that say the same. */
import { checkArgument } from '../cldc/checks.ts';
import { limitOf } from './air.ts';
import { connectionException, REFUSAL } from './exceptions.ts';
import { type Attributes, childrenOf, type SdpElement, sequence, TYPE, uuidElement, uuidOf } from './sdp.ts';

export type Scheme = 'btspp' | 'btl2cap' | 'btgoep';

export const SECURITY = { NOAUTHENTICATE_NOENCRYPT: 0, AUTHENTICATE_NOENCRYPT: 1, AUTHENTICATE_ENCRYPT: 2 };
export const MTU = { DEFAULT_MTU: 672, MINIMUM_MTU: 48 };
export const ATTRIBUTE = { handle: 0, classes: 1, protocols: 4, browseGroups: 5, name: 0x100 };
export const RFCOMM_CHANNELS = 30;
/** A PSM is odd, and the lower ones are reserved. */
export const FIRST_PSM = 0x1001;

const [L2CAP, RFCOMM, OBEX, SERIAL_PORT, PUBLIC_BROWSE_GROUP] = [0x100, 3, 8, 0x1101, 0x1002].map(uuidOf);

/** What either end asks of a connection. */
export interface Terms {
  readonly security: number;
  readonly receiveMtu: number;
  /** 0 leaves it to the other end. */
  readonly transmitMtu: number;
}

export interface Endpoint {
  readonly scheme: Scheme;
  /** An RFCOMM channel, or a PSM. */
  readonly port: number;
}

export type ClientUrl = Endpoint & { readonly address: string; readonly terms: Terms };

export interface ServerUrl {
  readonly scheme: Scheme;
  readonly uuid: bigint;
  readonly name: string | undefined;
  readonly authorizes: boolean;
  readonly terms: Terms;
}

export const protocolOf = (scheme: Scheme) => (scheme === 'btl2cap' ? 'l2cap' : 'rfcomm');

/** Parameters that JSR-82 does not define are ignored, since makers added their own. */
export function parseUrl(url: string): ClientUrl | ServerUrl {
  const [head, ...pairs] = url.split(';');
  const [, name, host, target] = /^(\w+):\/\/(localhost|[\da-f]{12}):([\da-f]{1,32})$/i.exec(head) ?? [];
  checkArgument(name !== undefined, `${url} is not a Bluetooth address`);
  const scheme = name.toLowerCase() as Scheme;
  const parameters = new Map(
    pairs.map((pair) => [pair.split('=')[0].toLowerCase(), pair.slice(pair.indexOf('=') + 1)] as const),
  );
  const terms = termsOf(parameters);
  if (host.toLowerCase() === 'localhost') {
    const authorizes = flagOf(parameters, 'authorize') === true;
    return { scheme, terms, authorizes, uuid: BigInt(`0x${target}`), name: parameters.get('name') };
  }
  const port = scheme === 'btl2cap' ? Number.parseInt(target, 16) : Number(target);
  const isValid = scheme === 'btl2cap' ? port <= 0xffff && (port & 0x101) === 1 : port >= 1 && port <= RFCOMM_CHANNELS;
  checkArgument(isValid, `${target} is not a channel or a PSM`);
  return { scheme, terms, port, address: host.toUpperCase() };
}

function flagOf(parameters: ReadonlyMap<string, string>, name: string): boolean | undefined {
  const value = parameters.get(name)?.toLowerCase();
  checkArgument(value === undefined || value === 'true' || value === 'false', `${name} must be true or false`);
  return value === undefined ? value : value === 'true';
}

function termsOf(parameters: ReadonlyMap<string, string>): Terms {
  const [authenticates, encrypts, authorizes] = ['authenticate', 'encrypt', 'authorize', 'master'].map((name) =>
    flagOf(parameters, name),
  );
  if (authenticates === false && (encrypts || authorizes)) {
    throw connectionException(REFUSAL.UNACCEPTABLE_PARAMS, 'Encryption and authorization need authentication');
  }
  const mtuOf = (name: string, otherwise: number): number => {
    if (!parameters.has(name)) return otherwise;
    const mtu = Number(parameters.get(name));
    const isValid = Number.isInteger(mtu) && mtu >= MTU.MINIMUM_MTU && mtu <= limitOf('l2cap.receiveMTU');
    checkArgument(isValid, `${parameters.get(name)} is not an MTU that the handset supports`);
    return mtu;
  };
  return {
    security: encrypts ? SECURITY.AUTHENTICATE_ENCRYPT : Number(Boolean(authenticates || authorizes)),
    receiveMtu: mtuOf('receivemtu', MTU.DEFAULT_MTU),
    transmitMtu: mtuOf('transmitmtu', 0),
  };
}

export function checkSecurity(security: number): void {
  checkArgument(Object.values(SECURITY).includes(security), `${security} is not a level of security`);
}

/** `null` if the record does not say how to connect. */
export function urlOf(address: string, attributes: Attributes, security: number, isMaster: boolean): string | null {
  const endpoint = endpointOf(attributes);
  if (!endpoint) return null;
  const { scheme, port } = endpoint;
  const target = scheme === 'btl2cap' ? port.toString(16).toUpperCase().padStart(4, '0') : port;
  const flags = `authenticate=${security > 0};encrypt=${security === SECURITY.AUTHENTICATE_ENCRYPT};master=${isMaster}`;
  return `${scheme}://${address}:${target};${flags}`;
}

export function endpointOf(attributes: Attributes): Endpoint | null {
  const layers = childrenOf(attributes.get(ATTRIBUTE.protocols)).map(childrenOf);
  const [l2cap, rfcomm, obex] = [L2CAP, RFCOMM, OBEX].map((uuid) => layers.find(([first]) => first?.datum === uuid));
  const port = (rfcomm ?? l2cap)?.[1]?.datum;
  if (!l2cap || typeof port !== 'bigint') return null;
  return { scheme: rfcomm ? (obex ? 'btgoep' : 'btspp') : 'btl2cap', port: Number(port) };
}

/** The record that a server starts with. */
export function attributesFor({ scheme, uuid, name }: ServerUrl, port: number, handle: number): Attributes {
  const number = (dataType: number, value: number): SdpElement => ({ dataType, datum: BigInt(value) });
  const layer = (protocol: bigint, ...parameters: SdpElement[]) => sequence(uuidElement(protocol), ...parameters);
  const serial = [layer(L2CAP), layer(RFCOMM, number(TYPE.U_INT_1, port))];
  const layers = {
    btl2cap: [layer(L2CAP, number(TYPE.U_INT_2, port))],
    btspp: serial,
    btgoep: [...serial, layer(OBEX)],
  };
  const attributes: Attributes = new Map([
    [ATTRIBUTE.handle, number(TYPE.U_INT_4, handle)],
    [ATTRIBUTE.classes, sequence(...(scheme === 'btspp' ? [uuid, SERIAL_PORT] : [uuid]).map(uuidElement))],
    [ATTRIBUTE.protocols, sequence(...layers[scheme])],
    [ATTRIBUTE.browseGroups, sequence(uuidElement(PUBLIC_BROWSE_GROUP))],
  ]);
  return name === undefined ? attributes : attributes.set(ATTRIBUTE.name, { dataType: TYPE.STRING, datum: name });
}
