import type { Picture } from '../../runtime/index.ts';

export interface Size {
  width: number;
  height: number;
}

/** A picture as `ImageData` holds it. */
export interface Frame extends Size {
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

/** Quarter turns, clockwise. */
export type QuarterTurns = 0 | 1 | 2 | 3;

/** @param hasAlpha Whether the pixels' top bytes count. A screen's do not. */
export function toFrame({ width, height, pixels }: Picture, hasAlpha = false): Frame {
  const rgba = new Uint8ClampedArray(width * height * 4);
  const words = new DataView(rgba.buffer);
  for (let index = 0; index < width * height; index++) {
    words.setUint32(index * 4, (pixels[index] << 8) | (hasAlpha ? pixels[index] >>> 24 : 0xff));
  }
  return { width, height, rgba };
}

export function rotateSize({ width, height }: Size, turns: QuarterTurns): Size {
  return turns % 2 === 0 ? { width, height } : { width: height, height: width };
}

/** Maps a point on the rotated screen to the pixel of the original screen. */
export function unrotatePoint(
  x: number,
  y: number,
  { width, height }: Size,
  turns: QuarterTurns,
): { x: number; y: number } {
  if (turns === 1) return { x: y, y: height - 1 - x };
  if (turns === 2) return { x: width - 1 - x, y: height - 1 - y };
  return turns === 3 ? { x: width - 1 - y, y: x } : { x, y };
}

export function rotatePicture(picture: Picture, turns: QuarterTurns): Picture {
  if (turns === 0) return picture;
  const { width, height } = rotateSize(picture, turns);
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const source = unrotatePoint(x, y, picture, turns);
      pixels[y * width + x] = picture.pixels[source.y * picture.width + source.x];
    }
  }
  return { width, height, pixels };
}
