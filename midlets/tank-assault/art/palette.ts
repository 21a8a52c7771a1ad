/** Six tones of one material, from shadow to glint. Shadows lean to violet, and lights to yellow. */
export type Ramp = readonly number[];

export const INK = 0x14101f;
export const WHITE = 0xffffff;

// Machines are saturated and reach both ends of their ramps, so that they stand out from the ground.
export const STEEL: Ramp = [0x1c1a2b, 0x33344b, 0x50556e, 0x7a8299, 0xa9b3c2, 0xe3eaf0];
export const IRON: Ramp = [INK, ...STEEL.slice(0, 5)];
export const BLUE: Ramp = [0x171d45, 0x21357a, 0x2a5cb0, 0x3f8fdd, 0x7cc8f5, 0xdaf5ff];
export const TEAL: Ramp = [0x0f2a38, 0x124f55, 0x177d73, 0x2bb08f, 0x7be0ae, 0xdcffe0];
export const GOLD: Ramp = [0x3d2020, 0x7a4420, 0xb87420, 0xe8ae30, 0xffe066, 0xfffbd0];
export const RED: Ramp = [0x2e1128, 0x5e1830, 0x992434, 0xd1403a, 0xf57f55, 0xffc79a];
export const VIOLET: Ramp = [0x1b1330, 0x35214f, 0x563475, 0x7f4f9c, 0xb07cc4, 0xe6bdec];
export const FIRE: Ramp = [0x5e1830, 0xc22e2e, 0xf26a24, 0xffae2e, 0xffe97a, WHITE];
/** Only the enemy's shells and the cores that fire them have these colours. */
export const PLASMA: Ramp = [0x3a0a3c, 0x8c0f62, 0xe01c84, 0xff5cb0, 0xffb8e2, WHITE];

export const GRASS: Ramp = [0x24402f, 0x36593a, 0x4a7342, 0x5c8848, 0x74a052, 0xa3c26b];
/** Half a tone lighter than each of `GRASS`. */
export const CLOVER: Ramp = [0x2d4c34, 0x40663e, 0x527d45, 0x66924c, 0x80ab5a, 0xb0cc76];
export const LEAF: Ramp = [0x12262a, 0x1a3b32, 0x24543a, 0x367040, 0x569148, 0x8ab85a];
export const EARTH: Ramp = [0x38282a, 0x574034, 0x7a5c42, 0x967850, 0xad9162, 0xcdb583];
export const WHEAT: Ramp = [0x574034, 0x80632f, 0xa38438, 0xbfa048, 0xd6bc60, 0xeedc8e];
export const WATER: Ramp = [0x1c3350, 0x244a6b, 0x2f6685, 0x3f859c, 0x6bb0b8, 0xc9ebe4];
export const SAND: Ramp = [0x6b4438, 0x9c6b48, 0xbf9058, 0xd6ad6c, 0xe5c382, 0xf5dfa8];
export const CLAY: Ramp = [0x3a2230, 0x633438, 0x8a4c40, 0xaa684a, 0xc48658, 0xdfae7a];
export const STONE: Ramp = [0x2b2a38, 0x454554, 0x60616e, 0x7d7e87, 0x9c9c9f, 0xc4c2ba];
export const SNOW: Ramp = [0x4a5680, 0x7384ab, 0x9db0cd, 0xbfcfe2, 0xd6e2ee, 0xf2f7fb];
export const ICE: Ramp = [0x2d4870, 0x436b94, 0x5f92b5, 0x7db2cc, 0xa3d0de, 0xdcf2f4];
export const PINE: Ramp = [0x12202e, 0x183440, 0x214b4e, 0x33665f, 0xbfcfe2, 0xf2f7fb];

const GROUND = [GRASS, CLOVER, EARTH, WHEAT, WATER, SAND, CLAY, STONE, SNOW, ICE, LEAF];

export function tone(ramp: Ramp, index: number): number {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(index)))];
}

/** A colour of the ground, some tones lighter or darker. */
export function shifted(color: number, steps: number): number {
  const ramp = GROUND.find((candidate) => candidate.includes(color));
  return ramp ? tone(ramp, ramp.indexOf(color) + steps) : color;
}

/** A colour of a machine, two tones up. */
export function lighter(color: number): number {
  const ramp = [IRON, STEEL, GOLD, RED, VIOLET, FIRE, PLASMA].find((candidate) => candidate.includes(color));
  return ramp ? tone(ramp, ramp.indexOf(color) + 2) : color;
}

/** The tone of a ramp that is about as bright as a colour. */
export function toneLike(ramp: Ramp, color: number, lift = 0): number {
  const brightness = (0.3 * (color >> 16) + 0.55 * ((color >> 8) & 255) + 0.15 * (color & 255)) / 255;
  return tone(ramp, brightness * 5 + lift);
}
