import type { Region } from './region.ts';
import type { Surface } from './surface.ts';
import { someTile, type TileMap } from './tiles.ts';

/** A region of an image, put somewhere. */
export interface Placed {
  readonly image: Surface;
  readonly region: Region;
  readonly x: number;
  readonly y: number;
}

/**
 * Whether both have a visible pixel at the same place, within `width` by `height` pixels of the origin. MIDP mentions
 * only opaque and transparent pixels. Translucent ones count too, or a translucent sprite could never be hit.
 */
export function collide(a: Placed, b: Placed, width: number, height: number): boolean {
  const left = Math.max(0, a.x, b.x);
  const right = Math.min(width, a.x + a.region.width, b.x + b.region.width);
  const bottom = Math.min(height, a.y + a.region.height, b.y + b.region.height);
  for (let y = Math.max(0, a.y, b.y); y < bottom; y++) {
    for (let x = left; x < right; x++) if (isVisibleAt(a, x, y) && isVisibleAt(b, x, y)) return true;
  }
  return false;
}

export function collideWithTiles(map: TileMap, placed: Placed, width: number, height: number): boolean {
  const bounds = {
    left: Math.max(0, placed.x),
    top: Math.max(0, placed.y),
    right: Math.min(width, placed.x + placed.region.width),
    bottom: Math.min(height, placed.y + placed.region.height),
  };
  return someTile(map, bounds, (region, x, y) => collide({ image: map.image, region, x, y }, placed, width, height));
}

function isVisibleAt({ image, region, x: left, y: top }: Placed, x: number, y: number): boolean {
  return image.pixels[region.start + (x - left) * region.stepX + (y - top) * region.stepY] >>> 24 !== 0;
}
