import type { Ints } from '../../../core/arrays.ts';
import { platform } from '../../../core/context.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { IllegalStateException } from '../../../java/lang/IllegalStateException.ts';
import * as anchors from './anchors.ts';
import { Font } from './Font.ts';
import {
  type Char,
  type Chars,
  checkRegion,
  checkRows,
  checkTransform,
  substringOf,
  textOfChar,
  textOfChars,
  typedInts,
} from './graphics-checks.ts';
import type { Image } from './Image.ts';
import { begin, clip, createPen, OPAQUE, type Pen } from './pen.ts';
import { SWAPS_AXES } from './transforms.ts';

/**
 * Draws on the screen or on a mutable image. A fill covers `width` by `height` pixels; an outline covers one more each
 * way. An anchor is a horizontal and a vertical constant joined with `|`, or 0 for the top left.
 */
export class Graphics {
  static readonly HCENTER = anchors.HCENTER;
  static readonly VCENTER = anchors.VCENTER;
  static readonly LEFT = anchors.LEFT;
  static readonly RIGHT = anchors.RIGHT;
  static readonly TOP = anchors.TOP;
  static readonly BOTTOM = anchors.BOTTOM;
  static readonly BASELINE = anchors.BASELINE;
  static readonly SOLID = 0;
  static readonly DOTTED = 1;

  /** @internal */
  $pen: Pen;

  /** @internal */
  constructor(image: Image) {
    this.$pen = createPen(image, { left: 0, top: 0, right: image.$width, bottom: image.$height }, 0, 0, false);
  }

  /**
   * @internal Goes to the state that `paint` starts from, in which `copyArea` is refused. The clip can never grow past
   * this rectangle until the next reset. Both it and the origin are in the image's coordinates.
   */
  $reset(clipX: number, clipY: number, clipWidth: number, clipHeight: number, originX = 0, originY = 0): void {
    const area = { left: clipX, top: clipY, right: clipX + clipWidth, bottom: clipY + clipHeight };
    this.$pen = createPen(this.$pen.image, area, originX, originY, true);
  }

  /** Moves the origin by this much. The clip stays on the same pixels. */
  translate(x: number, y: number): void {
    const pen = this.$pen;
    pen.x = (pen.x + (x | 0)) | 0;
    pen.y = (pen.y + (y | 0)) | 0;
  }

  getTranslateX(): number {
    return (this.$pen.x - this.$pen.baseX) | 0;
  }

  getTranslateY(): number {
    return (this.$pen.y - this.$pen.baseY) | 0;
  }

  /** @param rgb `0xRRGGBB`. */
  setColor(rgb: number): void;
  setColor(red: number, green: number, blue: number): void;
  setColor(red: number, green?: number, blue = 0): void {
    if (green === undefined) this.$pen.color = OPAQUE | red;
    else if ((red | green | blue) & ~255) throw new IllegalArgumentException('A colour component is not in 0 to 255');
    else this.$pen.color = OPAQUE | (red << 16) | (green << 8) | blue;
  }

  getColor(): number {
    return this.$pen.color & ~OPAQUE;
  }

  getRedComponent(): number {
    return (this.$pen.color >> 16) & 255;
  }

  getGreenComponent(): number {
    return (this.$pen.color >> 8) & 255;
  }

  getBlueComponent(): number {
    return this.$pen.color & 255;
  }

  setGrayScale(value: number): void {
    this.setColor(value, value, value);
  }

  /** The brightness of the current colour, from 0 to 255. */
  getGrayScale(): number {
    return (this.getRedComponent() * 77 + this.getGreenComponent() * 150 + this.getBlueComponent() * 29) >> 8;
  }

  /** The colour that the handset's screen shows when asked for this one. */
  getDisplayColor(rgb: number): number {
    return platform().drawing.displayColor(rgb | OPAQUE) & ~OPAQUE;
  }

  /** `null` means the default font. */
  setFont(font: Font | null): void {
    this.$pen.font = font ?? Font.getDefaultFont();
  }

  getFont(): Font {
    return this.$pen.font;
  }

  setStrokeStyle(style: number): void {
    if (style & ~Graphics.DOTTED) throw new IllegalArgumentException(`${style} is not a stroke style`);
    this.$pen.dotted = style === Graphics.DOTTED;
  }

  getStrokeStyle(): number {
    return this.$pen.dotted ? Graphics.DOTTED : Graphics.SOLID;
  }

  setClip(x: number, y: number, width: number, height: number): void {
    clip(this.$pen, this.$pen.limit, x, y, width, height);
  }

  /** Shrinks the clip to its part within this rectangle. */
  clipRect(x: number, y: number, width: number, height: number): void {
    clip(this.$pen, this.$pen, x, y, width, height);
  }

  getClipX(): number {
    return (this.$pen.left - this.$pen.x) | 0;
  }

  getClipY(): number {
    return (this.$pen.top - this.$pen.y) | 0;
  }

  getClipWidth(): number {
    return this.$pen.right - this.$pen.left;
  }

  getClipHeight(): number {
    return this.$pen.bottom - this.$pen.top;
  }

  drawLine(x1: number, y1: number, x2: number, y2: number): void {
    const pen = this.$pen;
    begin(pen).drawLine((pen.x + x1) | 0, (pen.y + y1) | 0, (pen.x + x2) | 0, (pen.y + y2) | 0);
  }

  drawRect(x: number, y: number, width: number, height: number): void {
    const pen = this.$pen;
    begin(pen).drawRect((pen.x + x) | 0, (pen.y + y) | 0, width | 0, height | 0);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const pen = this.$pen;
    begin(pen).fillRect((pen.x + x) | 0, (pen.y + y) | 0, width | 0, height | 0);
  }

  /** `arcWidth` and `arcHeight` are the diameters of the corners. */
  drawRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void {
    const pen = this.$pen;
    begin(pen).drawRoundRect((pen.x + x) | 0, (pen.y + y) | 0, width | 0, height | 0, arcWidth | 0, arcHeight | 0);
  }

  fillRoundRect(x: number, y: number, width: number, height: number, arcWidth: number, arcHeight: number): void {
    const pen = this.$pen;
    begin(pen).fillRoundRect((pen.x + x) | 0, (pen.y + y) | 0, width | 0, height | 0, arcWidth | 0, arcHeight | 0);
  }

  /** Angles are in degrees, anticlockwise from three o'clock; 45 points at the rectangle's top right corner. */
  drawArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void {
    const pen = this.$pen;
    begin(pen).drawArc((pen.x + x) | 0, (pen.y + y) | 0, width | 0, height | 0, startAngle | 0, arcAngle | 0);
  }

  fillArc(x: number, y: number, width: number, height: number, startAngle: number, arcAngle: number): void {
    const pen = this.$pen;
    begin(pen).fillArc((pen.x + x) | 0, (pen.y + y) | 0, width | 0, height | 0, startAngle | 0, arcAngle | 0);
  }

  /** Fills a triangle, its edges included. */
  fillTriangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void {
    const { x, y } = this.$pen;
    begin(this.$pen).fillTriangle((x + x1) | 0, (y + y1) | 0, (x + x2) | 0, (y + y2) | 0, (x + x3) | 0, (y + y3) | 0);
  }

  /** Text may be anchored at its `BASELINE`, and not at its `VCENTER`. */
  drawString(text: string, x: number, y: number, anchor: number): void {
    anchors.checkAnchor(anchor, anchors.BASELINE);
    const pen = this.$pen;
    const { font } = pen;
    const top = anchor & anchors.BASELINE ? y - font.$baseline : anchors.topOf(y, font.$height, anchor);
    begin(pen).drawText(font.$id, text, (pen.x + x) | 0, (pen.y + top) | 0, anchors.halvesLeftOf(anchor));
  }

  drawSubstring(text: string, offset: number, length: number, x: number, y: number, anchor: number): void {
    this.drawString(substringOf(text, offset, length), x, y, anchor);
  }

  drawChar(character: Char, x: number, y: number, anchor: number): void {
    this.drawString(textOfChar(character), x, y, anchor);
  }

  drawChars(characters: Chars, offset: number, length: number, x: number, y: number, anchor: number): void {
    this.drawString(textOfChars(characters, offset, length), x, y, anchor);
  }

  /** An image may be anchored at its `VCENTER`, and not at a `BASELINE`. */
  drawImage(image: Image, x: number, y: number, anchor: number): void {
    this.$drawRegion(image, 0, 0, image.$width, image.$height, 0, x, y, anchor);
  }

  /** Draws part of an image, turned by one of `Sprite`'s transforms. The anchor is on the turned region. */
  drawRegion(
    image: Image,
    sourceX: number,
    sourceY: number,
    width: number,
    height: number,
    transform: number,
    x: number,
    y: number,
    anchor: number,
  ): void {
    if (image === this.$pen.image) throw new IllegalArgumentException('An image cannot be drawn on itself');
    checkTransform(transform);
    checkRegion(image, sourceX, sourceY, width, height);
    this.$drawRegion(image, sourceX | 0, sourceY | 0, width | 0, height | 0, transform, x, y, anchor);
  }

  /** @internal For a region and a transform that are known to be valid. */
  $drawRegion(
    image: Image,
    sourceX: number,
    sourceY: number,
    width: number,
    height: number,
    transform: number,
    x: number,
    y: number,
    anchor: number,
  ): void {
    anchors.checkAnchor(anchor, anchors.VCENTER);
    const pen = this.$pen;
    const swapped = transform & SWAPS_AXES;
    const left = (pen.x + anchors.leftOf(x, swapped ? height : width, anchor)) | 0;
    const top = (pen.y + anchors.topOf(y, swapped ? width : height, anchor)) | 0;
    begin(pen).drawRegion(image.$handle.id, sourceX, sourceY, width, height, transform, left, top);
  }

  /** Copies a rectangle within an image. The two places may overlap. The screen does not allow it. */
  copyArea(
    sourceX: number,
    sourceY: number,
    width: number,
    height: number,
    x: number,
    y: number,
    anchor: number,
  ): void {
    const pen = this.$pen;
    if (pen.isDisplay) throw new IllegalStateException('An area of the screen cannot be copied');
    anchors.checkAnchor(anchor, anchors.VCENTER);
    const fromX = (pen.x + sourceX) | 0;
    const fromY = (pen.y + sourceY) | 0;
    checkRegion(pen.image, fromX, fromY, width, height);
    const left = (pen.x + anchors.leftOf(x, width, anchor)) | 0;
    const top = (pen.y + anchors.topOf(y, height, anchor)) | 0;
    begin(pen).copyArea(fromX, fromY, width | 0, height | 0, left, top);
  }

  /** Draws `0xAARRGGBB` values. Each row starts `scanLength` elements after the one before. */
  drawRGB(
    rgb: Ints,
    offset: number,
    scanLength: number,
    x: number,
    y: number,
    width: number,
    height: number,
    processAlpha: boolean,
  ): void {
    if (width <= 0 || height <= 0) return;
    checkRows(rgb.length, offset, scanLength, width, height);
    const pen = this.$pen;
    const left = (pen.x + x) | 0;
    const top = (pen.y + y) | 0;
    begin(pen).drawRgb(typedInts(rgb), processAlpha, offset | 0, scanLength | 0, left, top, width | 0, height | 0);
  }
}
