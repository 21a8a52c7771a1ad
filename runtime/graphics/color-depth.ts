import { hasColor, type Profile } from '../kernel/profile.ts';
import { PixelMemory, STAGE, STAGE_LENGTH } from './simd/pixel-memory.ts';
import { OPAQUE } from './surface.ts';

/** Spreads a channel of `bits` bits over 0 to 255. */
export function widen(value: number, bits: number): number {
  return Math.round((value * 255) / (2 ** bits - 1));
}

function channelTable(bits: number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, value) => widen(value >> (8 - bits), bits));
}

/** By the number of bits. */
const CHANNEL_TABLES = Array.from({ length: 7 }, (_, bits) => channelTable(bits));

/** The bits of red, green and blue, for each depth of colour that loses anything. */
const CHANNEL_BITS: Record<number, readonly number[] | undefined> = {
  8: [3, 3, 2],
  12: [4, 4, 4],
  16: [5, 6, 5],
  18: [6, 6, 6],
};

/** What decides the colours that a screen shows. */
export type Panel = Pick<Profile, 'colorBits' | 'lcd'>;

const BLACK_ON_WHITE = { dark: '#000000', light: '#ffffff' };

/** Replaces each pixel with the colour that the screen shows for it. */
export function reduceColors(pixels: Int32Array, panel: Panel, memory = PixelMemory.NONE): void {
  const bits = CHANNEL_BITS[panel.colorBits];
  if (!hasColor(panel)) reduceToShades(pixels, panel);
  else if (bits && memory === PixelMemory.NONE) reduceChannels(pixels, bits);
  else if (bits) reduceWithSimd(pixels, bits, memory);
}

/** The colour that a MIDlet is told that it gets. A grey is neutral here, whatever the tint of the LCD. */
export function displayColor(color: number, colorBits: Panel['colorBits']): number {
  const pixel = Int32Array.of(color);
  reduceColors(pixel, { colorBits });
  return pixel[0];
}

function reduceWithSimd(pixels: Int32Array, bits: readonly number[], { words, loops }: PixelMemory): void {
  const [red, green, blue, alpha] = [...bits, 8].map((size) => {
    const mask = (0xff00 >> size) & 0xff;
    return { mask, scale: Math.round((255 * 2 ** 14) / mask) };
  });
  const mask = (alpha.mask << 24) | (red.mask << 16) | (green.mask << 8) | blue.mask;
  for (let start = 0; start < pixels.length; start += STAGE_LENGTH) {
    const part = pixels.subarray(start, start + STAGE_LENGTH);
    words.set(part, STAGE);
    loops.reduceChannels(STAGE, part.length, mask, (red.scale << 16) | blue.scale, (alpha.scale << 16) | green.scale);
    part.set(words.subarray(STAGE, STAGE + part.length));
  }
}

function reduceChannels(pixels: Int32Array, bits: readonly number[]): void {
  const [red, green, blue] = bits.map((size) => CHANNEL_TABLES[size]);
  for (let index = 0; index < pixels.length; index++) {
    const pixel = pixels[index];
    pixels[index] =
      (pixel & OPAQUE) | (red[(pixel >> 16) & 255] << 16) | (green[(pixel >> 8) & 255] << 8) | blue[pixel & 255];
  }
}

function reduceToShades(pixels: Int32Array, panel: Panel): void {
  const shades = shadesOf(panel);
  for (let index = 0; index < pixels.length; index++) {
    const pixel = pixels[index];
    pixels[index] = (pixel & OPAQUE) | shades[brightness(pixel) >> (8 - panel.colorBits)];
  }
}

/** From 0 to 255, with the weights of ITU-R BT.601. */
function brightness(color: number): number {
  return (((color >> 16) & 255) * 77 + ((color >> 8) & 255) * 150 + (color & 255) * 29) >> 8;
}

/** Even steps from the LCD's dark colour to its light one. */
function shadesOf({ colorBits, lcd = BLACK_ON_WHITE }: Panel): Int32Array {
  const [dark, light] = [lcd.dark, lcd.light].map((hex) => Number.parseInt(hex.slice(1), 16));
  const last = 2 ** colorBits - 1;
  return Int32Array.from({ length: last + 1 }, (_, step) => {
    const channel = (shift: number): number =>
      Math.round((((dark >> shift) & 255) * (last - step) + ((light >> shift) & 255) * step) / last) << shift;
    return channel(16) | channel(8) | channel(0);
  });
}
