import { Canvas, Image } from '../../../api/index.ts';
import { flushingGraphics } from '../../../api/javax/microedition/lcdui/display/frame.ts';
import { displayState, isVisible } from '../../../api/javax/microedition/lcdui/display/state.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';
import {
  CLEAR,
  hasTransparency,
  isClear,
  isDark,
  OPAQUE_PALETTE,
  pack,
  pixelsOf,
  replacePixels,
  TRANSPARENT_PALETTE,
  unpack,
} from '../bitmaps.ts';

export interface ExtendedImage extends JavaObject {
  image: Image;
  /** Whether it has two bits to a pixel. An image does if it has a transparent pixel when it is wrapped. */
  isTransparent: boolean;
}

declare module '../../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    ExtendedImage: ExtendedImage;
  }
}

const paletteOf = ({ isTransparent }: ExtendedImage): number[] =>
  isTransparent ? TRANSPARENT_PALETTE : OPAQUE_PALETTE;

function colorOf(self: ExtendedImage, index: number): number {
  const palette = paletteOf(self);
  return palette[index & (palette.length - 1)];
}

/** The place of a pixel's colour in the palette. It is 0 outside the image. */
function indexAt({ image, isTransparent }: ExtendedImage, x: number, y: number): number {
  const pixel = Int32Array.of(CLEAR);
  if (x >= 0 && y >= 0 && x < image.getWidth() && y < image.getHeight()) image.getRGB(pixel, 0, 1, x, y, 1, 1);
  return isClear(pixel[0]) ? 0 : Number(isTransparent) + Number(isDark(pixel[0]));
}

/** Replaces a rectangle of pixels, of which any part may lie outside the image. */
function write(
  { image }: ExtendedImage,
  source: Int32Array,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  if (image.isMutable()) {
    image.getGraphics().drawRGB(source, 0, width, x, y, width, height, false);
    return;
  }
  const [pixels, imageWidth, imageHeight] = [pixelsOf(image), image.getWidth(), image.getHeight()];
  for (let row = Math.max(0, y); row < Math.min(y + height, imageHeight); row++) {
    for (let column = Math.max(0, x); column < Math.min(x + width, imageWidth); column++)
      pixels[row * imageWidth + column] = source[(row - y) * width + column - x];
  }
  replacePixels(image, Image.createRGBImage(pixels, imageWidth, imageHeight, true));
}

/** The screen is the shown canvas. Inside `paint`, the frame is shown when that returns. */
function blitToScreen({ image }: ExtendedImage, x: number, y: number): void {
  const { shown, isPainting } = displayState();
  if (!(shown instanceof Canvas) || !isVisible(shown)) return;
  flushingGraphics({ ...shown.$area(), x: 0, y: 0 }).drawImage(image, x, y, 0);
  if (!isPainting) shown.$present();
}

export const extendedImageClass = javaClass<ExtendedImage>('com/siemens/mp/game/ExtendedImage')
  .state({ image: null, isTransparent: false })
  .methods({
    'new(Image image)': (self, image) => {
      checkArgument(image.getWidth() % 8 === 0, 'The width is not a multiple of 8');
      Object.assign(self, { image, isTransparent: hasTransparency(image) });
    },
    'Image getImage()': (self) => self.image,
    'int getPixel(int x, int y)': indexAt,
    'void setPixel(int x, int y, byte color)': (self, x, y, color) =>
      write(self, Int32Array.of(colorOf(self, color)), x, y, 1, 1),
    'void getPixelBytes(byte[] pixels, int x, int y, int width, int height)': (self, data, x, y, width, height) =>
      pack(data, width, height, paletteOf(self).length, (column, row) => indexAt(self, x + column, y + row)),
    'void setPixels(byte[] pixels, int x, int y, int width, int height)': (self, data, x, y, width, height) =>
      write(self, unpack(data, width, height, paletteOf(self)), x, y, width, height),
    'void clear(byte color)': (self, color) => {
      const [width, height] = [self.image.getWidth(), self.image.getHeight()];
      write(self, new Int32Array(width * height).fill(colorOf(self, color)), 0, 0, width, height);
    },
    'void blitToScreen(int x, int y)': blitToScreen,
  });
