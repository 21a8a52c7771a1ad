import { type Surface, surfaceOf } from '../surface.ts';
import { openBmp } from './bmp.ts';
import { openGif } from './gif.ts';
import { type ImageFile, MAX_PIXELS } from './image-file.ts';
import { openJpeg } from './jpeg.ts';
import { openPng } from './png.ts';

/** Formats are detected by signature, because suites keep JPEGs and GIFs in `.png` files. */
const FORMATS = [
  { name: 'PNG', signature: '\x89PNG', open: openPng },
  { name: 'JPEG', signature: '\xff\xd8', open: openJpeg },
  { name: 'GIF', signature: 'GIF8', open: openGif },
  { name: 'BMP', signature: 'BM', open: openBmp },
];

/** The bytes are not an image that we can read. */
export class ImageError extends Error {}

/** The image is refused for its size, before anything is allocated for it. */
export class ImageTooLargeError extends ImageError {
  constructor(
    message: string,
    readonly pixels: number,
  ) {
    super(message);
  }
}

/**
 * Decodes a PNG, JPEG, GIF or BMP file, or throws `ImageError`.
 * @param maxPixels Lowers the limit of `MAX_PIXELS`.
 */
export function decodeImage(bytes: Uint8Array, maxPixels = MAX_PIXELS): Surface {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  const format = FORMATS.find(({ signature }) => start.startsWith(signature));
  if (!format) throw new ImageError('The file is not a PNG, JPEG, GIF or BMP image');
  try {
    return decodeWithin(format.open(bytes), Math.min(maxPixels, MAX_PIXELS));
  } catch (cause) {
    if (cause instanceof ImageError) throw cause;
    throw new ImageError(`The ${format.name} image is damaged: ${(cause as Error).message}`, { cause });
  }
}

function decodeWithin({ width, height, decode }: ImageFile, maxPixels: number): Surface {
  if (width < 1 || height < 1) throw new Error(`it is ${width}x${height}`);
  if (width * height > maxPixels) {
    throw new ImageTooLargeError(
      `The image is ${width}x${height}, and the limit is ${maxPixels} pixels`,
      width * height,
    );
  }
  return surfaceOf(width, height, decode());
}
