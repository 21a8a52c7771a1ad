import { dither } from '../../studio/noise.ts';

/** Six tones, darkest first. Every ramp starts near the same indigo and warms as it brightens, so they sit together. */
export type Ramp = readonly number[];

export const INK = 0x090718;
export const WHITE = 0xffffff;

export const STEEL: Ramp = [0x1b1838, 0x34365c, 0x565f87, 0x8490b0, 0xb8c6d9, 0xf2f7fa];
export const STONE: Ramp = [0x211a33, 0x3f3448, 0x675563, 0x968078, 0xc4ae98, 0xefe0c4];
export const SAND: Ramp = [0x2a1435, 0x5c2438, 0x9a4438, 0xd07a45, 0xeeb264, 0xffe6a8];
export const FIRE: Ramp = [0x3d0f36, 0x84163c, 0xd0303a, 0xf76e2e, 0xffb938, 0xfff6c2];
export const LEAF: Ramp = [0x10243a, 0x14474a, 0x1f7a4d, 0x4cae4f, 0x9bd95a, 0xe6f7a0];
export const MINT: Ramp = [0x0f2542, 0x124e66, 0x14868f, 0x26c4b8, 0x7df0d2, 0xe0fff4];
export const SEA: Ramp = [0x141446, 0x1b2a72, 0x1f4ca6, 0x2a7bd3, 0x4fb4ee, 0xa5e8ff];
export const ICE: Ramp = [0x1c2350, 0x2f4b85, 0x4f83b3, 0x86bdd6, 0xc2ebee, 0xffffff];
export const VIOLET: Ramp = [0x1d1042, 0x3c1a6e, 0x6a2a9e, 0xa447c4, 0xe07ad8, 0xffc9ee];
export const ROSE: Ramp = [0x2b0f33, 0x5e1445, 0x9e1c52, 0xe0356a, 0xff7d96, 0xffd9dc];

/** The nearest tone to a level from 0 to 5. */
export function tone(ramp: Ramp, level: number): number {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(level)))];
}

/** As `tone`, with a seam of dithering where two tones meet. `seam` is the share of each band that it takes. */
export function blend(ramp: Ramp, level: number, x: number, y: number, seam = 0.35): number {
  return tone(ramp, level + (dither(x, y) - 0.5) * seam);
}
