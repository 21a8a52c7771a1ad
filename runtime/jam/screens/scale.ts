import { type Surface, surfaceOf } from '../../graphics/surface.ts';

/** An integer scale is sharper than an exact fit, and is used if it fills this much of the space. */
const FULL_ENOUGH = 0.7;

/** Scales an image of any shape to go in a square. */
export function scaleToSquare(image: Surface, side: number): Surface {
  const exact = side / Math.max(image.width, image.height);
  const scale = Math.floor(exact) >= exact * FULL_ENOUGH ? Math.floor(exact) : exact;
  const [width, height] = [image.width, image.height].map((length) => Math.max(1, Math.round(length * scale)));
  return resample(image, width, height);
}

/** Each new pixel is the average of the area that it covers, weighted by alpha so that hidden colours do not bleed. */
export function resample(image: Surface, width: number, height: number): Surface {
  const pixels = new Int32Array(width * height);
  const columns = coverage(image.width, width);
  coverage(image.height, height).forEach((rowParts, y) => {
    columns.forEach((columnParts, x) => {
      let [alpha, red, green, blue] = [0, 0, 0, 0];
      for (const row of rowParts) {
        for (const column of columnParts) {
          const pixel = image.pixels[row.index * image.width + column.index];
          const weight = (pixel >>> 24) * row.share * column.share;
          alpha += weight;
          red += ((pixel >> 16) & 255) * weight;
          green += ((pixel >> 8) & 255) * weight;
          blue += (pixel & 255) * weight;
        }
      }
      const rgb = (Math.round(red / alpha) << 16) | (Math.round(green / alpha) << 8) | Math.round(blue / alpha);
      pixels[y * width + x] = (Math.round(alpha) << 24) | rgb;
    });
  });
  return surfaceOf(width, height, pixels);
}

/** For each of `to` pixels along an axis, which of the `from` pixels it covers, and what share of it each makes up. */
function coverage(from: number, to: number): { index: number; share: number }[][] {
  return Array.from({ length: to }, (_, target) => {
    const [start, end] = [target * from, (target + 1) * from];
    const parts = [];
    for (let index = Math.floor(start / to); index * to < end; index++) {
      parts.push({ index, share: (Math.min(end, (index + 1) * to) - Math.max(start, index * to)) / from });
    }
    return parts;
  });
}
