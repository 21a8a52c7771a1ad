import { hasColor, type Profile } from '../kernel/profile.ts';
import { OPAQUE } from './surface.ts';

/** Spreads a channel of `bits` bits over 0 to 255. */
export function widen(value: number, bits: number): number {
  return Math.round((value * 255) / (2 ** bits - 1));
}

function channelTable(bits: number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, value) => widen(value >> (8 - bits), bits));
}

const [TWO, THREE, FOUR, FIVE, SIX] = [2, 3, 4, 5, 6].map(channelTable);

/** Red, green and blue, for each depth of colour that loses anything. */
const CHANNELS: Record<number, readonly Uint8Array[] | undefined> = {
  8: [THREE, THREE, TWO],
  12: [FOUR, FOUR, FOUR],
  16: [FIVE, SIX, FIVE],
  18: [SIX, SIX, SIX],
};

/** What decides the colours that a screen shows. */
export type Panel = Pick<Profile, 'colorBits' | 'lcd'>;

const BLACK_ON_WHITE = { dark: '#000000', light: '#ffffff' };

/** Replaces each pixel with the colour that the screen shows for it. */
export function reduceColors(pixels: Int32Array, panel: Panel): void {
  if (hasColor(panel)) reduceChannels(pixels, panel.colorBits);
  else reduceToShades(pixels, panel);
}

/** The colour that a MIDlet is told that it gets. A grey is neutral here, whatever the tint of the LCD. */
export function displayColor(color: number, colorBits: Panel['colorBits']): number {
  const pixel = Int32Array.of(color);
  reduceColors(pixel, { colorBits });
  return pixel[0];
}

function reduceChannels(pixels: Int32Array, colorBits: number): void {
  const channels = CHANNELS[colorBits];
  if (!channels) return;
  const [red, green, blue] = channels;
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
