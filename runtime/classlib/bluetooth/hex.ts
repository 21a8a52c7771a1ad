/**
 * Bytes on their way to or from the radio are kept as packets hold them, in hexadecimal. Unlike an array, a string does
 * not count against the suite's heap, which another handset must not be able to fill.
 */
import { bytesToHex, hexToBytes } from '@noble/hashes/utils';
import { strFromU8, strToU8 } from 'fflate';
import { newArray } from '../../jvm/binding/helpers.ts';

export const sizeOf = (hex: string): number => hex.length / 2;
export const hexOf = (bytes: Int8Array | Uint8Array): string => bytesToHex(new Uint8Array(bytes));
export const hexOfText = (text: string): string => bytesToHex(strToU8(text));
export const textOf = (hex: string): string => strFromU8(hexToBytes(hex));

/** Big-endian, and in two's complement. */
export function hexOfNumber(value: number | bigint, size: number): string {
  return BigInt.asUintN(8 * size, BigInt(value))
    .toString(16)
    .padStart(2 * size, '0');
}

export function numberOf(hex: string): number {
  return Number.parseInt(hex, 16);
}

export function javaBytesOf(hex: string): Int8Array {
  const bytes = newArray('byte', sizeOf(hex));
  bytes.set(hexToBytes(hex));
  return bytes;
}

/** What a `HexReader` throws, and what the parsers that use it do, for data that is not well formed. */
export class FormatError extends Error {}

export class HexReader {
  private position = 0;

  constructor(private readonly hex: string) {}

  get isAtEnd(): boolean {
    return this.position === this.hex.length;
  }

  take(size: number): string {
    const start = this.position;
    this.position += 2 * size;
    if (size < 0 || this.position > this.hex.length) throw new FormatError('A length is wrong');
    return this.hex.slice(start, this.position);
  }

  number(size: number): number {
    return numberOf(this.take(size));
  }
}

/** `null` if the work finds its data malformed. */
export function unlessMalformed<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof FormatError) return null;
    throw error;
  }
}
