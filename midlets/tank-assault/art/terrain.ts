/** Paints a level's ground cell by cell, and returns the distinct tiles and a map of them. */
import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { hash, noise } from '../../studio/noise.ts';
import { shifted } from './palette.ts';
import { times } from './shapes.ts';

const TILE = 16;
export const COLUMNS = 24;
/** A level's 3,008 pixels, and the tallest screen. */
export const ROWS = 228;
const VARIANTS = 6;
const RIPPLE_PHASES = 3;
const SHADOW = 2;
const TILES_ACROSS = 16;

/** Whether something is at a corner of the grid. Columns count from the middle, and rows from the level's end. */
export type Area = (column: number, row: number) => boolean;

/** A pixel of a surface. */
export interface Spot {
  /** Within its tile. */
  readonly x: number;
  readonly y: number;
  /** About how many pixels inside the surface's edge. Outside, it is negative. */
  readonly depth: number;
  /** How much the nearest edge faces down the screen, and towards the light, each from -1 to 1. */
  readonly south: number;
  readonly lit: number;
  /** Tells apart the tiles that have nothing else on them. It is 0 for all others. */
  readonly variant: number;
  readonly phase: number;
  readonly beneath: number;
}

export interface Surface {
  /** How many pixels its edge wanders. */
  readonly roughness: number;
  color(spot: Spot): number;
}

/** A picture, and the corner of the grid where its centre goes. */
export type Landmark = readonly [picture: Bitmap, column: number, row: number];

export interface Terrain {
  /** From the bottom up. */
  readonly surfaces: readonly (readonly [Surface, Area])[];
  /** Marks on the ground, which cast no shadow. */
  readonly marks: readonly Landmark[];
  readonly landmarks: readonly Landmark[];
  /** The water and cliffs that stop vehicles. See `stretchesOf` for the shapes that they may have. */
  readonly obstacles: Area;
}

export function region(left: number, top: number, right: number, bottom: number): Area {
  return (column, row) => column >= left && column <= right && row >= top && row <= bottom;
}

export function blob(centerColumn: number, centerRow: number, across: number, down = across): Area {
  return (column, row) => Math.hypot((column - centerColumn) / across, (row - centerRow) / down) < 1;
}

export function anyOf(...areas: Area[]): Area {
  return (column, row) => areas.some((area) => area(column, row));
}

export function both(first: Area, second: Area): Area {
  return (column, row) => first(column, row) && second(column, row);
}

export function not(area: Area): Area {
  return (column, row) => !area(column, row);
}

export function everywhere(): boolean {
  return true;
}

/** The picture at every corner of an area. */
export function scatter(picture: Bitmap, area: Area, offset = 0): Landmark[] {
  const corners = times((ROWS + 1) * (COLUMNS + 1), (n) => [
    (n % (COLUMNS + 1)) - COLUMNS / 2,
    Math.floor(n / (COLUMNS + 1)),
  ]);
  return corners
    .filter(([column, row]) => area(column, row))
    .map(([column, row]) => [picture, column + offset, row + offset]);
}

/** The picture at each place of a list of `column, row, column, row...`. */
export function place(picture: Bitmap, ...places: number[]): Landmark[] {
  return times(places.length / 2, (n) => [picture, places[2 * n], places[2 * n + 1]]);
}

/** A picture one tile wide, from one side of the level to the other. */
export function across(picture: Bitmap, row: number): Landmark[] {
  return times(COLUMNS, (n) => [picture, n + 0.5 - COLUMNS / 2, row]);
}

/** The tile sheet, and the text of the map that src/view/Ground.ts reads. */
export function buildTerrain({ surfaces, marks, landmarks }: Terrain): { tiles: Bitmap; map: string } {
  const [flat, standing] = [marks, landmarks.toSorted((a, b) => a[2] - b[2])].map(layOut);
  const tiles: Bitmap[] = [];
  const animations: string[] = [];
  const numberOf = remembering(
    (tile: Bitmap) => tiles.push(tile),
    (tile) => tile.pixels.join(),
  );
  const groundOf = remembering((plan: Plan) => paintTile(surfaces, plan), JSON.stringify);

  const cell = (column: number, row: number): number => {
    const over = (layer: Bitmap, offset = 0) => layer.crop(column * TILE - offset, row * TILE - offset, TILE, TILE);
    const [mark, shadow, landmark] = [over(flat), over(standing, SHADOW), over(standing)];
    const cornersOf = (area: Area) => times(4, (n) => Number(area(column - COLUMNS / 2 + (n & 1), row + (n >> 1))));
    const corners = surfaces.map(([, area]) => cornersOf(area));
    const isBare = [mark, shadow, landmark].every(({ pixels }) => pixels.every((color) => color === CLEAR));

    if (!isBare || corners.findLast((four) => four.includes(1))?.includes(0)) {
      const tile = new Bitmap(TILE, TILE).draw(groundOf({ corners, variant: 0, phase: 0 }), 0, 0).draw(mark, 0, 0);
      tile.paint((x, y) => (shadow.get(x, y) === CLEAR ? CLEAR : shifted(tile.get(x, y), -2)));
      return numberOf(tile.draw(landmark, 0, 0));
    }
    const variant = Math.floor(hash(column, row) ** 1.6 * VARIANTS);
    const frames = times(RIPPLE_PHASES, (phase) => numberOf(groundOf({ corners, variant, phase })));
    if (frames.every((frame) => frame === frames[0])) return frames[0];
    if (!animations.includes(frames.join(' '))) animations.push(frames.join(' '));
    return ~animations.indexOf(frames.join(' '));
  };
  const rows = times(ROWS, (row) => times(COLUMNS, (column) => `${cell(column, row)}`.padStart(3)).join(' '));
  return { tiles: Bitmap.sheet(tiles, TILES_ACROSS), map: `${animations.join('\n')}\n\n${rows.join('\n')}\n` };
}

function remembering<Input, Output>(make: (input: Input) => Output, keyOf: (input: Input) => string) {
  const made = new Map<string, Output>();
  return (input: Input): Output => {
    const key = keyOf(input);
    const output = made.get(key) ?? make(input);
    made.set(key, output);
    return output;
  };
}

function layOut(landmarks: readonly Landmark[]): Bitmap {
  const layer = new Bitmap(COLUMNS * TILE, ROWS * TILE);
  for (const [picture, column, row] of landmarks) {
    layer.draw(picture, (column + COLUMNS / 2) * TILE - picture.width / 2, row * TILE - picture.height / 2);
  }
  return layer;
}

/** A tile follows from this alone, so that the same few recur all over the level. */
interface Plan {
  /** For each surface, whether it is at each corner. */
  readonly corners: readonly number[][];
  readonly variant: number;
  readonly phase: number;
}

function paintTile(surfaces: Terrain['surfaces'], { corners, variant, phase }: Plan): Bitmap {
  const tile = new Bitmap(TILE, TILE);
  for (const [n, [surface]] of surfaces.entries()) {
    if (!corners[n].includes(1)) continue;
    const depthAt = (x: number, y: number) => depthWithin(corners[n], x, y, surface.roughness);
    tile.paint((x, y) => {
      const [dx, dy] = [depthAt(x + 1, y) - depthAt(x - 1, y), depthAt(x, y + 1) - depthAt(x, y - 1)];
      const slope = Math.hypot(dx, dy) || 1;
      const [south, lit] = [-dy / slope, (dx + dy) / slope / Math.SQRT2];
      return surface.color({ x, y, depth: depthAt(x, y), south, lit, variant, phase, beneath: tile.get(x, y) });
    });
  }
  return tile;
}

function depthWithin(corners: readonly number[], x: number, y: number, roughness: number): number {
  const [u, v] = [(x + 0.5) / TILE, (y + 0.5) / TILE];
  const [a, b, c, d] = corners;
  const filled = (a * (1 - u) + b * u) * (1 - v) + (c * (1 - u) + d * u) * v;
  const wander = (noise(x / 4, y / 4, 7, TILE / 4) - 0.5) * 2 * roughness;
  if (roughness > 0) return (filled - 0.5) * TILE + wander * 4 * filled * (1 - filled);
  // What is built has square corners.
  const reach = times(4, (n) => Math.max(Math.abs((n & 1) - u), Math.abs((n >> 1) - v)) * TILE);
  const nearest = (state: number) => Math.min(TILE, ...reach.filter((_, n) => corners[n] === state));
  return nearest(1) < nearest(0) ? nearest(0) - TILE / 2 : TILE / 2 - nearest(1);
}
