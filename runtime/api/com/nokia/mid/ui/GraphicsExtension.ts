import { type Bytes, type Ints, unsigned } from '../../../../core/arrays.ts';
import { device, platform } from '../../../../core/context.ts';
import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import type { Graphics } from '../../../../javax/microedition/lcdui/Graphics.ts';
import type { Image } from '../../../../javax/microedition/lcdui/Image.ts';
import { begin } from '../../../../javax/microedition/lcdui/pen.ts';
import { DirectGraphics, type DrawnBlock, type ReadBlock } from './DirectGraphics.ts';
import { checkBlock, cornersOf, forPlatform, type SuitePixels, transformOf } from './direct-arguments.ts';

/** By the bits of a pixel. */
const GREY_FORMATS: Readonly<Record<number, number | undefined>> = {
  1: DirectGraphics.TYPE_BYTE_1_GRAY_VERTICAL,
  2: DirectGraphics.TYPE_BYTE_2_GRAY,
  4: DirectGraphics.TYPE_BYTE_4_GRAY,
};

/** The `DirectGraphics` of a `Graphics`. */
export class GraphicsExtension implements DirectGraphics {
  constructor(readonly $graphics: Graphics) {}

  setARGBColor(argb: number): void {
    this.$graphics.$pen.color = argb | 0;
  }

  getAlphaComponent(): number {
    return this.$graphics.$pen.color >>> 24;
  }

  /** The same on every colour screen, because games expect 16 bits and keep transparent sprites in this format. */
  getNativePixelFormat(): number {
    return GREY_FORMATS[device().colorBits] ?? DirectGraphics.TYPE_USHORT_4444_ARGB;
  }

  drawImage(image: Image, x: number, y: number, anchor: number, manipulation: number): void {
    this.$graphics.$drawRegion(image, 0, 0, image.$width, image.$height, transformOf(manipulation), x, y, anchor);
  }

  drawTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, argb: number): void {
    this.drawPolygon([x1, x2, x3], 0, [y1, y2, y3], 0, 3, argb);
  }

  fillTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, argb: number): void {
    const pen = this.$graphics.$pen;
    const { x, y } = pen;
    begin(pen, argb | 0).fillTriangle(
      (x + x1) | 0,
      (y + y1) | 0,
      (x + x2) | 0,
      (y + y2) | 0,
      (x + x3) | 0,
      (y + y3) | 0,
    );
  }

  drawPolygon(xs: Ints, xOffset: number, ys: Ints, yOffset: number, count: number, argb: number): void {
    const pen = this.$graphics.$pen;
    const corners = cornersOf(pen, xs, xOffset, ys, yOffset, count);
    begin(pen, argb | 0).drawPolygon(corners);
  }

  fillPolygon(xs: Ints, xOffset: number, ys: Ints, yOffset: number, count: number, argb: number): void {
    const pen = this.$graphics.$pen;
    const corners = cornersOf(pen, xs, xOffset, ys, yOffset, count);
    begin(pen, argb | 0).fillPolygon(corners);
  }

  drawPixels(pixels: SuitePixels, alpha: boolean | Bytes | null, ...block: DrawnBlock): void {
    const [offset, scanLength, x, y, width, height, manipulation, format] = block.map((value) => value | 0);
    const mask = alpha && alpha !== true ? unsigned(alpha) : null;
    const transform = transformOf(manipulation);
    checkBlock(pixels, format, offset, scanLength, width, height);
    if (mask) checkBlock(mask, format, offset, scanLength, width, height);
    const pen = this.$graphics.$pen;
    const left = (pen.x + x) | 0;
    const top = (pen.y + y) | 0;
    begin(pen).drawPixels(
      forPlatform(pixels),
      mask,
      format,
      !!alpha,
      offset,
      scanLength,
      left,
      top,
      width,
      height,
      transform,
    );
  }

  getPixels(pixels: SuitePixels, ...rest: ReadBlock | [Bytes | null, ...ReadBlock]): void {
    const mask = rest[0] && typeof rest[0] !== 'number' ? unsigned(rest[0]) : null;
    const [offset, scanLength, x, y, width, height, format] = rest.slice(-7).map((value) => Number(value) | 0);
    const { image, x: originX, y: originY } = this.$graphics.$pen;
    const left = originX + x;
    const top = originY + y;
    if (left < 0 || top < 0) throw new IllegalArgumentException(`${x},${y} is not within the image`);
    checkBlock(pixels, format, offset, scanLength, width, height);
    if (mask) checkBlock(mask, format, offset, scanLength, width, height);
    // Nokia names no exception for a block that runs past the image, so the part that exists is read.
    const columns = Math.min(width, image.$width - left);
    const rows = Math.min(height, image.$height - top);
    if (columns <= 0 || rows <= 0) return;
    const { drawing } = platform();
    drawing.readPixels(
      image.$handle.id,
      forPlatform(pixels),
      mask,
      format,
      offset,
      scanLength,
      left,
      top,
      columns,
      rows,
    );
  }
}
