import type { Image } from '../Image.ts';

/** An image that a screen was given, and how it looked at that moment, which is what the screen shows. */
export interface Picture {
  readonly source: Image;
  readonly snapshot: Image;
}

export function pictureOf(image: Image | null): Picture | null {
  return image && { source: image, snapshot: image.$snapshot() };
}
