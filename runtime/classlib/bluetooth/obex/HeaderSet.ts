import { after, continuation, type Flow } from '../../../api/core/flow.ts';
import { clockTime, fromCivil, HOUR, MINUTE, SECOND, toCivil, twoDigits } from '../../../api/java/util/civil-time.ts';
import { javaClass, javaInterface } from '../../../jvm/binding/declaration.ts';
import { invoke, isInstance, isString, newArray, newObject, newString } from '../../../jvm/binding/helpers.ts';
import { currentMachine } from '../../../jvm/current.ts';
import type { JavaObject, Reference } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';
import type { Box } from '../../cldc/lang/boxes.ts';
import { calendarAt } from '../../cldc/util/Calendar.ts';
import type { JavaDate } from '../../cldc/util/Date.ts';
import { ioException } from '../../midp/io/connection-streams.ts';
import { intConstants } from '../exceptions.ts';
import { hexOf, hexOfNumber, hexOfText, javaBytesOf, numberOf, textOf } from '../hex.ts';
import { newChallenge } from './Authenticator.ts';
import { decodeUnicode, ENCODING, encodeUnicode, encodingOf, HEADER, type ObexHeaders } from './packets.ts';

const NAME = 'jamjar/ObexHeaderSet';

export const ID = {
  NAME: 0x01,
  DESCRIPTION: 0x05,
  TYPE: 0x42,
  TIME_ISO_8601: 0x44,
  TARGET: 0x46,
  HTTP: 0x47,
  WHO: 0x4a,
  APPLICATION_PARAMETER: 0x4c,
  OBJECT_CLASS: 0x4f,
  COUNT: 0xc0,
  LENGTH: 0xc3,
  TIME_4_BYTE: 0xc4,
};

export interface HeaderSet extends JavaObject {
  obexHeaders: ObexHeaders;
  /** Only a server's response has one. */
  responseCode: number | null;
  isReceived: boolean;
}

export const createHeaderSet = (): HeaderSet => newObject<HeaderSet>(NAME, { obexHeaders: new Map() });

export function receivedHeaderSet(headers: ObexHeaders, responseCode: number | null = null): HeaderSet {
  const obexHeaders = new Map([...headers].filter(([id]) => isPublic(id)));
  return newObject<HeaderSet>(NAME, { obexHeaders, responseCode, isReceived: true });
}

/** A copy of the headers that a suite wants to send. */
export function headersIn(set: JavaObject | null): ObexHeaders {
  if (!set) return new Map();
  checkArgument(isInstance(set, NAME) && !(set as HeaderSet).isReceived, 'The headers are not from createHeaderSet');
  return new Map((set as HeaderSet).obexHeaders);
}

/** The last 16 identifiers of each encoding are for suites' own headers. */
function isPublic(id: number): boolean {
  return Object.values(ID).includes(id) || (id >>> 8 === 0 && (id & 0x30) === 0x30);
}

function checkId(id: number): void {
  checkArgument(isPublic(id), `${id} is not a header`);
}

export const typeOf = (hex: string): string => textOf(hex).replace(/\0$/, '');
const isTime = (id: number): boolean => id === ID.TIME_ISO_8601 || id === ID.TIME_4_BYTE;

/** `null` if the value has the wrong class or is out of range. */
function encodeValue(id: number, value: Reference): string | null {
  if (id === ID.TYPE) return isString(value) ? hexOfText(`${value.value}\0`) : null;
  switch (encodingOf(id)) {
    case ENCODING.text:
      return isString(value) ? encodeUnicode(value.value) : null;
    case ENCODING.bytes:
      return value instanceof Int8Array ? hexOf(value) : null;
    case ENCODING.byte:
      return isInstance(value, 'Byte') ? hexOfNumber((value as Box<number>).value, 1) : null;
    default: {
      const number = isInstance(value, 'Long') ? (value as Box<bigint>).value : -1n;
      return BigInt.asUintN(32, number) === number ? hexOfNumber(number, 4) : null;
    }
  }
}

function decodeValue(id: number, hex: string): Reference | null {
  if (id === ID.TYPE) return newString(typeOf(hex));
  if (id === ID.TIME_4_BYTE) return calendarAt(BigInt(numberOf(hex) * SECOND));
  if (id === ID.TIME_ISO_8601) return parseTime(textOf(hex));
  switch (encodingOf(id)) {
    case ENCODING.text:
      return newString(decodeUnicode(hex));
    case ENCODING.bytes:
      return javaBytesOf(hex);
    case ENCODING.byte:
      return newObject<Box<number>>('Byte', { value: (numberOf(hex) << 24) >> 24 });
    default:
      return newObject<Box<bigint>>('Long', { value: BigInt(numberOf(hex)) });
  }
}

function formatTime(time: bigint): string {
  const { year, month, day, milliseconds } = toCivil(time);
  const date = `${year}`.padStart(4, '0') + twoDigits(month + 1) + twoDigits(day);
  return `${date}T${clockTime(milliseconds).map(twoDigits).join('')}Z`;
}

function parseTime(text: string): JavaObject | null {
  const parts = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)Z?$/.exec(text);
  if (!parts) return null;
  const [year, month, day, hour, minute, second] = parts.slice(1).map(Number);
  const offset = text.endsWith('Z') ? 0 : currentMachine().system.suite.zoneOffset();
  const milliseconds = hour * HOUR + minute * MINUTE + second * SECOND - offset;
  return calendarAt(fromCivil({ year, month: month - 1, day, milliseconds }));
}

const setTime = continuation('HeaderSet.setTime', ({ self, id }: { self: HeaderSet; id: number }, date: JavaObject) => {
  const { time } = date as JavaDate;
  self.obexHeaders.set(id, id === ID.TIME_4_BYTE ? hexOfNumber(time / 1000n, 4) : hexOfText(formatTime(time)));
});

function setHeader(self: HeaderSet, id: number, value: Reference | null): Flow<unknown> {
  checkId(id);
  if (value === null) return self.obexHeaders.delete(id);
  if (isTime(id) && isInstance(value, 'Calendar')) {
    return after(invoke('Calendar', value, 'Date getTime()'), setTime, { self, id });
  }
  const hex = isTime(id) ? null : encodeValue(id, value);
  checkArgument(hex !== null, `The value does not suit the header ${id}`);
  return self.obexHeaders.set(id, hex);
}

export const headerSetClasses = [
  javaInterface('javax/obex/HeaderSet')
    .constants(intConstants(ID))
    .abstract(
      'void setHeader(int headerID, Object? headerValue)',
      'Object? getHeader(int headerID) throws IOException',
      'int[]? getHeaderList() throws IOException',
      'void createAuthenticationChallenge(String? realm, boolean userID, boolean access)',
      'int getResponseCode() throws IOException',
    ),
  javaClass<HeaderSet>(NAME, { implements: ['HeaderSet'], grows: ['setHeader'] })
    .state({ obexHeaders: null, responseCode: null, isReceived: false })
    .methods({
      'void setHeader(int headerID, Object? headerValue)': setHeader,
      'Object? getHeader(int headerID)': (self, id) => {
        checkId(id);
        const hex = self.obexHeaders.get(id);
        return hex === undefined ? null : decodeValue(id, hex);
      },
      'int[]? getHeaderList()': (self) => {
        const ids = [...self.obexHeaders.keys()].filter(isPublic);
        return ids.length > 0 ? Object.assign(newArray('int', ids.length), ids) : null;
      },
      'void createAuthenticationChallenge(String? realm, boolean userID, boolean access)': (self, ...terms) =>
        self.obexHeaders.set(HEADER.challenge, newChallenge(...terms)),
      'int getResponseCode()': ({ responseCode }) => {
        if (responseCode === null) throw ioException('The headers are not those of a response');
        return responseCode;
      },
    }),
];
