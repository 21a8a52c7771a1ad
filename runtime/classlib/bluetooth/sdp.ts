/** Service records as the Service Discovery Protocol encodes them. */
import { MAX_PACKET_BYTES } from '../../kernel/radio.ts';
import { FormatError, HexReader, hexOfNumber, hexOfText, sizeOf, textOf, unlessMalformed } from './hex.ts';

/** An element's first byte is its type, plus a code for its size. For numbers, the type includes that code. */
export const TYPE = {
  NULL: 0x00,
  U_INT_1: 0x08,
  U_INT_2: 0x09,
  U_INT_4: 0x0a,
  U_INT_8: 0x0b,
  U_INT_16: 0x0c,
  INT_1: 0x10,
  INT_2: 0x11,
  INT_4: 0x12,
  INT_8: 0x13,
  INT_16: 0x14,
  UUID: 0x18,
  STRING: 0x20,
  BOOL: 0x28,
  DATSEQ: 0x30,
  DATALT: 0x38,
  URL: 0x40,
};

const SIXTEEN_BYTES = 4;
const TWO_BYTE_LENGTH = 6;
const MAX_DEPTH = 32;
const BASE_UUID = 0x1000_8000_0080_5f9b_34fbn;

export interface SdpElement {
  dataType: number;
  /** Numbers, booleans and UUIDs are all bigints. */
  datum: bigint | string | SdpElement[] | null;
}

export type Attributes = Map<number, SdpElement>;

export const uuidOf = (short: number | bigint): bigint => (BigInt(short) << 96n) | BASE_UUID;
export const uuidElement = (uuid: bigint): SdpElement => ({ dataType: TYPE.UUID, datum: uuid });
export const sequence = (...datum: SdpElement[]): SdpElement => ({ dataType: TYPE.DATSEQ, datum });
export const isSigned = (dataType: number): boolean => dataType >= TYPE.INT_1 && dataType <= TYPE.INT_16;
export const isNumber = (dataType: number): boolean =>
  isSigned(dataType) || (dataType >= TYPE.U_INT_1 && dataType <= TYPE.U_INT_16);
/** The bytes in a number or a boolean. */
export const widthOf = (dataType: number): number => 1 << (dataType & 7);

export function childrenOf(element: SdpElement | undefined): SdpElement[] {
  return Array.isArray(element?.datum) ? element.datum : [];
}

export function holdsUuid(element: SdpElement, uuid: bigint): boolean {
  if (element.dataType === TYPE.UUID) return element.datum === uuid;
  return childrenOf(element).some((child) => holdsUuid(child, uuid));
}

/** `null` if the record does not fit in a packet, or is nested too deeply, as one that contains itself is. */
export function encodeRecord(attributes: Attributes): string | null {
  const sorted = [...attributes].sort(([a], [b]) => a - b);
  const list = sorted.flatMap(([id, value]) => [{ dataType: TYPE.U_INT_2, datum: BigInt(id) }, value]);
  return unlessMalformed(() => encode({ dataType: TYPE.DATSEQ, datum: list }, 0));
}

function encode({ dataType, datum }: SdpElement, depth: number): string {
  if (datum === null) return hexOfNumber(dataType, 1);
  if (typeof datum === 'bigint') {
    const header = dataType === TYPE.UUID ? dataType | SIXTEEN_BYTES : dataType;
    return hexOfNumber(header, 1) + hexOfNumber(datum, widthOf(header));
  }
  if (depth > MAX_DEPTH) throw new FormatError('The record is too deep');
  let body = '';
  for (const part of typeof datum === 'string' ? [datum] : datum) {
    body += typeof part === 'string' ? hexOfText(part) : encode(part, depth + 1);
    if (sizeOf(body) + 3 > MAX_PACKET_BYTES) throw new FormatError('The record is too large');
  }
  return hexOfNumber(dataType | TWO_BYTE_LENGTH, 1) + hexOfNumber(sizeOf(body), 2) + body;
}

/** Reads what `encodeRecord` writes, and gives `null` for anything else. */
export function decodeRecord(hex: string): Attributes | null {
  const list = childrenOf(unlessMalformed(() => decode(new HexReader(hex), 0)) ?? undefined);
  const attributes: Attributes = new Map();
  for (let index = 0; index < list.length; index += 2) {
    if (list[index].dataType !== TYPE.U_INT_2 || !list[index + 1]) return null;
    attributes.set(Number(list[index].datum), list[index + 1]);
  }
  return attributes.size > 0 ? attributes : null;
}

function decode(reader: HexReader, depth: number): SdpElement {
  const header = reader.number(1);
  const unsigned = (): bigint => BigInt(`0x${reader.take(widthOf(header))}`);
  if (header === TYPE.NULL) return { dataType: header, datum: null };
  if (header === (TYPE.UUID | SIXTEEN_BYTES)) return uuidElement(unsigned());
  if (isSigned(header)) return { dataType: header, datum: BigInt.asIntN(8 * widthOf(header), unsigned()) };
  if (isNumber(header) || header === TYPE.BOOL) return { dataType: header, datum: unsigned() };
  const dataType = header ^ TWO_BYTE_LENGTH;
  const body = reader.take(reader.number(2));
  if (depth > MAX_DEPTH) throw new FormatError('The record is too deep');
  if (dataType === TYPE.STRING || dataType === TYPE.URL) return { dataType, datum: textOf(body) };
  if (dataType !== TYPE.DATSEQ && dataType !== TYPE.DATALT) throw new FormatError('An element has no known type');
  const inner = new HexReader(body);
  const datum: SdpElement[] = [];
  while (!inner.isAtEnd) datum.push(decode(inner, depth + 1));
  return { dataType, datum };
}
