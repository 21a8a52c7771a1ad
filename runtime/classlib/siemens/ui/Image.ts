import { Image, Sprite } from '../../../api/index.ts';
import { javaClass } from '../../../jvm/binding/declaration.ts';
import { exception, newArray, spendOnElements } from '../../../jvm/binding/helpers.ts';
import { checkArgument, checkRange } from '../../cldc/checks.ts';

const [CLEAR, WHITE, BLACK] = [0, 0xffffffff, 0xff000000];
const COLOR_BMP_8BIT = 5;
const CLEAR_BYTE = 0xc0;

/** Three bits of red, three of green and two of blue. */
function colorOfByte(byte: number): number {
  const level = (value: number, most: number): number => Math.round((255 * value) / most);
  if (byte === CLEAR_BYTE) return CLEAR;
  return BLACK | (level(byte >> 5, 7) << 16) | (level((byte >> 2) & 7, 7) << 8) | level(byte & 3, 3);
}

/** Each row starts on a byte, and the leftmost pixel is in the highest bits. The palette's size gives the depth. */
function unpack(data: Int8Array, width: number, height: number, palette: readonly number[]): Image {
  checkArgument(width > 0 && height > 0, 'The size is not positive');
  const depth = 31 - Math.clz32(palette.length);
  const rowBytes = Math.ceil((width * depth) / 8);
  checkRange(data.length, 0, rowBytes * height, 'ArrayIndexOutOfBoundsException');
  const pixels = newArray('int', width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      const index = (data[y * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & (palette.length - 1);
      pixels[y * width + x] = palette[index];
    }
  }
  spendOnElements(pixels.length);
  return Image.createRGBImage(pixels, width, height, true);
}

/** Siemens allows this even on an immutable image. */
function mirror(image: Image, transform: number): void {
  const mirrored = Image.createImage(image, 0, 0, image.getWidth(), image.getHeight(), transform);
  if (image.isMutable()) image.getGraphics().drawImage(mirrored, 0, 0, 0);
  else Object.assign(image, { $handle: mirrored.$handle });
}

/** The static half of the class, which makes and changes MIDP's images. */
export const siemensImageClass = javaClass('com/siemens/mp/ui/Image', { imports: ['javax/microedition/lcdui/Image'] })
  .constants({ 'int COLOR_BMP_8BIT': COLOR_BMP_8BIT })
  .methods({
    'static Image createImageFromBitmap(byte[], int, int)': (data, width, height) =>
      unpack(data, width, height, [WHITE, BLACK]),
    'static Image createTransparentImageFromBitmap(byte[], int, int)': (data, width, height) =>
      unpack(data, width, height, [CLEAR, WHITE, BLACK, BLACK]),
    'static Image createRGBImage(byte[], int, int, int)': (data, width, height, type) => {
      if (type !== COLOR_BMP_8BIT) throw exception('IOException', `${type} is not a type of bitmap`);
      if (width <= 0 || height <= 0) throw exception('ArrayIndexOutOfBoundsException', 'The size is not positive');
      const palette = Array.from({ length: 256 }, (_, byte) => colorOfByte(byte));
      return unpack(data, width, height, palette);
    },
    'static Image createImageWithoutScaling(String)': (name) => Image.createImage(name),
    'static void mirrorImageHorizontally(Image)': (image) => mirror(image, Sprite.TRANS_MIRROR),
    'static void mirrorImageVertically(Image)': (image) => mirror(image, Sprite.TRANS_MIRROR_ROT180),
  });
