/** Packets and headers as IrOBEX 1.2 encodes them. */
import { HexReader, hexOfNumber, sizeOf } from '../hex.ts';

/** A request's code has the `FINAL` bit if the client has no more to send. */
export const OPCODE = { connect: 0, disconnect: 1, put: 2, get: 3, setPath: 5, abort: 0x7f };
export const FINAL = 0x80;
export const CONTINUE = 0x90;
export const PATH_FLAG = { backUp: 1, mustExist: 2 };
/** The headers that the library handles, and that a suite never sees. */
export const HEADER = { body: 0x48, endOfBody: 0x49, challenge: 0x4d, response: 0x4e, connectionId: 0xcb };
/** A code, and the length of the whole packet. A header of variable size starts in the same way. */
export const HEAD_BYTES = 3;

/** Each header's bytes, by its identifier. */
export type ObexHeaders = Map<number, string>;

export interface ObexPacket {
  readonly code: number;
  /** The fields that CONNECT and SETPATH have before their headers. */
  readonly preamble: string;
  readonly obexHeaders: ObexHeaders;
}

/** The top two bits of an identifier say how its value is written. */
export const ENCODING = { text: 0, bytes: 1, byte: 2, word: 3 };
export const encodingOf = (id: number): number => id >> 6;

function fixedSizeOf(id: number): number | null {
  if (encodingOf(id) === ENCODING.byte) return 1;
  return encodingOf(id) === ENCODING.word ? 4 : null;
}

const withHead = (code: number, rest: string): string =>
  hexOfNumber(code, 1) + hexOfNumber(HEAD_BYTES + sizeOf(rest), 2) + rest;

export function encodePacket({ code, preamble, obexHeaders }: ObexPacket): string {
  const headers = [...obexHeaders].map(([id, value]) =>
    fixedSizeOf(id) ? hexOfNumber(id, 1) + value : withHead(id, value),
  );
  return withHead(code, preamble + headers.join(''));
}

/** Throws a `FormatError`. */
export function decodePacket(hex: string, preambleSizeOf: (code: number) => number): ObexPacket {
  const reader = new HexReader(hex);
  const code = reader.number(1);
  reader.take(2);
  const preamble = reader.take(preambleSizeOf(code));
  const obexHeaders: ObexHeaders = new Map();
  while (!reader.isAtEnd) {
    const id = reader.number(1);
    const value = reader.take(fixedSizeOf(id) ?? reader.number(2) - HEAD_BYTES);
    obexHeaders.set(id, id === HEADER.body ? (obexHeaders.get(id) ?? '') + value : value);
  }
  return { code, preamble, obexHeaders };
}

/** A challenge and its response are lists of tag, length and value. `null` leaves a tag out. */
export function encodeTags(values: readonly (string | null)[]): string {
  const cut = values.map((value) => value?.slice(0, 2 * 0xff));
  return cut
    .map((value, tag) => (value === undefined ? '' : hexOfNumber(tag, 1) + hexOfNumber(sizeOf(value), 1) + value))
    .join('');
}

/** Throws a `FormatError`. */
export function decodeTags(hex: string): Map<number, string> {
  const reader = new HexReader(hex);
  const tags = new Map<number, string>();
  while (!reader.isAtEnd) tags.set(reader.number(1), reader.take(reader.number(1)));
  return tags;
}

/** UTF-16, big-endian, with a zero at the end unless it is empty. */
export function encodeUnicode(text: string): string {
  return (
    text && Array.from({ length: text.length + 1 }, (_, index) => hexOfNumber(text.charCodeAt(index) || 0, 2)).join('')
  );
}

export function decodeUnicode(hex: string): string {
  const units = Array.from(hex.matchAll(/.{4}/g), ([unit]) => String.fromCharCode(Number.parseInt(unit, 16)));
  return units.join('').replace(/\0$/, '');
}
