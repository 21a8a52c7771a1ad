/**
 * Collision detection for the ground. Everything in the game has its position in the pixels of the picture, from the
 * map's top corner. The tiles' axes are `u`, down to the right, and `v`, down to the left, with `CELL` to a tile.
 */
import type { Box, TileMap } from 'jamjar/readers';
import type { Point } from './progress.ts';

export const CELL = 16;
/** Half the side of the square that an actor stands on. */
const RADIUS = 4;
/** No part of a move is longer than this, so that none can cross a wall. */
const STRIDE = 4;
/** How far aside a mover looks for a way round a corner. */
const CORNER = 6;
/** The picture's edges stop an actor this far in, and its top further, to keep the actor in sight. */
const EDGE = 8;
const HEADROOM = 64;

/** What `move` returns when nothing was in the way. */
export const NO_CELL = -1;

export const toPoint = (u: number, v: number): Point => ({ x: u - v, y: (u + v) / 2 });

/** The distance over the ground, where a step up the screen goes further than one across it. */
export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, (to.y - from.y) * 1.4);
}

export class Terrain {
  /** How many things stand on each cell. */
  private readonly blocked: Uint8Array;
  /** By a tile's number. An empty cell is solid. */
  private readonly solidTiles: boolean[];
  private readonly cells: ArrayLike<number>;
  readonly width: number;

  /** @param bounds The part of the map that is shown. */
  constructor(
    map: Pick<TileMap, 'width' | 'tiles' | 'tileLayers'>,
    readonly bounds: Box,
  ) {
    this.width = map.width;
    this.cells = map.tileLayers[0].cells;
    this.blocked = new Uint8Array(this.cells.length);
    this.solidTiles = [true, ...map.tiles.map(({ properties }) => properties.solid === true)];
  }

  cellAt({ x, y }: Point): number {
    return Math.floor((y - x / 2) / CELL) * this.width + Math.floor((y + x / 2) / CELL);
  }

  middleOf(cell: number): Point {
    return toPoint(((cell % this.width) + 0.5) * CELL, (Math.floor(cell / this.width) + 0.5) * CELL);
  }

  isSolid(cell: number): boolean {
    return this.blocked[cell] !== 0 || this.solidTiles[this.cells[cell]];
  }

  /** The cells of a square, `size` tiles across, around a point. */
  cellsUnder({ x, y }: Point, size: number): number[] {
    const first = this.cellAt({ x, y: y - ((size - 1) * CELL) / 2 });
    return Array.from(
      { length: size * size },
      (_, index) => first + Math.floor(index / size) * this.width + (index % size),
    );
  }

  /** Puts something on cells, with 1, or takes it off them, with -1. */
  occupy(cells: readonly number[], change: 1 | -1): void {
    for (const cell of cells) this.blocked[cell] += change;
  }

  canStand({ x, y }: Point): boolean {
    return this.obstacleAt(y + x / 2, y - x / 2) === NO_CELL;
  }

  /** Moves as far as the ground allows, sliding along walls. Returns the cell that was in the way, if one was. */
  move(mover: Point, dx: number, dy: number): number {
    const strides = Math.ceil((Math.abs(dy) + Math.abs(dx) / 2) / STRIDE);
    const du = (dy + dx / 2) / strides;
    const dv = (dy - dx / 2) / strides;
    let u = mover.y + mover.x / 2;
    let v = mover.y - mover.x / 2;
    let met = NO_CELL;
    for (let stride = 0; stride < strides; stride++) {
      const alongU = this.obstacleAt(u + du, v);
      if (alongU === NO_CELL) u += du;
      else if (dv === 0) v += this.wayRound(u, v, du, 0);
      const alongV = this.obstacleAt(u, v + dv);
      if (alongV === NO_CELL) v += dv;
      else if (du === 0) u += this.wayRound(u, v, 0, dv);
      met = Math.max(met, alongU, alongV);
    }
    mover.x = u - v;
    mover.y = (u + v) / 2;
    return met;
  }

  /** A move straight into a wall cannot slide, so one that only clips a corner is nudged around it. */
  private wayRound(u: number, v: number, du: number, dv: number): number {
    for (let side = -1; side <= 1; side += 2) {
      const asideU = du === 0 ? side : 0;
      const asideV = du === 0 ? 0 : side;
      const isOpen = this.obstacleAt(u + du + asideU * CORNER, v + dv + asideV * CORNER) === NO_CELL;
      if (isOpen && this.obstacleAt(u + asideU * 2, v + asideV * 2) === NO_CELL) return side * 2;
    }
    return 0;
  }

  private obstacleAt(u: number, v: number): number {
    const { width, bounds } = this;
    const x = u - v - bounds.x;
    const y = (u + v) / 2 - bounds.y;
    if (x < EDGE || x > bounds.width - EDGE || y < HEADROOM || y > bounds.height - EDGE) return 0;
    const left = ((u - RADIUS) / CELL) | 0;
    const right = ((u + RADIUS) / CELL) | 0;
    const top = (((v - RADIUS) / CELL) | 0) * width;
    const bottom = (((v + RADIUS) / CELL) | 0) * width;
    if (this.isSolid(top + left)) return top + left;
    if (this.isSolid(bottom + right)) return bottom + right;
    if (this.isSolid(top + right)) return top + right;
    return this.isSolid(bottom + left) ? bottom + left : NO_CELL;
  }
}
