import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';

/**
 * What is on the screen: opaque `0xAARRGGBB` pixels, row by row. While the screen stays the same so does this object.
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
