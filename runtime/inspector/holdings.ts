import { m3g } from '../classlib/m3g/manifest.ts';
import type { Picture } from '../kernel/picture.ts';
import type { Census, ClassUsage } from '../kernel/probe.ts';
import type { System } from '../system/system.ts';

const MAX_CLASSES = 200;
const MAX_IMAGES = 200;
const THUMBNAIL_SIDE = 64;
const SCENE_PACKAGE = m3g.prefixes[0].replaceAll('/', '.');

export interface ImageUsage {
  readonly id: number;
  readonly width: number;
  readonly height: number;
  readonly bytes: number;
  /** With alpha. */
  readonly thumbnail: Picture;
}

/** A suite's heap usage. The lists are sorted largest first and truncated, but the totals count everything. */
export interface Holdings {
  readonly totals: { objects: number; images: number; sounds: number; grids: number };
  /** The part of the objects' total that belongs to 3D. */
  readonly sceneBytes: number;
  readonly classes: readonly ClassUsage[];
  readonly images: readonly ImageUsage[];
}

export function holdingsOf({ classes, handles }: Census, system: System): Holdings {
  // The display's own buffers do not count against the heap.
  const held = [...system.handles.all()]
    .filter(([id, { heapBytes }]) => handles.has(id) && heapBytes > 0)
    .map(([id, { kind, heapBytes }]) => ({ id, kind, bytes: heapBytes }));
  const [images, sounds, grids] = ['surface', 'sound', 'grid'].map((kind) => held.filter((it) => it.kind === kind));
  return {
    totals: { objects: sum(classes), images: sum(images), sounds: sum(sounds), grids: sum(grids) },
    sceneBytes: sum(classes.filter(({ name }) => name?.startsWith(SCENE_PACKAGE))),
    classes: largest(classes, MAX_CLASSES),
    images: largest(images, MAX_IMAGES).map(({ id, bytes }) => {
      const image = system.drawing.pixelsOf(id);
      return { id, width: image.width, height: image.height, bytes, thumbnail: thumbnailOf(image) };
    }),
  };
}

function sum(things: readonly { bytes: number }[]): number {
  return things.reduce((total, { bytes }) => total + bytes, 0);
}

function largest<Thing extends { bytes: number }>(things: readonly Thing[], count: number): Thing[] {
  return [...things].sort((a, b) => b.bytes - a.bytes).slice(0, count);
}

function thumbnailOf(image: Picture): Picture {
  const step = Math.max(1, image.width / THUMBNAIL_SIDE, image.height / THUMBNAIL_SIDE);
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.floor(side / step)));
  const pixels = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y * step) * image.width;
    for (let x = 0; x < width; x++) pixels[y * width + x] = image.pixels[row + Math.floor(x * step)];
  }
  return { width, height, pixels };
}
