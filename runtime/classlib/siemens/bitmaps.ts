/** Siemens's bitmaps, and their conversion to and from MIDP's images. Pixels are ARGB. */
import { type Graphics, Image } from '../../api/index.ts';
import { newArray, spendOnElements } from '../../jvm/binding/helpers.ts';
import { checkArgument, checkRange } from '../cldc/checks.ts';

export const [CLEAR, WHITE, BLACK] = [0, 0xffffffff | 0, 0xff000000 | 0];
/** The colours of a bitmap with one bit to a pixel, and of one with two. */
export const OPAQUE_PALETTE = [WHITE, BLACK];
export const TRANSPARENT_PALETTE = [CLEAR, WHITE, BLACK, BLACK];

export const isClear = (pixel: number): boolean => pixel >>> 24 === 0;

/** Whether a black-and-white screen would show a colour as black. */
export function isDark(pixel: number): boolean {
  return 299 * ((pixel >> 16) & 255) + 587 * ((pixel >> 8) & 255) + 114 * (pixel & 255) < 128_000;
}

/** Each row starts on a byte, and the leftmost pixel is in the highest bits. */
function layoutOf(data: Int8Array, width: number, height: number, colors: number): { depth: number; rowBytes: number } {
  checkArgument(width > 0 && height > 0, 'The size is not positive');
  const depth = 31 - Math.clz32(colors);
  const rowBytes = Math.ceil((width * depth) / 8);
  checkRange(data.length, 0, rowBytes * height, 'ArrayIndexOutOfBoundsException');
  spendOnElements(width * height);
  return { depth, rowBytes };
}

/** The palette's size gives the number of bits to a pixel. */
export function unpack(data: Int8Array, width: number, height: number, palette: readonly number[]): Int32Array {
  const { depth, rowBytes } = layoutOf(data, width, height, palette.length);
  const pixels = newArray('int', width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      const index = (data[y * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & (palette.length - 1);
      pixels[y * width + x] = palette[index];
    }
  }
  return pixels;
}

/** The reverse of `unpack`, for a palette of this many colours. */
export function pack(
  data: Int8Array,
  width: number,
  height: number,
  colors: number,
  indexAt: (x: number, y: number) => number,
): void {
  const { depth, rowBytes } = layoutOf(data, width, height, colors);
  data.fill(0, 0, rowBytes * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth)
      data[y * rowBytes + (bit >> 3)] |= indexAt(x, y) << (8 - depth - (bit & 7));
  }
}

export function imageOfBitmap(data: Int8Array, width: number, height: number, palette: readonly number[]): Image {
  return Image.createRGBImage(unpack(data, width, height, palette), width, height, true);
}

export function pixelsOf(image: Image): Int32Array {
  const [width, height] = [image.getWidth(), image.getHeight()];
  const pixels = new Int32Array(width * height);
  image.getRGB(pixels, 0, width, 0, 0, width, height);
  return pixels;
}

export function hasTransparency(image: Image): boolean {
  return !image.isMutable() && pixelsOf(image).some(isClear);
}

/** Siemens lets a suite change even an immutable image. This gives one the pixels of another of the same size. */
export function replacePixels(image: Image, source: Image): void {
  if (image.isMutable()) image.getGraphics().drawImage(source, 0, 0, 0);
  else Object.assign(image, { $handle: source.$handle });
}

/** Draws on an opaque image, whether or not it is mutable. */
export function drawOn(image: Image, draw: (g: Graphics) => void): void {
  const target = image.isMutable() ? image : Image.createImage(image.getWidth(), image.getHeight());
  if (target !== image) replacePixels(target, image);
  draw(target.getGraphics());
  if (target !== image) replacePixels(image, Image.createImage(target));
}
