/** Converts between the formats of `Image2D` and ARGB. A component that a format lacks is full. */
import { argb } from '../../graphics/formats/image-file.ts';
import { checkOneOf } from './members.ts';

export const FORMAT = { ALPHA: 96, LUMINANCE: 97, LUMINANCE_ALPHA: 98, RGB: 99, RGBA: 100 } as const;

/** Throws for a number that is not a format. */
export function bytesPerPixel(format: number): number {
  return Math.max(1, checkOneOf('image format', format, Object.values(FORMAT)) - FORMAT.ALPHA);
}

export function isColorFormat(format: number): boolean {
  return format === FORMAT.RGB || format === FORMAT.RGBA;
}

export function hasAlpha(format: number): boolean {
  return format !== FORMAT.LUMINANCE && format !== FORMAT.RGB;
}

/** Fills `pixels` from the start of `bytes`. */
export function unpack(format: number, bytes: Uint8Array, pixels: Int32Array): Int32Array {
  const size = bytesPerPixel(format);
  const alphaAt = hasAlpha(format) ? size - 1 : -1;
  const step = isColorFormat(format) ? 1 : 0;
  const white = format === FORMAT.ALPHA ? 0xffffff : 0;
  for (let i = 0, at = 0; i < pixels.length; i++, at += size) {
    pixels[i] =
      white | argb(alphaAt < 0 ? 255 : bytes[at + alphaAt], bytes[at], bytes[at + step], bytes[at + 2 * step]);
  }
  return pixels;
}

/** @param hasOwnAlpha Whether the source has alpha. If not, an `ALPHA` image takes the source's luminance. */
export function pack(format: number, pixels: Int32Array, hasOwnAlpha: boolean, bytes: Uint8Array): void {
  const [keepsColor, keepsAlpha] = [isColorFormat(format), hasAlpha(format)];
  for (let i = 0, at = 0; i < pixels.length; i++) {
    const red = (pixels[i] >> 16) & 255;
    const green = (pixels[i] >> 8) & 255;
    const blue = pixels[i] & 255;
    const luminance = (red * 77 + green * 150 + blue * 29) >> 8;
    if (keepsColor) {
      bytes[at++] = red;
      bytes[at++] = green;
      bytes[at++] = blue;
    } else if (format !== FORMAT.ALPHA) bytes[at++] = luminance;
    if (keepsAlpha) bytes[at++] = format === FORMAT.ALPHA && !hasOwnAlpha ? luminance : pixels[i] >>> 24;
  }
}
