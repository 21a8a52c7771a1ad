/** Tells new screens from known ones, by cutting them into small squares. */
import type { Picture } from '../../../runtime/index.ts';

const SIDE = 8;

/** The hashes of a picture's different squares, wherever they are. */
export function tilesOf({ width, height, pixels }: Picture): Set<number> {
  const columns = Math.ceil(width / SIDE);
  const hashes = new Int32Array(columns * Math.ceil(height / SIDE));
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / SIDE) * columns;
    for (let x = 0; x < width; x++) {
      const tile = row + Math.floor(x / SIDE);
      const mixed = Math.imul(hashes[tile] ^ pixels[y * width + x], 0x9e3779b1);
      hashes[tile] = mixed ^ (mixed >>> 15);
    }
  }
  return new Set(hashes);
}

/** The share of the tiles that are in none of the known sets. */
export function noveltyOf(tiles: ReadonlySet<number>, ...known: ReadonlySet<number>[]): number {
  return [...tiles].filter((tile) => !known.some((set) => set.has(tile))).length / tiles.size;
}
