import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, newArray, newObject } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import type { HttpResponse } from '../../../kernel/network.ts';
import {
  checkOpen,
  dataInput,
  dataOutput,
  ioException,
  openStream,
  STREAM_OWNER_STATE,
  WRITE,
} from './connection-streams.ts';
import { blocking, type Http, httpStreamClasses, releaseIfDone } from './http-exchange.ts';
import { type HttpAddress, parseAddress, parseDate, parseInteger } from './http-text.ts';
import { newSecurityInfo, securityInfoClass } from './security-info.ts';

const METHODS = ['GET', 'HEAD', 'POST'];
const MAX_HEADERS = 64;
/** For an address, and for one header's name and value together. */
const MAX_TEXT_LENGTH = 8192;

/** Returns `null` if the suite may not use the network. */
export function openHttp(address: string, mode: number): JavaObject | null {
  const parts = address.length <= MAX_TEXT_LENGTH && parseAddress(address);
  if (!parts) throw exception('IllegalArgumentException', `${address} is not a web address`);
  if (currentMachine().system.network.consent === 'refused') return null;
  return newObject<Http>(parts.protocol === 'https' ? 'Https' : 'Http', { address, mode, headers: new Map() });
}

const partsOf = ({ address }: Http): HttpAddress => parseAddress(address) as HttpAddress;

function header({ headers }: HttpResponse, name: string | null): string | null {
  return headers.find(([key]) => key === name?.toLowerCase())?.[1] ?? null;
}

const dateHeader = (response: HttpResponse, name: string | null, fallback = 0n): bigint =>
  parseDate(header(response, name) ?? '') ?? fallback;

/** Changes are ignored after an output stream has been opened, and are an error after the request has been sent. */
function isSettable(self: Http): boolean {
  checkOpen(self);
  if (self.exchange) throw ioException('The request has already been sent');
  return self.body === null;
}

function openInput(self: Http): JavaObject {
  if (self.hasBeenRead) throw ioException('The response has already been read');
  self.hasBeenRead = true;
  return openStream(self, 'input', 'HttpInputStream');
}

function openOutput(self: Http): JavaObject {
  if (!(self.mode & WRITE)) throw ioException('The connection is for reading only');
  if (!isSettable(self)) throw ioException('The request has already been written');
  self.body = newArray('byte', 0);
  return openStream(self, 'output', 'HttpOutputStream');
}

const httpClass = javaClass<Http>('jamjar/Http', { implements: ['HttpConnection'] })
  .state({ ...STREAM_OWNER_STATE, address: '', method: 'GET', headers: null, body: null })
  .state({ bodyLength: 0, hasBeenRead: false, exchange: 0 })
  .methods({
    'String getURL()': (self) => self.address,
    'String getProtocol()': (self) => partsOf(self).protocol,
    'String getHost()': (self) => partsOf(self).host,
    'int getPort()': (self) => partsOf(self).port,
    'String? getFile()': (self) => partsOf(self).file,
    'String? getQuery()': (self) => partsOf(self).query,
    'String? getRef()': (self) => partsOf(self).ref,

    'String getRequestMethod()': (self) => self.method,
    'void setRequestMethod(String)': (self, method) => {
      if (!isSettable(self)) return;
      if (!METHODS.includes(method)) throw ioException(`${method} is not one of ${METHODS.join(', ')}`);
      self.method = method;
    },
    'String? getRequestProperty(String?)': (self, name) => self.headers.get(name?.toLowerCase() ?? '')?.[1] ?? null,
    'void setRequestProperty(String, String?)': (self, name, value) => {
      if (!isSettable(self)) return;
      self.headers.delete(name.toLowerCase());
      if (value === null) return;
      if (self.headers.size >= MAX_HEADERS || name.length + value.length > MAX_TEXT_LENGTH) {
        throw ioException("The request's headers are too large");
      }
      self.headers.set(name.toLowerCase(), [name, value]);
    },
    'OutputStream openOutputStream()': openOutput,
    'DataOutputStream openDataOutputStream()': (self) => dataOutput(openOutput(self)),

    'InputStream openInputStream()': blocking('input', (_, self) => openInput(self)),
    'DataInputStream openDataInputStream()': blocking('dataInput', (_, self) => dataInput(openInput(self))),
    'int getResponseCode()': blocking('status', ({ status }) => status),
    'String? getResponseMessage()': blocking('message', ({ message }) => message || null),
    'String? getType()': blocking('type', (response) => header(response, 'content-type')),
    'String? getEncoding()': blocking('encoding', (response) => header(response, 'content-encoding')),
    'long getLength()': blocking('length', (response) =>
      BigInt(parseInteger(header(response, 'content-length') ?? '') ?? -1),
    ),
    'long getDate()': blocking('date', (response) => dateHeader(response, 'date')),
    'long getExpiration()': blocking('expiration', (response) => dateHeader(response, 'expires')),
    'long getLastModified()': blocking('lastModified', (response) => dateHeader(response, 'last-modified')),
    'String? getHeaderField(String?)': blocking('header', (response, _, name: string | null) => header(response, name)),
    'String? getHeaderField(int)': blocking('value', ({ headers }, _, index: number) => headers[index]?.[1] ?? null),
    'String? getHeaderFieldKey(int)': blocking('key', ({ headers }, _, index: number) => headers[index]?.[0] ?? null),
    'int getHeaderFieldInt(String?, int)': blocking(
      'intHeader',
      (response, _, name: string | null, fallback: number) => parseInteger(header(response, name) ?? '') ?? fallback,
    ),
    'long getHeaderFieldDate(String?, long)': blocking(
      'dateHeader',
      (response, _, name: string | null, fallback: bigint) => dateHeader(response, name, fallback),
    ),

    'void close()': (self) => {
      self.isOpen = false;
      releaseIfDone(self);
    },
  });

const httpsClass = javaClass<Http>('jamjar/Https', { extends: 'Http', implements: ['HttpsConnection'] }).methods({
  'SecurityInfo? getSecurityInfo()': blocking('securityInfo', ({ security }) => {
    if (!security) throw ioException("The host checked the server's certificate, but does not show it");
    return newSecurityInfo(security);
  }),
});

export const httpClasses = [httpClass, httpsClass, securityInfoClass, ...httpStreamClasses];
