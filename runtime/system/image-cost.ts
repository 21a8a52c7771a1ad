import type { Surface } from '../graphics/surface.ts';
import type { Profile } from '../kernel/profile.ts';

/** A handset keeps a pixel in a byte or a part of one, in a short, or in an int. */
export function bytesPerPixel({ colorBits }: Profile): number {
  if (colorBits <= 8) return colorBits / 8;
  return colorBits <= 16 ? 2 : 4;
}

/** What an image takes of a handset's heap. */
export function imageHeapBytes({ pixels, opacity }: Surface, profile: Profile): number {
  // An int has room for alpha, and 12-bit colour leaves four bits in a short. The other depths need an alpha plane.
  const hasAlphaPlane = (profile.colorBits === 16 || profile.colorBits <= 8) && opacity !== 'opaque';
  const alphaBytes = hasAlphaPlane ? (32 - Math.clz32(profile.alphaLevels - 1)) / 8 : 0;
  return Math.ceil(pixels.length * (bytesPerPixel(profile) + alphaBytes));
}
