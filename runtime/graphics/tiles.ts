import { drawRegion } from './blit.ts';
import type { Painter } from './painter.ts';
import { type Region, regionOf } from './region.ts';
import type { Surface } from './surface.ts';

/** Rows of cells. Zero is empty, a positive number is a tile of the image, and a negative one is an animated tile. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: Int32Array;
  /** The tile that each animated one shows; the first is for -1. */
  readonly animated: number[];
}

/** A grid with its tiles, put somewhere. */
export interface TileMap {
  readonly grid: Grid;
  readonly image: Surface;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly x: number;
  readonly y: number;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Visits the tiles that show within the bounds, until `visit` returns true. Says whether it did. */
export function someTile(
  map: TileMap,
  bounds: Bounds,
  visit: (tile: Region, x: number, y: number) => boolean,
): boolean {
  const { grid, image, tileWidth, tileHeight, x, y } = map;
  const firstColumn = Math.max(0, Math.floor((bounds.left - x) / tileWidth));
  const endColumn = Math.min(grid.columns, Math.ceil((bounds.right - x) / tileWidth));
  const endRow = Math.min(grid.rows, Math.ceil((bounds.bottom - y) / tileHeight));
  const tilesAcross = (image.width / tileWidth) | 0;
  for (let row = Math.max(0, Math.floor((bounds.top - y) / tileHeight)); row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const cell = grid.cells[row * grid.columns + column];
      const index = (cell < 0 ? grid.animated[~cell] : cell) - 1;
      if (index < 0) continue;
      const sourceX = (index % tilesAcross) * tileWidth;
      const sourceY = ((index / tilesAcross) | 0) * tileHeight;
      const tile = regionOf(image, sourceX, sourceY, tileWidth, tileHeight);
      if (visit(tile, x + column * tileWidth, y + row * tileHeight)) return true;
    }
  }
  return false;
}

export function drawTiles(painter: Painter, map: TileMap): void {
  someTile(map, painter, (tile, x, y) => {
    drawRegion(painter, map.image, tile, x, y);
    return false;
  });
}
