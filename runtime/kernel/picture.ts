import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/**
 * The screen's contents: opaque `0xAARRGGBB` pixels, row by row. The same object is returned until the screen changes.
 * The pixels are valid until the handset next runs.
 */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array;
}

/** The SHA-256 of the pixels as little-endian words, in hexadecimal. */
export function hashPicture({ pixels }: Picture): string {
  return bytesToHex(sha256(new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength)));
}
