import { Image, Sprite } from '../../../api/index.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception } from '../../../jvm/binding/helpers.ts';
import { BLACK, CLEAR, imageOfBitmap, OPAQUE_PALETTE, replacePixels, TRANSPARENT_PALETTE } from '../bitmaps.ts';

const COLOR_BMP_8BIT = 5;
const CLEAR_BYTE = 0xc0;

/** Three bits of red, three of green and two of blue. */
function colorOfByte(byte: number): number {
  const level = (value: number, most: number): number => Math.round((255 * value) / most);
  if (byte === CLEAR_BYTE) return CLEAR;
  return BLACK | (level(byte >> 5, 7) << 16) | (level((byte >> 2) & 7, 7) << 8) | level(byte & 3, 3);
}

function mirror(image: Image, transform: number): void {
  replacePixels(image, Image.createImage(image, 0, 0, image.getWidth(), image.getHeight(), transform));
}

/** The static half of the class, which makes and changes MIDP's images. */
export const siemensImageClass = javaClass('com/siemens/mp/ui/Image', { imports: ['javax/microedition/lcdui/Image'] })
  .constants({ 'int COLOR_BMP_8BIT': COLOR_BMP_8BIT })
  .methods({
    'static Image createImageFromBitmap(byte[] imageData, int imageWidth, int imageHeight)': (data, width, height) =>
      imageOfBitmap(data, width, height, OPAQUE_PALETTE),
    'static Image createTransparentImageFromBitmap(byte[] bytes, int width, int height)': (data, width, height) =>
      imageOfBitmap(data, width, height, TRANSPARENT_PALETTE),
    'static Image createRGBImage(byte[] imageData, int imageWidth, int imageHeight, int BitmapType) throws IOException':
      (data, width, height, type) => {
        if (type !== COLOR_BMP_8BIT) throw exception('IOException', `${type} is not a type of bitmap`);
        if (width <= 0 || height <= 0) throw exception('ArrayIndexOutOfBoundsException', 'The size is not positive');
        const palette = Array.from({ length: 256 }, (_, byte) => colorOfByte(byte));
        return imageOfBitmap(data, width, height, palette);
      },
    'static Image createImageWithoutScaling(String name) throws IOException': (name) => Image.createImage(name),
    'static void mirrorImageHorizontally(Image image)': (image) => mirror(image, Sprite.TRANS_MIRROR),
    'static void mirrorImageVertically(Image image)': (image) => mirror(image, Sprite.TRANS_MIRROR_ROT180),
  });
