import { IllegalArgumentException } from '../../../../java/lang/IllegalArgumentException.ts';
import { checkSize } from '../graphics-checks.ts';
import type { Image } from '../Image.ts';

/** An image cut into equal frames or tiles, which are numbered along each row in turn. */
export interface Sheet {
  readonly image: Image;
  /** Of one frame. */
  readonly width: number;
  readonly height: number;
  readonly across: number;
  readonly count: number;
}

export function cutSheet(image: Image, width: number, height: number): Sheet {
  checkSize(width, height);
  if (image.$width % width !== 0 || image.$height % height !== 0) {
    throw new IllegalArgumentException(
      `A ${image.$width}x${image.$height} image does not divide into ${width}x${height}`,
    );
  }
  const across = (image.$width / width) | 0;
  return { image, width: width | 0, height: height | 0, across, count: across * ((image.$height / height) | 0) };
}
