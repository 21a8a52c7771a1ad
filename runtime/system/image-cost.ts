import type { Surface } from '../graphics/surface.ts';
import type { Profile } from '../kernel/profile.ts';

/** A handset keeps a pixel in a short or an int. */
export function bytesPerPixel({ colorBits }: Profile): number {
  return colorBits <= 16 ? 2 : 4;
}

/** What an image takes of a handset's heap. */
export function imageHeapBytes({ pixels, opacity }: Surface, profile: Profile): number {
  // An int has room for alpha, and 12-bit colour leaves four bits in a short. 16-bit colour needs an alpha plane.
  const hasAlphaPlane = profile.colorBits === 16 && opacity !== 'opaque';
  const alphaBytes = hasAlphaPlane ? (32 - Math.clz32(profile.alphaLevels - 1)) / 8 : 0;
  return Math.ceil(pixels.length * (bytesPerPixel(profile) + alphaBytes));
}
