import type { Bytes, Ints } from '../../../../core/arrays.ts';
import type { Image } from '../../../../javax/microedition/lcdui/Image.ts';

/**
 * Nokia's additions to a `Graphics`, whose clip, origin and stroke they share. Get one from `DirectUtils`.
 * Colours are `0xAARRGGBB`. A manipulation is 0, or a rotation and either flip joined with `|`: the rotation is
 * anticlockwise and comes first. Offsets and scan lengths count pixels, even where several share a byte.
 */
export interface DirectGraphics {
  /** Sets the colour of the `Graphics`, with an alpha that lasts until its colour is next set. */
  setARGBColor(argb: number): void;
  getAlphaComponent(): number;
  getNativePixelFormat(): number;

  drawImage(image: Image, x: number, y: number, anchor: number, manipulation: number): void;
  drawTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, argb: number): void;
  fillTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, argb: number): void;
  drawPolygon(xs: Ints, xOffset: number, ys: Ints, yOffset: number, count: number, argb: number): void;
  /** Fills by the even-odd rule. */
  fillPolygon(xs: Ints, xOffset: number, ys: Ints, yOffset: number, count: number, argb: number): void;

  /** Draws pixels of an int or a short format. Without `transparency` they are all opaque. */
  drawPixels(pixels: Int32Array | Int16Array, transparency: boolean, ...block: DrawnBlock): void;
  /** Draws pixels of a byte format. The mask holds their alpha, packed as they are. */
  drawPixels(pixels: Bytes, mask: Bytes | null, ...block: DrawnBlock): void;

  /** Reads pixels, whatever the clip. */
  getPixels(pixels: Int32Array | Int16Array, ...block: ReadBlock): void;
  getPixels(pixels: Bytes, mask: Bytes | null, ...block: ReadBlock): void;
}

type Block = [offset: number, scanLength: number, x: number, y: number, width: number, height: number];
export type DrawnBlock = [...Block, manipulation: number, format: number];
export type ReadBlock = [...Block, format: number];

export const DirectGraphics = {
  FLIP_HORIZONTAL: 0x2000,
  FLIP_VERTICAL: 0x4000,
  ROTATE_90: 90,
  ROTATE_180: 180,
  ROTATE_270: 270,
  TYPE_BYTE_1_GRAY: 1,
  TYPE_BYTE_1_GRAY_VERTICAL: -1,
  TYPE_BYTE_2_GRAY: 2,
  TYPE_BYTE_4_GRAY: 4,
  TYPE_BYTE_8_GRAY: 8,
  TYPE_BYTE_332_RGB: 332,
  TYPE_USHORT_4444_ARGB: 4444,
  TYPE_USHORT_444_RGB: 444,
  TYPE_USHORT_555_RGB: 555,
  TYPE_USHORT_1555_ARGB: 1555,
  TYPE_USHORT_565_RGB: 565,
  TYPE_INT_888_RGB: 888,
  TYPE_INT_8888_ARGB: 8888,
} as const;
