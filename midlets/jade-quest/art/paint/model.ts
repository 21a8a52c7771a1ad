import { CLEAR } from '../../../studio/bitmap.ts';
import { Picture } from './picture.ts';

/** A place in the world: along the map's two axes, 16 to a tile, and up, in pixels. */
export type Place = readonly [u: number, v: number, z: number];
/** `left` faces the viewer's left and the sun. `along` and `up` are measured from the face's lower left corner. */
export type FacePaint = (face: 'top' | 'left' | 'right', along: number, up: number) => number;

const STEP = 0.25;

/** Draws solid things in the game's 45-degree view, with near surfaces hiding far ones. */
export class Model {
  readonly picture = new Picture(200, 200, 100, 150);
  private readonly depths = new Map<number, number>();

  plot([u, v, z]: Place, color: number): void {
    const [x, y] = [Math.floor(u - v), Math.floor((u + v) / 2 - z)];
    const key = y * 1000 + x;
    if (color === CLEAR || u + v + z < (this.depths.get(key) ?? -Infinity)) return;
    this.depths.set(key, u + v + z);
    this.picture.set(x, y, color);
  }

  /** Visits a rectangle finely enough to leave no holes in a surface made from it. */
  sweep(width: number, height: number, visit: (a: number, b: number) => void): this {
    for (let b = STEP / 2; b < height; b += STEP) for (let a = STEP / 2; a < width; a += STEP) visit(a, b);
    return this;
  }

  /** A box whose base has its middle at a place. */
  box([u, v, z]: Place, [long, wide, high]: Place, paint: FacePaint): this {
    const [u0, v0, u1, v1] = [u - long / 2, v - wide / 2, u + long / 2, v + wide / 2];
    this.sweep(long, high, (a, b) => this.plot([u0 + a, v1, z + b], paint('left', a, b)));
    this.sweep(wide, high, (a, b) => this.plot([u1, v1 - a, z + b], paint('right', a, b)));
    return this.sweep(long, wide, (a, b) => this.plot([u0 + a, v0 + b, z + high], paint('top', a, b)));
  }

  /** The picture, outlined. */
  finish(): Picture {
    return this.picture.outline();
  }
}

/** How many tones lighter or darker a face is than its material. */
export const FACE_LIGHT = { top: 1, left: 0, right: -1 } as const;
