/** The pixel formats of Nokia's `DirectGraphics`, identified by its constants. */
import { widen } from './color-depth.ts';
import type { Region } from './region.ts';
import { OPAQUE } from './surface.ts';

export type PackedArray = Int32Array | Int16Array | Uint8Array;

export interface PackedPixels {
  readonly pixels: PackedArray;
  /** Alpha for the byte formats, packed as the pixels are. */
  readonly mask: Uint8Array | null;
  readonly format: number;
  /** In pixels. */
  readonly scanLength: number;
}

interface Format {
  readonly bits: number;
  decode(value: number): number;
  encode(color: number): number;
}

const VERTICAL_BITS = -1;
const ARGB = 8888;

/** Takes the number of bits in each channel. */
function colorFormat(bits: number, alpha: number, red: number, green: number, blue: number): Format {
  const [toAlpha, toRed, toGreen, toBlue] = [alpha, red, green, blue].map((size) =>
    Uint8Array.from({ length: 1 << size }, (_, value) => (size === 0 ? 255 : widen(value, size))),
  );
  return {
    bits,
    decode: (value) =>
      (toAlpha[(value >>> (red + green + blue)) & (toAlpha.length - 1)] << 24) |
      (toRed[(value >> (green + blue)) & (toRed.length - 1)] << 16) |
      (toGreen[(value >> blue) & (toGreen.length - 1)] << 8) |
      toBlue[value & (toBlue.length - 1)],
    encode: (color) =>
      (narrowAlpha(color, alpha) << (red + green + blue)) |
      ((((color >> 16) & 255) >> (8 - red)) << (green + blue)) |
      ((((color >> 8) & 255) >> (8 - green)) << blue) |
      ((color & 255) >> (8 - blue)),
  };
}

/** Only a pixel that is wholly transparent may come out as zero. */
function narrowAlpha(color: number, bits: number): number {
  const alpha = color >>> 24;
  return alpha === 0 || bits === 0 ? 0 : Math.max(1, alpha >> (8 - bits));
}

/** These come from liquid-crystal screens, where a pixel that is on is black: the larger the value, the darker. */
function grayFormat(bits: number): Format {
  return {
    bits,
    decode: (value) => OPAQUE | ((255 - widen(value, bits)) * 0x010101),
    encode: (color) => {
      const brightness = (((color >> 16) & 255) * 77 + ((color >> 8) & 255) * 150 + (color & 255) * 29) >> 8;
      return (255 - brightness) >> (8 - bits);
    },
  };
}

const FORMATS: Record<number, Format> = {
  [VERTICAL_BITS]: grayFormat(1),
  1: grayFormat(1),
  2: grayFormat(2),
  4: grayFormat(4),
  8: grayFormat(8),
  332: colorFormat(8, 0, 3, 3, 2),
  444: colorFormat(16, 0, 4, 4, 4),
  555: colorFormat(16, 0, 5, 5, 5),
  565: colorFormat(16, 0, 5, 6, 5),
  1555: colorFormat(16, 1, 5, 5, 5),
  4444: colorFormat(16, 4, 4, 4, 4),
  888: colorFormat(32, 0, 8, 8, 8),
  [ARGB]: colorFormat(32, 8, 8, 8, 8),
};

/** Returns a function that reads a pixel as ARGB, given its index in pixels. */
export function unpacker(packed: PackedPixels): (index: number) => number {
  const { pixels, mask } = packed;
  const { bits, decode } = FORMATS[packed.format];
  if (bits > 8) return (index) => decode(pixels[index]);
  const get = (array: PackedArray, bit: number): number => (array[bit >>> 3] >> (bit & 7)) & ((1 << bits) - 1);
  return (index) => {
    const bit = locate(packed, bits, index);
    const color = decode(get(pixels, bit));
    return mask ? (widen(get(mask, bit), bits) << 24) | (color & ~OPAQUE) : color;
  };
}

/** Packs an untransformed region of ARGB pixels, from `offset` on. Bits that belong to no pixel of it are kept. */
export function storePixels(source: Int32Array, region: Region, packed: PackedPixels, offset: number): void {
  const { pixels, mask, format, scanLength } = packed;
  const { bits, encode } = FORMATS[format];
  const set = (array: PackedArray, bit: number, value: number): void => {
    array[bit >>> 3] = (array[bit >>> 3] & ~(((1 << bits) - 1) << (bit & 7))) | (value << (bit & 7));
  };
  for (let y = 0; y < region.height; y++) {
    for (let x = 0; x < region.width; x++) {
      const color = source[region.start + y * region.stepY + x];
      const index = offset + y * scanLength + x;
      if (bits > 8) pixels[index] = format === ARGB ? color : encode(color);
      else {
        const bit = locate(packed, bits, index);
        set(pixels, bit, encode(color));
        if (mask) set(mask, bit, narrowAlpha(color, bits));
      }
    }
  }
}

/** Where a pixel of a byte format is: eight times the index of its byte, plus the place of its lowest bit. */
function locate({ format, scanLength }: PackedPixels, bits: number, index: number): number {
  if (format !== VERTICAL_BITS) return Math.floor((index * bits) / 8) * 8 + 8 - bits - ((index * bits) % 8);
  const row = Math.floor(index / scanLength);
  return ((row >> 3) * scanLength + (index % scanLength)) * 8 + (row & 7);
}
