/** The rasteriser's form of each image. It is derived from the image, so it is in no snapshot and has no price. */
import { withMipmaps } from '../../../graphics/3d/mipmaps.ts';
import type { TextureImage } from '../../../graphics/3d/render-state.ts';
import { OPAQUE } from '../../../graphics/surface.ts';
import type { Image2D } from '../Image2D.ts';
import { FORMAT, hasAlpha, unpack } from '../pixel-formats.ts';

const plainImages = new WeakMap<Image2D, TextureImage>();
const mipmappedImages = new WeakMap<Image2D, TextureImage>();

export function textureImageOf(image: Image2D, needsMipmaps = false): TextureImage {
  const cache = needsMipmaps ? mipmappedImages : plainImages;
  let result = cache.get(image);
  if (!result) {
    const { format, width, height } = image;
    const texels = needsMipmaps ? withMipmaps(argbOf(image), width, height) : argbOf(image);
    result = { width, height, texels, hasColor: format !== FORMAT.ALPHA, hasAlpha: hasAlpha(format) };
    cache.set(image, result);
  }
  return result;
}

/** Call this when a mutable image changes. Its plain form is its own pixels, and stays true. */
export function forgetTexels(image: Image2D): void {
  mipmappedImages.delete(image);
}

function argbOf({ format, width, height, bytes, palette, pixels }: Image2D): Int32Array {
  if (!bytes) return pixels as Int32Array;
  const texels = new Int32Array(width * height);
  if (!palette) return unpack(format, bytes, texels);
  for (let i = 0; i < texels.length; i++) texels[i] = bytes[i] < palette.length ? palette[bytes[i]] : OPAQUE;
  return texels;
}
