import { Image } from '../../runtime/api/index.ts';
import { pixelsOf, rowsOf } from '../graphics/pictures.ts';

export function imageOf(...rows) {
  return Image.createRGBImage(pixelsOf(rows), rows[0].length, rows.length, true);
}

export function rgbOf(image) {
  const pixels = new Int32Array(image.getWidth() * image.getHeight());
  image.getRGB(pixels, 0, image.getWidth(), 0, 0, image.getWidth(), image.getHeight());
  return pixels;
}

export function rowsOfImage(image) {
  return rowsOf({ width: image.getWidth(), height: image.getHeight(), pixels: rgbOf(image) });
}

/** What a function draws on a white image. */
export function painted(width, height, paint) {
  const image = Image.createImage(width, height);
  paint(image.getGraphics());
  return rowsOfImage(image);
}

/** The picture `rgb` over `#..` after each of `Sprite`'s transforms. */
export const TRANSFORMED = [
  ['TRANS_NONE', ['rgb', '#..']],
  ['TRANS_ROT90', ['#r', '.g', '.b']],
  ['TRANS_ROT180', ['..#', 'bgr']],
  ['TRANS_ROT270', ['b.', 'g.', 'r#']],
  ['TRANS_MIRROR', ['bgr', '..#']],
  ['TRANS_MIRROR_ROT90', ['.b', '.g', '#r']],
  ['TRANS_MIRROR_ROT180', ['#..', 'rgb']],
  ['TRANS_MIRROR_ROT270', ['r#', 'g.', 'b.']],
];
