import { Image } from '../../../api/index.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import type { JavaObject } from '../../../jvm/objects.ts';
import { checkArgument } from '../../cldc/checks.ts';
import { CLEAR, hasTransparency, isDark, pixelsOf } from '../bitmaps.ts';

export interface GraphicObject extends JavaObject {
  isVisible: boolean;
}

declare module '../../../jvm/binding/signature-types.ts' {
  interface JavaTypes {
    GraphicObject: GraphicObject;
  }
}

/** A copy of an image that is transparent wherever the mask is white. */
export function masked(image: Image, mask: Image | null): Image {
  const [width, height] = [image.getWidth(), image.getHeight()];
  checkArgument(!hasTransparency(image) && !(mask && hasTransparency(mask)), 'An image has transparent pixels');
  if (!mask) return Image.createRGBImage(pixelsOf(image), width, height, false);
  checkArgument(mask.getWidth() === width && mask.getHeight() === height, 'The mask is not the size of the image');
  const maskPixels = pixelsOf(mask);
  const pixels = pixelsOf(image).map((pixel, index) => (isDark(maskPixels[index]) ? pixel : CLEAR));
  return Image.createRGBImage(pixels, width, height, true);
}

export const graphicObjectClass = javaClass<GraphicObject>('com/siemens/mp/game/GraphicObject')
  .state({ isVisible: true })
  .methods({
    'protected new()': () => {},
    'boolean getVisible()': (self) => self.isVisible,
    'void setVisible(boolean visible)': (self, isVisible) => Object.assign(self, { isVisible }),
  });
