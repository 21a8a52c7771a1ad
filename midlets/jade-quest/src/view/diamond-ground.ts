import type { Graphics, Image } from 'jamjar/midp';
import type { Area } from '../rules/area.ts';
import { Color } from './colors.ts';
import type { Ground } from './scroll-buffer.ts';

/** The tile layer of an isometric map. The top corner of its first tile is at 0, 0. */
export class DiamondGround implements Ground {
  readonly tileWidth: number;
  readonly tileHeight: number;

  constructor(
    private readonly map: Area['ground'],
    private readonly imageOf: (resource: string) => Image,
  ) {
    this.tileWidth = map.tileWidth;
    this.tileHeight = map.tileHeight;
  }

  paint(g: Graphics, left: number, top: number, width: number, height: number): void {
    const { map, tileWidth, tileHeight } = this;
    const { cells } = map.tileLayers[0];
    const halfWidth = tileWidth / 2;
    const halfHeight = tileHeight / 2;
    g.setColor(Color.INK);
    g.fillRect(left, top, width, height);
    // A tile's row on the screen is u + v and its column is u - v, so the two are both odd or both even.
    const firstColumn = Math.floor(left / halfWidth);
    for (let row = Math.floor(top / halfHeight) - 1; row * halfHeight < top + height; row++) {
      for (let column = firstColumn + ((firstColumn + row) & 1); (column - 1) * halfWidth < left + width; column += 2) {
        const u = (row + column) >> 1;
        const v = (row - column) >> 1;
        const cell = u >= 0 && u < map.width ? cells[v * map.width + u] : 0;
        if (!cell) continue;
        const { image, x, y, transform } = map.tiles[cell - 1];
        g.drawRegion(
          this.imageOf(image),
          x,
          y,
          tileWidth,
          tileHeight,
          transform,
          (column - 1) * halfWidth,
          row * halfHeight,
          0,
        );
      }
    }
  }
}
