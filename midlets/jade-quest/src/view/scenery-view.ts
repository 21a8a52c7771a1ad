import { type Graphics, type Image, Sprite } from 'jamjar/midp';
import type { Tile } from 'jamjar/readers';
import type { Area, Fixture } from '../rules/area.ts';
import type { Assets } from '../shell/assets.ts';

/** The list of visible scenery is rebuilt whenever the view crosses a line of a grid of this size. */
const GRID = 32;

interface Piece {
  /** Where it stands, which decides what it hides. */
  readonly depth: number;
  readonly left: number;
  readonly top: number;
  readonly tile: Tile;
  readonly image: Image;
  readonly fixture: Fixture | undefined;
}

/** Draws an area's trees, walls and houses from back to front, stopping wherever an actor comes between. */
export class SceneryView {
  private pieces: Piece[] = [];
  private next = 0;
  private square = '';
  private time = 0;
  private readonly pixel = new Int32Array(1);
  /** How far any piece reaches from where it stands. */
  private readonly reach: number;

  constructor(
    private readonly area: Area,
    private readonly assets: Assets,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.reach = Math.max(...area.ground.tiles.map((tile) => Math.max(tile.width, tile.height)));
    for (const { image } of area.ground.tiles) assets.image(image);
  }

  /** Starts a frame whose view has its corner at a point. */
  begin(x: number, y: number, time: number): void {
    const left = Math.floor(x / GRID) * GRID;
    const top = Math.floor(y / GRID) * GRID;
    if (this.square !== `${left} ${top}`)
      this.pieces = this.within(left, top, left + this.width + GRID, top + this.height + GRID);
    this.square = `${left} ${top}`;
    this.next = 0;
    this.time = time;
  }

  /** Draws what has not been drawn yet and stands behind a depth. */
  paintTo(g: Graphics, depth: number): void {
    const { pieces } = this;
    let index = this.next;
    for (; index < pieces.length && pieces[index].depth <= depth; index++) {
      const { left, top, tile, image, fixture } = pieces[index];
      if (fixture && !fixture.isThere) continue;
      g.drawRegion(
        tile.frames.length > 0 ? this.frameOf(tile) : image,
        tile.x,
        tile.y,
        tile.width,
        tile.height,
        tile.transform,
        left,
        top,
        0,
      );
    }
    this.next = index;
  }

  /** Whether a point will be covered by what has not been drawn yet. */
  willCover(x: number, y: number): boolean {
    const { pieces, pixel } = this;
    const deepest = y + this.reach;
    for (let index = this.next; index < pieces.length; index++) {
      const { depth, left, top, tile, image, fixture } = pieces[index];
      if (depth > deepest) break;
      if (x < left || y < top || x >= left + tile.width || y >= top + tile.height) continue;
      if (fixture && !fixture.isThere) continue;
      const across = tile.transform === Sprite.TRANS_MIRROR ? left + tile.width - 1 - x : x - left;
      image.getRGB(pixel, 0, 1, tile.x + across, tile.y + y - top, 1, 1);
      if (pixel[0] >>> 24 === 0xff) return true;
    }
    return false;
  }

  /** The frames of a tile's animation are all as long as its first. */
  private frameOf({ frames }: Tile): Image {
    const { tile } = frames[Math.floor(this.time / frames[0].duration) % frames.length];
    return this.assets.image(this.area.ground.tiles[tile - 1].image);
  }

  private within(viewLeft: number, viewTop: number, viewRight: number, viewBottom: number): Piece[] {
    const { scenery, ground } = this.area;
    const { reach } = this;
    const { x, y } = scenery;
    const pieces: Piece[] = [];
    for (let index = firstFrom(y, viewTop - reach / 2); y[index] < viewBottom + reach; index++) {
      if (x[index] < viewLeft - reach / 2 || x[index] > viewRight + reach / 2) continue;
      const tile = ground.tiles[scenery.tile[index]];
      const left = x[index] - (tile.width >> 1);
      const top = y[index] + Number(tile.properties.base) - tile.height;
      if (left >= viewRight || left + tile.width <= viewLeft || top >= viewBottom || top + tile.height <= viewTop)
        continue;
      pieces.push({
        depth: y[index],
        left,
        top,
        tile,
        image: this.assets.image(tile.image),
        fixture: scenery.fixtures.get(index),
      });
    }
    return pieces;
  }
}

/** The index of the first of some sorted numbers that is not below a value. */
function firstFrom(sorted: Int16Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
