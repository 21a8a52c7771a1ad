/** What the ground is made of. All of it is low in contrast, so that shells and vehicles are easy to see. */
import { CLEAR } from '../../studio/bitmap.ts';
import { hash, noise } from '../../studio/noise.ts';
import {
  CLOVER,
  EARTH,
  GRASS,
  ICE,
  LEAF,
  type Ramp,
  SAND,
  SNOW,
  STONE,
  shifted,
  tone,
  WATER,
  WHEAT,
} from './palette.ts';
import { wrap } from './shapes.ts';
import type { Spot, Surface } from './terrain.ts';

/** Whether one of a few small marks is at an offset from a pixel. They keep clear of the tile's edge. */
function specks({ x, y, variant }: Spot, count: number, seed: number): (dx: number, dy: number) => boolean {
  return (dx, dy) => {
    for (let n = 0; n < count; n++) {
      const [markX, markY] = [0, 1].map((axis) => 2 + Math.floor(12 * hash(n + 9 * variant, axis, seed)));
      if (x - dx === markX && y - dy === markY) return true;
    }
    return false;
  };
}

export function grass(base: number): Surface {
  return {
    roughness: 3,
    color(spot) {
      if (spot.depth + 3 * hash(spot.x, spot.y >> 1) < 1.5) return CLEAR;
      const tuft = specks(spot, 1 + (spot.variant % 3), base);
      if (tuft(0, 0) || tuft(-1, -1) || tuft(1, -1)) return GRASS[base - 1];
      if (tuft(-1, -2) || tuft(1, -2)) return GRASS[base + 1];
      const flower = specks(spot, spot.variant === 5 ? 3 : 0, 44);
      if (flower(0, 0)) return base === 3 ? WHEAT[5] : GRASS[5];
      if (flower(0, 1)) return GRASS[base - 1];
      const clump = noise(spot.x / 4, spot.y / 4, spot.variant, 4) + 0.5 * hash(spot.x, (spot.y + spot.x) >> 1);
      return (clump > 0.9 ? CLOVER : GRASS)[base];
    },
  };
}

/** Loose ground with pebbles, sunk a little below what is round it. */
export function dirt(ramp: Ramp, base = 3): Surface {
  return {
    roughness: 2.5,
    color(spot) {
      const { x, y, depth, lit, beneath } = spot;
      if (depth < 0) return depth > -1.3 ? shifted(beneath, lit > 0 ? -1 : 1) : CLEAR;
      if (depth < 1.5 + lit) return ramp[base - 1];
      const pebble = specks(spot, 1 + (spot.variant % 3), 11);
      if (pebble(0, 0) || pebble(1, 0)) return ramp[base + 1];
      if (pebble(0, 1) || pebble(1, 1)) return ramp[base - 1];
      const isRut =
        spot.variant > 1 && Math.abs(x - 2 * spot.variant) < 2 && y % 3 === 0 && hash(y >> 3, spot.variant) < 0.7;
      return ramp[isRut ? base - 1 : base];
    },
  };
}

/** Shallow enough to ford. */
export function water(bank: Ramp): Surface {
  return {
    roughness: 2,
    color(spot) {
      const { x, y, depth, south, phase } = spot;
      if (depth < -3.5) return CLEAR;
      if (depth < 0) return south < -0.3 ? bank[depth < -2 ? 2 : 1] : bank[depth < -1.2 ? 4 : 2];
      if (depth < 1) return south < -0.3 ? WATER[1] : WATER[5];
      if (depth < 2.2) return WATER[south < -0.3 ? 2 : 4];
      if (depth < 5 || (depth < 6.5 && (x + y) & 1)) return WATER[3];
      const ripple = specks({ ...spot, x: wrap(x - phase, 16) }, 2, 5);
      if (ripple(0, 0) || ripple(1, 0)) return WATER[phase === 0 ? 3 : 4];
      return ripple(-1, 1) || ripple(2, 1) || (phase === 1 && (ripple(-2, 1) || ripple(3, 1))) ? WATER[3] : WATER[2];
    },
  };
}

export const wheat: Surface = {
  roughness: 0,
  color({ x, y, depth, south, beneath }) {
    const edge = depth + hash(x, y >> 1);
    if (edge < 0.8) return depth > -2 ? shifted(beneath, south > 0 ? -2 : -1) : CLEAR;
    if (south > 0.5 && depth < 3) return WHEAT[1 + (x & 1)];
    return WHEAT[[4, 3, 3, 2][wrap(y + Math.floor(1.6 * hash(x, y >> 2)), 4)]];
  },
};

export const crops: Surface = {
  roughness: 0,
  color({ x, y, depth }) {
    if (depth < 1) return depth < 0 ? CLEAR : EARTH[1];
    const plant = Math.hypot((x % 8) - 3.5, (y % 4) - 1.4);
    if (depth > 2 && plant < 1.9) return LEAF[(x % 8) + (y % 4) < 5 ? 5 : 3];
    return EARTH[[3, 2, 2, 2, 2, 2, 1, 2][x % 8]];
  },
};

/** Sand or snow, rippled by the wind. */
export function drifts(ramp: Ramp, base: number): Surface {
  return {
    roughness: 1.5,
    color(spot) {
      const { x, y, depth, lit, variant } = spot;
      if (depth < 0) return CLEAR;
      if (depth < 1.2) return tone(ramp, lit > 0 ? base + 1 : base - 1);
      if (lit < -0.2 && depth < 4 && (x + y) & 1) return ramp[base - 1];
      const crest = wrap(y + Math.round(1.4 * Math.sin((x * Math.PI) / 8 + variant)), 8);
      const shows = variant % 2 === 1 && Math.abs(x - 4 - 7 * hash(variant, y >> 3)) < 4.5;
      if (shows && crest === 3) return tone(ramp, base + 1);
      if (shows && crest === 4) return ramp[base - 1];
      return specks(spot, 2, 3)(0, 0) ? tone(ramp, base + (variant % 4 ? 1 : -1)) : ramp[base];
    },
  };
}

/** High ground, with a face of rock on the side towards the viewer. */
export function cliff(rock: Ramp, top: Ramp, base: number): Surface {
  return {
    roughness: 2,
    color(spot) {
      const { x, y, depth, south, lit, beneath } = spot;
      const foot = -3 - 2 * Math.max(0, south);
      const brink = 1.5 + 2.5 * Math.max(0, south);
      if (depth < foot) return lit < 0 && depth > foot - 2 ? shifted(beneath, -2) : CLEAR;
      if (depth < foot + 1) return rock[0];
      const crag = Math.abs(south) > 0.6 ? hash(x >> 1, y >> 3) : hash(x >> 3, y >> 1);
      if (depth < brink) return tone(rock, 1.1 + 0.9 * lit + 1.2 * crag + (depth - foot) / 9);
      if (depth < brink + 1.2) return tone(top, base + 1);
      const crack = specks(spot, 1 + (spot.variant % 2), 8);
      return crack(0, 0) || crack(1, 0) || crack(2, 1) || crack(-1, 1) ? top[base - 1] : top[base];
    },
  };
}

export const dryLake: Surface = {
  roughness: 3,
  color({ x, y, depth }) {
    if (depth < 0) return CLEAR;
    const plate = (px: number, py: number) => {
      const seeds = [
        [3, 3],
        [11, 1],
        [7, 9],
        [15, 9],
        [2, 13],
      ];
      const reach = seeds.map(([sx, sy]) => Math.hypot(wrap(px - sx + 8, 16) - 8, wrap(py - sy + 8, 16) - 8));
      return reach.indexOf(Math.min(...reach));
    };
    if (depth < 1 || plate(x, y) !== plate(x + 1, y) || plate(x, y) !== plate(x, y + 1)) return SAND[2];
    return plate(x, y) === plate(x, y - 1) ? SAND[3] : SAND[4];
  },
};

export const ice: Surface = {
  roughness: 2.5,
  color({ x, y, depth, south, variant }) {
    if (depth < 0) return depth < -2.4 ? CLEAR : SNOW[south < -0.2 && depth > -1.5 ? 1 : 5];
    if (depth < 2) return ICE[south < -0.2 ? 2 : 4];
    const isGleam =
      variant % 3 === 1 && (x + y === 13 || x + y === 14 || x + y === 17) && Math.abs(x - y) < 5 + variant;
    const isCrack = variant === 5 && Math.abs(y - 8 - 9 * (noise(x / 3, 0, 2) - 0.5)) < 0.6 && x > 1 && x < 14;
    return ICE[isCrack ? 2 : isGleam ? 4 : 3];
  },
};

/** Roads and runways, with a painted line at the edge. */
export const asphalt: Surface = {
  roughness: 0,
  color(spot) {
    const { x, y, depth, beneath } = spot;
    if (depth + 3 * noise(x / 2, y / 2, 1, 8) < 1.5) return depth > -2 ? shifted(beneath, -1) : CLEAR;
    if (depth > 3 && depth < 4) return STONE[4];
    const crack = specks(spot, spot.variant === 4 ? 1 : 0, 6);
    if (crack(0, 0) || crack(1, 1) || crack(1, 2) || crack(-1, 0) || crack(-2, -1)) return STONE[1];
    return specks(spot, 3, 2)(0, 0) ? STONE[3] : STONE[2];
  },
};

export function slabs(ramp: Ramp, base: number): Surface {
  return {
    roughness: 0,
    color({ x, y, depth, lit, variant, beneath }) {
      if (depth < 0) return depth > -2 && lit < 0 ? shifted(beneath, -2) : CLEAR;
      if (depth < 1) return ramp[1];
      if (depth < 3) return tone(ramp, base + Math.sign(lit));
      if (x === 15 || y === 15) return ramp[base - 1];
      if ((x === 0 && y < 9) || (y === 0 && x < 9)) return ramp[base + 1];
      const isVent = variant === 5 && x > 3 && x < 12 && y > 3 && y < 11;
      const isCrack = variant === 3 && x > 5 && y === 14 - Math.round((x - 6) * 0.7 + hash(x));
      if (isVent) return ramp[y % 2 ? base : base - 2];
      return ramp[isCrack || (variant === 2 && x % 10 === 2 && y % 10 === 2) ? base - 1 : base];
    },
  };
}
