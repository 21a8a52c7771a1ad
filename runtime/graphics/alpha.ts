import { OPAQUE } from './surface.ts';

/** A lookup table from each alpha to the one that a handset uses instead. */
export type AlphaTable = Uint8Array;

/** The table of a handset that has all 256 levels. It changes nothing. */
export const EVERY_ALPHA: AlphaTable = Uint8Array.from({ length: 256 }, (_, alpha) => alpha);

/**
 * MIDP's rule (`Image`, "Alpha Processing"): a handset that blends keeps translucent pixels translucent, and one that
 * does not drops them.
 */
export function midpAlphas(levels: number): AlphaTable {
  if (levels === 256) return EVERY_ALPHA;
  return EVERY_ALPHA.map((alpha) => {
    if (alpha === 0 || alpha === 255) return alpha;
    if (levels === 2) return 0;
    const level = Math.min(Math.max(Math.round((alpha * (levels - 1)) / 255), 1), levels - 2);
    return Math.round((level * 255) / (levels - 1));
  });
}

/** Nokia's rule (`DirectGraphics`, "Alpha channel"): a handset that does not blend draws translucent pixels opaque. */
export function nokiaAlphas(levels: number): AlphaTable {
  return levels === 2 ? EVERY_ALPHA.map((alpha) => (alpha > 0 ? 255 : 0)) : midpAlphas(levels);
}

export function withAlpha(color: number, table: AlphaTable): number {
  return (table[color >>> 24] << 24) | (color & ~OPAQUE);
}

export function applyAlphas(pixels: Int32Array, table: AlphaTable): void {
  for (let index = 0; index < pixels.length; index++) pixels[index] = withAlpha(pixels[index], table);
}

/** Porter and Duff's "source over destination". The source's alpha is passed separately, and is above zero. */
export function blend(below: number, above: number, alpha: number): number {
  if (below >>> 24 !== 255) return blendOverTranslucent(below, above, alpha);
  const rest = 255 - alpha;
  // Red and blue share one multiplication. Adding 1/256 of a number to it before the shift divides it by 255.
  const redBlue = (Math.imul(above & 0xff00ff, alpha) + Math.imul(below & 0xff00ff, rest) + 0x800080) | 0;
  const green = (above & 0xff00) * alpha + (below & 0xff00) * rest + 0x8000;
  return (
    OPAQUE |
    (((redBlue + ((redBlue >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) |
    (((green + ((green >>> 8) & 0xff00)) >>> 8) & 0xff00)
  );
}

function blendOverTranslucent(below: number, above: number, alpha: number): number {
  const showing = ((below >>> 24) * (255 - alpha)) / 255;
  const total = alpha + showing;
  let result = Math.round(total) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    result |= Math.round((((above >> shift) & 255) * alpha + ((below >> shift) & 255) * showing) / total) << shift;
  }
  return result;
}
