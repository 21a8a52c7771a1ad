import type { Bytes, Ints } from '../../../core/arrays.ts';
import { platform } from '../../../core/context.ts';
import type { Handle } from '../../../core/handle.ts';
import type { InputStream } from '../../../java/io/InputStream.ts';
import { IOException } from '../../../java/io/IOException.ts';
import { readRemaining } from '../../../java/io/read-remaining.ts';
import { IllegalArgumentException } from '../../../java/lang/IllegalArgumentException.ts';
import { IllegalStateException } from '../../../java/lang/IllegalStateException.ts';
import { NullPointerException } from '../../../java/lang/NullPointerException.ts';
import { UNREADABLE } from '../../../platform/drawing.ts';
import { Graphics } from './Graphics.ts';
import { checkRegion, checkRows, checkSize, checkTransform, hold, rangeOf, typedInts } from './graphics-checks.ts';

const WHITE = 0xffffffff | 0;
const ARGB_FORMAT = 8888;

/** A picture held off the screen. A mutable one can be drawn on; an immutable one can have transparent pixels. */
export class Image {
  /** @internal */
  readonly $handle: Handle;
  /** @internal */
  readonly $width: number;
  /** @internal */
  readonly $height: number;
  /** @internal */
  readonly $mutable: boolean;

  /** @internal */
  constructor(surface: number, mutable: boolean) {
    this.$handle = hold(surface);
    this.$width = platform().drawing.surfaceWidth(surface);
    this.$height = platform().drawing.surfaceHeight(surface);
    this.$mutable = mutable;
  }

  /** Makes a white, mutable image. */
  static createImage(width: number, height: number): Image;
  /** Loads a PNG, JPEG, GIF or BMP file from the root of the suite. Throws `IOException` if it cannot. */
  static createImage(resourceName: string): Image;
  /** Decodes the bytes of a PNG, JPEG, GIF or BMP file. Throws `IllegalArgumentException` if it cannot. */
  static createImage(data: Bytes, offset?: number, length?: number): Image;
  /** Decodes the rest of a stream. Throws `IOException` if it cannot. */
  static createImage(stream: InputStream): Image;
  /** Makes an immutable copy. */
  static createImage(source: Image): Image;
  /** Makes an immutable copy of a region, turned by one of `Sprite`'s transforms. */
  static createImage(source: Image, x: number, y: number, width: number, height: number, transform: number): Image;
  static createImage(source: number | string | Bytes | InputStream | Image, ...numbers: (number | undefined)[]): Image {
    const [first = 0, second, width = 0, height = 0, transform = 0] = numbers;
    if (typeof source === 'number') return Image.$filled(source, first, WHITE);
    if (typeof source === 'string') return Image.$fromFile(platform().suite.readResource(source), source);
    if (!source) throw new NullPointerException('There is nothing to make an image of');
    if ('read' in source) return Image.$fromFile(readRemaining(source), 'The stream');
    if (!(source instanceof Image)) return Image.$fromBytes(source, first, second ?? source.length - first, false);
    return second === undefined ? source.$snapshot() : copyOf(source, first, second, width, height, transform);
  }

  /** Makes an immutable image from rows of `0xAARRGGBB` values. Without `processAlpha` they are all opaque. */
  static createRGBImage(rgb: Ints, width: number, height: number, processAlpha: boolean): Image {
    checkSize(width, height);
    checkRows(rgb.length, 0, width, width, height);
    return new Image(platform().drawing.importSurface(typedInts(rgb), width | 0, height | 0, processAlpha), false);
  }

  /** @internal */
  static $filled(width: number, height: number, color: number): Image {
    checkSize(width, height);
    return new Image(platform().drawing.createSurface(width | 0, height | 0, color | 0, true), true);
  }

  /** @internal A white, mutable image that belongs to the display, and so is not charged to the heap. */
  static $screenBuffer(width: number, height: number): Image {
    return new Image(platform().drawing.createSurface(width, height, WHITE, false), true);
  }

  /** @internal */
  static $fromFile(file: Uint8Array | null, name: string): Image {
    if (!file) throw new IOException(`The suite has no file ${name}`);
    const surface = platform().drawing.decodeSurface(file, false);
    if (surface === UNREADABLE) throw new IOException(`${name} is not a readable PNG, JPEG, GIF or BMP image`);
    return new Image(surface, false);
  }

  /** @internal */
  static $fromBytes(data: Bytes, offset: number, length: number, mutable: boolean): Image {
    const surface = platform().drawing.decodeSurface(rangeOf(data, offset, length), mutable);
    if (surface === UNREADABLE) throw new IllegalArgumentException('Not a readable PNG, JPEG, GIF or BMP image');
    return new Image(surface, mutable);
  }

  /** @internal The image as it is now: itself, unless it is mutable. */
  $snapshot(): Image {
    return copyOf(this, 0, 0, this.$width, this.$height, 0);
  }

  getWidth(): number {
    return this.$width;
  }

  getHeight(): number {
    return this.$height;
  }

  isMutable(): boolean {
    return this.$mutable;
  }

  /** Makes a new `Graphics` that draws on this image, which must be mutable. */
  getGraphics(): Graphics {
    if (!this.$mutable) throw new IllegalStateException('The image is immutable');
    return new Graphics(this);
  }

  /** Stores a region as `0xAARRGGBB` values. Each row starts `scanLength` elements after the one before. */
  getRGB(rgb: Ints, offset: number, scanLength: number, x: number, y: number, width: number, height: number): void {
    checkRegion(this, x, y, width, height);
    if (Math.abs(scanLength) < width) throw new IllegalArgumentException('The scan length is less than the width');
    if (width <= 0 || height <= 0) return;
    checkRows(rgb.length, offset, scanLength, width, height);
    const pixels = typedInts(rgb);
    const { drawing } = platform();
    drawing.readPixels(this.$handle.id, pixels, null, ARGB_FORMAT, offset, scanLength, x | 0, y | 0, width, height);
    if (pixels !== rgb) Object.assign(rgb, pixels);
  }
}

function copyOf(source: Image, x: number, y: number, width: number, height: number, transform: number): Image {
  checkSize(width, height);
  checkRegion(source, x, y, width, height);
  checkTransform(transform);
  if (!source.$mutable && transform === 0 && width === source.$width && height === source.$height) return source;
  const copy = platform().drawing.copySurface(source.$handle.id, x | 0, y | 0, width | 0, height | 0, transform);
  return new Image(copy, false);
}
