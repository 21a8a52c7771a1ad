import { OPAQUE } from './surface.ts';

/** Spreads a channel of `bits` bits over 0 to 255. */
export function widen(value: number, bits: number): number {
  return Math.round((value * 255) / (2 ** bits - 1));
}

function channelTable(bits: number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, value) => widen(value >> (8 - bits), bits));
}

const [FOUR, FIVE, SIX] = [4, 5, 6].map(channelTable);

/** Red, green and blue, for each depth that loses anything. */
const CHANNELS: Record<number, readonly Uint8Array[] | undefined> = {
  12: [FOUR, FOUR, FOUR],
  16: [FIVE, SIX, FIVE],
  18: [SIX, SIX, SIX],
};

/** Replaces each pixel with the colour that a screen of this depth shows for it. */
export function reduceColors(pixels: Int32Array, colorBits: number): void {
  const channels = CHANNELS[colorBits];
  if (!channels) return;
  const [red, green, blue] = channels;
  for (let index = 0; index < pixels.length; index++) {
    const pixel = pixels[index];
    pixels[index] =
      (pixel & OPAQUE) | (red[(pixel >> 16) & 255] << 16) | (green[(pixel >> 8) & 255] << 8) | blue[pixel & 255];
  }
}

export function displayColor(color: number, colorBits: number): number {
  const pixel = Int32Array.of(color);
  reduceColors(pixel, colorBits);
  return pixel[0];
}
