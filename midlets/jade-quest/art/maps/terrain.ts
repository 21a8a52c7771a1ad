/** Turns a plan into cells, and plants its wild ground. */
import { hash, times } from '../paint/noise.ts';
import type { Point } from '../paint/picture.ts';
import { ALL_CORNERS, LANDSCAPES, type Landscape, type MaterialName, TILE_HEIGHT, TILE_WIDTH } from './ground.ts';
import { type Placed, type Plan, pick } from './plan.ts';

export interface Cell {
  material: MaterialName;
  corners: number;
  variant: number;
  isSolid: boolean;
}

/** A tile can join only one material to the ground. Where two meet, the later one here stays. */
const STRENGTH: MaterialName[] = ['ground', 'lush', 'wild', 'road', 'paving', 'water'];
/** The map reaches this far past the picture, so that the picture's edges are covered. */
const MARGIN = 32;
const SCATTER: Partial<Record<MaterialName, number>> = { wild: 0.16, lush: 0.09, ground: 0.025 };
const AROUND = [-1, 0, 1].flatMap((du) => [-1, 0, 1].map((dv) => [du, dv]));

export class Terrain {
  /** Tiles along each axis: enough for the diamond to hold the picture. */
  readonly size: number;
  /** Where the picture's top left corner is, from the map's top corner. */
  readonly origin: Point;
  readonly cells: (Cell | null)[];

  constructor(private readonly plan: Plan) {
    const half = Math.ceil(plan.width / 2 / TILE_WIDTH) * TILE_WIDTH;
    this.origin = [-half, half / 2 + MARGIN];
    this.size = Math.ceil((plan.height + half + MARGIN * 2) / TILE_HEIGHT);
    this.cells = times(this.size ** 2, (index) => this.cellOf(index % this.size, Math.floor(index / this.size)));
  }

  /** A point of the picture, in Tiled's coordinates. */
  toMap(x: number, y: number): Point {
    const [across, down] = [x + this.origin[0], y + this.origin[1]];
    return [down + across / 2, down - across / 2];
  }

  /** The bushes, trees and walls that fill the wild ground, and the small things that dot the rest. */
  plantings(): Placed[] {
    return this.cells.flatMap((cell, index) => {
      const [u, v] = [index % this.size, Math.floor(index / this.size)];
      const [x, y] = this.toPicture(u + 0.5, v + 0.5);
      const kinds = cell ? this.plantsFor(cell, u, v) : [];
      if (!kinds?.length) return [];
      if (this.plan.landscape === 'palace') return [{ kind: kinds[(u + v) % kinds.length], x, y }];
      const jitter = (seed: number): number =>
        Math.round((hash(u, v, seed) - 0.5) * (kinds === this.plan.woods.deep ? 14 : 4));
      return [{ kind: pick(kinds, u, v), x: x + jitter(1) * 2, y: y + jitter(2) }];
    });
  }

  private plantsFor(cell: Cell, u: number, v: number): string[] | undefined {
    const { woods, scenery, objects, landscape } = this.plan;
    const [x, y] = this.toPicture(u + 0.5, v + 0.5);
    const chance = hash(u, v, 5);
    const isOpen = (du: number, dv: number): boolean => this.cells[(v + dv) * this.size + u + du]?.isSolid === false;
    const isNear = (reach: number) => (other: Placed) => Math.hypot(other.x - x, (other.y - y) * 2) < reach;
    if (cell.material === 'water') return cell.corners === ALL_CORNERS && chance < 0.08 ? woods.afloat : [];
    if (!cell.isSolid) {
      const share = SCATTER[cell.material] ?? 0;
      return chance < share && ![...scenery, ...objects].some(isNear(40)) ? woods.scatter : [];
    }
    if (landscape !== 'palace' && scenery.some(isNear(26))) return [];
    if (AROUND.some(([du, dv]) => (landscape === 'palace' || du * dv === 0) && isOpen(du, dv))) {
      const hidesNobody =
        (landscape === 'palace' ? [1] : [1, 2, 3]).every((back) => !isOpen(-back, -back)) &&
        !isOpen(-1, 0) &&
        !isOpen(0, -1);
      return chance > woods.density ? [] : (hidesNobody && woods.backdrop) || woods.edge;
    }
    // Trees stand in staggered ranks, and keep back from open ground that they would hide.
    if (woods.deep.length === 0 || (u + v) % 3 !== 0 || (u - v + 3000) % 3 !== 0 || chance > 0.95) return [];
    return [1, 2].some((back) => isOpen(-back, -back)) ? woods.edge : woods.deep;
  }

  private toPicture(u: number, v: number): Point {
    return [((u - v) * TILE_WIDTH) / 2 - this.origin[0], ((u + v) * TILE_HEIGHT) / 2 - this.origin[1]];
  }

  private materialOfCorner(u: number, v: number): MaterialName {
    const at = (du: number, dv: number): MaterialName => this.plan.materialAt(...this.toPicture(u + du, v + dv));
    const own = at(0, 0);
    const yields = AROUND.some(([du, dv]) => STRENGTH.indexOf(at(du, dv)) > STRENGTH.indexOf(own));
    return yields ? 'ground' : own;
  }

  private cellOf(u: number, v: number): Cell | null {
    const { width, height, decks } = this.plan;
    const [x, y] = this.toPicture(u + 0.5, v + 0.5);
    if (x < -MARGIN || x > width + MARGIN || y < -MARGIN || y > height + MARGIN) return null;
    if (decks.some((deck) => deck(x, y)))
      return { material: 'planks', corners: ALL_CORNERS, variant: 0, isSolid: false };

    const landscape: Landscape = LANDSCAPES[this.plan.landscape];
    const materials = times(4, (corner) => this.materialOfCorner(u + (corner & 1), v + (corner >> 1)));
    const material = materials.find((name) => name !== 'ground') ?? 'ground';
    const corners = materials.reduce((bits, name, corner) => bits | (Number(name === material) << corner), 0);
    const { variants, solidFrom = 5 } = landscape[material] ?? landscape.ground;
    return {
      material,
      corners,
      variant: corners === ALL_CORNERS ? Math.floor(hash(u, v) * variants) : 0,
      isSolid: materials.filter((name) => name === material).length >= solidFrom,
    };
  }
}
