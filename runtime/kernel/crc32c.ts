/// <reference path="./crc-32.d.ts" />
import crc from 'crc-32/crc32c.js';

/** The CRC-32C of some text in UTF-8 and then the bytes, as an unsigned number. */
export function crc32c(bytes: Uint8Array, before = ''): number {
  return crc.buf(bytes, crc.str(before)) >>> 0;
}
