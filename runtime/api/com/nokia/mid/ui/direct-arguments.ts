/** Checks `DirectGraphics`' arguments, and puts them as the platform takes them. */
import { type Bytes, type Ints, isWithin, unsigned } from '../../../../core/arrays.ts';
import { ArrayIndexOutOfBoundsException } from '../../../../java/lang/ArrayIndexOutOfBoundsException.ts';
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import { Sprite } from '../../../../javax/microedition/lcdui/game/Sprite.ts';
import { checkRows } from '../../../../javax/microedition/lcdui/graphics-checks.ts';
import type { Pen } from '../../../../javax/microedition/lcdui/pen.ts';
import { FLIPS_X, FLIPS_Y, SWAPS_AXES } from '../../../../javax/microedition/lcdui/transforms.ts';
import type { PixelArray } from '../../../../platform/drawing.ts';
import { DirectGraphics } from './DirectGraphics.ts';

export type SuitePixels = Int32Array | Int16Array | Bytes;

/** Nokia turns anticlockwise, and MIDP clockwise. */
const TURNS: Record<number, number | undefined> = {
  0: Sprite.TRANS_NONE,
  [DirectGraphics.ROTATE_90]: Sprite.TRANS_ROT270,
  [DirectGraphics.ROTATE_180]: Sprite.TRANS_ROT180,
  [DirectGraphics.ROTATE_270]: Sprite.TRANS_ROT90,
};

const BITS_PER_PIXEL: Record<number, number | undefined> = {
  [DirectGraphics.TYPE_BYTE_1_GRAY]: 1,
  [DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL]: 1,
  [DirectGraphics.TYPE_BYTE_2_GRAY]: 2,
  [DirectGraphics.TYPE_BYTE_4_GRAY]: 4,
  [DirectGraphics.TYPE_BYTE_8_GRAY]: 8,
  [DirectGraphics.TYPE_BYTE_332_RGB]: 8,
  [DirectGraphics.TYPE_USHORT_4444_ARGB]: 16,
  [DirectGraphics.TYPE_USHORT_444_RGB]: 16,
  [DirectGraphics.TYPE_USHORT_555_RGB]: 16,
  [DirectGraphics.TYPE_USHORT_1555_ARGB]: 16,
  [DirectGraphics.TYPE_USHORT_565_RGB]: 16,
  [DirectGraphics.TYPE_INT_888_RGB]: 32,
  [DirectGraphics.TYPE_INT_8888_ARGB]: 32,
};

export function transformOf(manipulation: number): number {
  let transform = TURNS[manipulation & ~(DirectGraphics.FLIP_HORIZONTAL | DirectGraphics.FLIP_VERTICAL)];
  if (transform === undefined) throw new IllegalArgumentException(`${manipulation} is not a manipulation`);
  // These flips come after the turn, so a quarter turn changes which of the source's axes they reverse.
  const swapped = transform & SWAPS_AXES;
  if (manipulation & DirectGraphics.FLIP_HORIZONTAL) transform ^= swapped ? FLIPS_Y : FLIPS_X;
  if (manipulation & DirectGraphics.FLIP_VERTICAL) transform ^= swapped ? FLIPS_X : FLIPS_Y;
  return transform;
}

/** The x and y of each corner in turn, in the image's coordinates. */
export function cornersOf(pen: Pen, xs: Ints, xOffset: number, ys: Ints, yOffset: number, count: number): Int32Array {
  if (!isWithin(xs.length, xOffset, count) || !isWithin(ys.length, yOffset, count)) {
    throw new ArrayIndexOutOfBoundsException('The corners are not within the arrays');
  }
  const corners = new Int32Array(2 * count);
  for (let index = 0; index < count; index++) {
    corners[2 * index] = pen.x + xs[xOffset + index];
    corners[2 * index + 1] = pen.y + ys[yOffset + index];
  }
  return corners;
}

/** Checks that an array is of the format's type and holds a block of pixels, which may be empty. */
export function checkBlock(
  array: SuitePixels,
  format: number,
  offset: number,
  scanLength: number,
  width: number,
  height: number,
): void {
  const bits = BITS_PER_PIXEL[format];
  if (!bits || Math.ceil(bits / 8) !== array.BYTES_PER_ELEMENT) {
    throw new IllegalArgumentException(`${format} is not a format for this type of array`);
  }
  if (width < 0 || height < 0) throw new IllegalArgumentException(`The size ${width}x${height} is negative`);
  if (width === 0 || height === 0) return;
  if (format !== DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL) {
    checkRows((array.byteLength * 8) / bits, offset, scanLength, width, height);
    return;
  }
  // Each byte is a column of eight pixels, so the array is bands of eight rows.
  const bands = Math.floor((Math.floor(offset / scanLength) + height - 1) / 8);
  const end = bands * scanLength + (offset % scanLength) + width;
  if (offset < 0 || scanLength < 1 || end > array.length) {
    throw new ArrayIndexOutOfBoundsException('The pixels are not within the array');
  }
}

export function forPlatform(pixels: SuitePixels): PixelArray {
  return pixels instanceof Int8Array ? unsigned(pixels) : pixels;
}
