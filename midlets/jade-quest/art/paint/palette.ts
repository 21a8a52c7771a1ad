import { translucent } from '../../../studio/bitmap.ts';

/** Every colour in the game. A ramp runs from dark to light, cool in its shadows and warm in its lights. */
export type Ramp = readonly number[];

export const INK = 0x1a1423;
export const WHITE = 0xffffff;
/** A handset without translucency leaves shadows out. */
export const SHADOW = translucent(0x141230, 0x48);

export const GRASS: Ramp = [0x1f4a3c, 0x2f6b42, 0x4b8c45, 0x65a549, 0x84bb52, 0xb5d96e];
export const LEAF: Ramp = [0x122c30, 0x1a463b, 0x266543, 0x3b8848, 0x67ae50, 0xa5d466];
export const STRAW: Ramp = [0x4a3830, 0x6f5632, 0x94783a, 0xb09442, 0xc9ae52, 0xe8d47e];
export const SEDGE: Ramp = [0x302c2c, 0x4a452e, 0x757238, 0x918a42, 0xaca14e, 0xd3c46c];
export const JADE: Ramp = [0x0e3438, 0x125a54, 0x1a8570, 0x2cb38c, 0x6ee0ac, 0xc4fada];
export const EARTH: Ramp = [0x35222a, 0x5a3a33, 0x82573e, 0xaa7c52, 0xc9a06a, 0xe3c48c];
export const STONE: Ramp = [0x26243a, 0x3f3f58, 0x5d6078, 0x82879a, 0xa8adb8, 0xd3d6d8];
export const SLATE: Ramp = [0x1a1d33, 0x27314e, 0x394b6c, 0x526d8c, 0x7a98b0, 0xb0c8d4];
export const WATER: Ramp = [0x172c58, 0x1f4c84, 0x2a70a6, 0x3f98c0, 0x7ccbd8, 0xdcf7f2];
export const RED: Ramp = [0x3c1426, 0x701e30, 0xa82e30, 0xd64d35, 0xf08044, 0xffb868];
export const GOLD: Ramp = [0x4a2a1e, 0x7d4a20, 0xb4761f, 0xe0a532, 0xf7d35a, 0xfff3b0];
export const SKIN: Ramp = [0x54292e, 0x8f4c3e, 0xd08b66, 0xf4c094, 0xffdfb8, 0xfff2dc];
export const PAPER: Ramp = [0x4c4450, 0x7f7478, 0xaca198, 0xd3c9b6, 0xeee5ce, 0xfffaec];
export const VIOLET: Ramp = [0x141024, 0x251d3c, 0x392e54, 0x51436e, 0x726190, 0xa08db6];
export const PINK: Ramp = [0x4e2244, 0x883a62, 0xc25c82, 0xe88ca4, 0xf9b8c4, 0xffe4e4];

/** A step of a ramp. Levels past either end give that end. */
export function tone(colors: Ramp, level: number): number {
  return colors[Math.max(0, Math.min(colors.length - 1, Math.round(level)))];
}

const RAMPS = [GRASS, LEAF, STRAW, SEDGE, JADE, EARTH, STONE, SLATE, WATER, RED, GOLD, SKIN, PAPER, VIOLET, PINK];

/** The colour some steps along its own ramp. Below the darkest step is ink. */
export function shift(color: number, steps: number): number {
  const colors = color === WHITE ? PAPER : RAMPS.find((candidate) => candidate.includes(color));
  if (!colors) return color;
  const level = (color === WHITE ? 5 : colors.indexOf(color)) + steps;
  return level < 0 ? INK : tone(colors, level);
}

/** The colour halfway to the next tone up or down, for texture that must stay quiet. */
export function halfway(color: number, steps: 1 | -1): number {
  const other = shift(color, steps);
  return ((color & 0xfefefe) >> 1) + ((other & 0xfefefe) >> 1);
}
