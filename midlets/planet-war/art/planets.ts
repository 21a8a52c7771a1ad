import { type Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { hash } from '../../studio/noise.ts';
import { PLANETS, type PlanetSize } from '../src/rules/tuning.ts';
import {
  blend,
  FIRE,
  ICE,
  INK,
  LEAF,
  MINT,
  type Ramp,
  ROSE,
  SAND,
  SEA,
  STEEL,
  STONE,
  tone,
  VIOLET,
} from './palette.ts';
import { animate, centred, clouds, fraction, rotated, sunOnBall, TURN } from './shapes.ts';

/** A spot of ground: its ramp, how much lighter than usual it is, and whether it shines by itself. */
type Ground = [ramp: Ramp, lighter: number, glows?: boolean];

interface World {
  /** The colour of its air, which lights its rim. */
  air: Ramp;
  /** `u` runs east and repeats after 1; `v` runs from 0 at the north pole to 1 at the south. */
  ground(u: number, v: number): Ground;
}

/** The two nearest of some scattered points, in units of their spacing, and the way from the nearest. */
function cells(u: number, v: number, count: number, seed: number) {
  const points = [-1, 0, 1].flatMap((i) =>
    [-1, 0, 1].map((j) => {
      const [column, row] = [Math.floor(u * count) + i, Math.floor(v * count) + j];
      const random = (n: number) => hash((column + count) % count, row, seed + n);
      const [dx, dy] = [u * count - column - 0.15 - 0.7 * random(0), v * count - row - 0.15 - 0.7 * random(1)];
      return { dx, dy, distance: Math.hypot(dx, dy), id: random(2) };
    }),
  );
  const [nearest, second] = points.sort((a, b) => a.distance - b.distance);
  return { ...nearest, edge: second.distance - nearest.distance };
}

/** A bowl is dark on its sunward side and bright on the other. */
function craters(u: number, v: number, count: number, seed: number): number {
  const { dx, dy, distance, id } = cells(u, v, count, seed);
  const radius = 0.16 + 0.24 * id;
  if (distance > radius) return distance < radius + 0.09 && dx + dy > 0 ? 1 : 0;
  return Math.hypot(dx - radius * 0.3, dy - radius * 0.3) > radius * 0.85 ? -2 : -1;
}

function isPolar(u: number, v: number, reach: number): boolean {
  return Math.abs(v - 0.5) + 0.12 * clouds(u, v, 6, 1, 9) > 0.56 - reach;
}

/** Stripes of weather, bent round one great storm. */
function banded(bands: Ground[], eye: Ramp, seed: number): World['ground'] {
  return (u, v) => {
    const storm = Math.hypot((fraction(u) - 0.5) / 0.15, (v - 0.58) / 0.075);
    if (storm < 1) return [eye, storm < 0.4 ? 1 : storm < 0.75 ? -1 : 0.6];
    const bend = (Math.sign(0.58 - v) * 0.06) / storm ** 2 + 0.07 * clouds(u, v * 2, 5, 2, seed);
    return bands[Math.floor(Math.abs(v + bend) * 13) % bands.length];
  };
}

export const WORLDS: Record<string, World> = {
  moon: {
    air: STEEL,
    ground: (u, v) => [STEEL, craters(u, v, 4, 3) + (clouds(u, v, 3, 2, 5) > 0.56 ? -0.7 : 0.1)],
  },
  ocean: {
    air: SEA,
    ground(u, v) {
      const height = clouds(u, v, 4, 3, 12);
      if (isPolar(u, v, 0.17) || clouds(u + v, v * 2, 3, 3, 4) > 0.68) return [ICE, 1];
      if (height > 0.52) return height > 0.68 ? [SAND, 0.3] : [LEAF, height > 0.6 ? 0.2 : -0.4];
      return [SEA, height > 0.46 ? 0.2 : -0.6];
    },
  },
  desert: {
    air: SAND,
    ground(u, v) {
      const height = clouds(u, v * 2, 3, 2, 21);
      if (isPolar(u, v, 0.13)) return [STONE, 1.4];
      return [SAND, height < 0.36 ? -1 : (height > 0.58 ? 0.7 : 0) + craters(u, v, 3, 8) * 0.7];
    },
  },
  ice: {
    air: ICE,
    ground(u, v) {
      const height = clouds(u, v * 1.4, 4, 3, 33) + 1.1 * (v - 0.5) ** 2;
      if (height < 0.43) return [SEA, height < 0.37 ? -0.7 : 0.3];
      const isCrevasse = Math.abs(clouds(u + v, v, 3, 2, 8) - 0.5) < 0.018;
      return [ICE, isCrevasse || height < 0.46 ? -0.6 : height > 0.58 ? 1 : 0.3];
    },
  },
  storm: {
    air: MINT,
    ground: banded(
      [
        [SEA, -0.6],
        [MINT, -0.2],
        [SEA, 0],
        [SEA, -0.6],
        [MINT, 0.6],
      ],
      ICE,
      7,
    ),
  },
  jungle: {
    air: LEAF,
    ground(u, v) {
      const height = clouds(u, v, 4, 3, 44);
      if (clouds(u - v, v * 3, 2, 3, 17) > 0.69) return [LEAF, 1.8];
      if (height < 0.42) return [MINT, height < 0.35 ? -1 : 0];
      return [LEAF, 9 * (clouds(u + 0.02, v + 0.02, 4, 3, 44) - height) - 0.3];
    },
  },
  giant: {
    air: SAND,
    ground: banded(
      [
        [SAND, 0.8],
        [SAND, -0.8],
        [STONE, 1],
        [SAND, 0],
      ],
      FIRE,
      3,
    ),
  },
  lava: {
    air: FIRE,
    ground(u, v) {
      const { edge, id } = cells(u + 0.08 * clouds(u, v, 5, 2, 6), v, 4, 52);
      if (edge < 0.17) return [FIRE, edge < 0.07 ? 4 : 3, true];
      return edge < 0.27 ? [FIRE, 1, true] : [STONE, id * 0.8 - 2];
    },
  },
  crystal: {
    air: VIOLET,
    ground(u, v) {
      const { edge, id, dx, dy } = cells(u, v, 5, 63);
      return edge < 0.08 ? [VIOLET, 1.4] : [id > 0.8 ? MINT : VIOLET, (dx + dy < 0 ? 0.1 : -0.9) + id * 0.4];
    },
  },
  machine: {
    air: ROSE,
    ground(u, v) {
      const eye = Math.hypot(fraction(u) - 0.5, v - 0.5);
      if (eye < 0.11) return [ROSE, eye < 0.04 ? 5 : eye < 0.085 ? 3 : 1, true];
      if (eye < 0.14) return [STEEL, 0.6];
      if (Math.abs(v - 0.5) < 0.03) return [ROSE, fraction(u * 8) < 0.6 ? 3 : 1, true];
      const row = Math.floor(v * 8);
      const along = fraction(u + hash(row)) * 4;
      if (fraction(v * 8) < 0.2 || fraction(along) < 0.12) return [STEEL, -2];
      return [STEEL, hash(Math.floor(along), row) > 0.5 ? -0.2 : -1];
    },
  },
};

const AXIAL_TILT = 0.35;

/** Only half of a ball shows at once, so the ground can repeat after half a turn and the frames be twice as close. */
export function planet({ air, ground }: World, radius: number, phase: number): Bitmap {
  return centred(radius, radius, (dx, dy, x, y) => {
    const [nx, ny] = [dx / radius, dy / radius];
    const depth = radius - Math.hypot(dx, dy);
    if (depth < 0) return CLEAR;
    const sun = sunOnBall(nx, ny);
    // Light on the rim keeps the night side from melting into the sky.
    if (depth < 1) return tone(air, sun > 0.62 ? 5 : sun > 0.1 ? 4 : sun > -0.3 ? 3 : 2);
    const [east, south] = rotated(nx, ny, -AXIAL_TILT);
    const longitude = Math.atan2(east, Math.sqrt(1 - nx * nx - ny * ny));
    const [ramp, lighter, glows] = ground(
      fraction((2 * longitude) / TURN - phase),
      0.5 + (2 * Math.asin(south)) / TURN,
    );
    if (glows) return tone(ramp, lighter + (sun < 0 ? -0.6 : 0));
    const level = 1.35 + 2.7 * Math.max(sun, -0.3);
    return blend(ramp, level + lighter * (sun < 0 ? 0.6 : 1), x, y, radius > 12 ? 0.3 : 0);
  }).outlined(INK);
}

/** A smaller planet needs fewer to turn as smoothly. With these, the two smaller rows fit under the largest. */
const FRAMES: Record<PlanetSize, number> = { large: 18, medium: 16, small: 14 };

export function turningPlanets(world: World, scale: number): Record<PlanetSize, Bitmap[]> {
  const turning = (size: PlanetSize) =>
    animate(FRAMES[size], (phase) => planet(world, PLANETS[size].radius * scale, phase));
  return { large: turning('large'), medium: turning('medium'), small: turning('small') };
}
