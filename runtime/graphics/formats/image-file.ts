/** An image file whose header has been read, so that its size can be checked before any pixels are allocated. */
export interface ImageFile {
  readonly width: number;
  readonly height: number;
  /** Rows of ARGB pixels. Throws if the data is damaged. */
  decode(): Int32Array;
}

/** The most pixels in one image: a five-megapixel photograph fits, and the host spends 32 MB at most. */
export const MAX_PIXELS = 2 ** 23;

export function argb(alpha: number, red: number, green: number, blue: number): number {
  return (alpha << 24) | (red << 16) | (green << 8) | blue;
}

export function pixelsOfRgba(rgba: Uint8Array): Int32Array {
  const pixels = new Int32Array(rgba.length / 4);
  for (let index = 0, at = 0; index < pixels.length; index++, at += 4) {
    pixels[index] = argb(rgba[at + 3], rgba[at], rgba[at + 1], rgba[at + 2]);
  }
  return pixels;
}

/** Reads the sample at `index` in a row of samples of 1, 2, 4 or 8 bits, packed from the high bit. */
export function packedSample(bytes: Uint8Array, rowStart: number, index: number, bits: number): number {
  const bit = index * bits;
  return (bytes[rowStart + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}
