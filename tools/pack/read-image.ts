import { decodeImage, ImageError } from '../../runtime/index.ts';
import type { Folder } from './folder.ts';

export type DecodedImage = ReturnType<typeof decodeImage>;

/** Decodes an image as the handset will, so that an unreadable image is an error at packing time. */
export function readImage(folder: Folder, path: string, bytes = folder.read(path)): DecodedImage {
  try {
    return decodeImage(bytes);
  } catch (error) {
    throw error instanceof ImageError ? folder.error(path, error.message) : error;
  }
}
