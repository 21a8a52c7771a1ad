/** The diamond tiles. Each shows a landscape's own ground, with one other material reaching in from some corners. */
import { CLEAR } from '../../../studio/bitmap.ts';
import { dice, hash, mix, noise, wrap } from '../paint/noise.ts';
import {
  EARTH,
  GOLD,
  GRASS,
  halfway,
  INK,
  JADE,
  LEAF,
  PAPER,
  PINK,
  type Ramp,
  RED,
  SEDGE,
  STONE,
  shift,
  tone,
  VIOLET,
  WATER,
} from '../paint/palette.ts';
import { type Legend, Picture } from '../paint/picture.ts';

export const TILE_WIDTH = 32;
export const TILE_HEIGHT = 16;
/** The bits of a tile's corners, all four. They run top, right, left, bottom. */
export const ALL_CORNERS = 15;

export type MaterialName = 'ground' | 'lush' | 'road' | 'paving' | 'water' | 'wild' | 'planks';

export interface Material {
  /** The colour at a place on a tile, from 0 to 1 along each axis. */
  texture(u: number, v: number, variant: number): number;
  /** Rows that are scattered thickly, in half tones: `d` is darker and `l` lighter. */
  grain?: string[];
  /** Rows to scatter on whole tiles. Each variant takes one, in turn. */
  marks?: string[];
  legend?: Legend;
  variants: number;
  /** How far its edge wanders. */
  roughness?: number;
  /** Recolours a pixel near the edge. `depthAt` is above 0 within the material, some pixels further down. */
  edge?(color: number, depthAt: (down: number) => number, x: number): number;
  /** A tile is solid with this many corners in the material. */
  solidFrom?: number;
}

export type Landscape = { ground: Material } & Partial<Record<MaterialName, Material>>;

const toneLegend = (colors: Ramp, level: number): Legend => ({
  D: tone(colors, level - 2),
  d: tone(colors, level - 1),
  l: tone(colors, level + 1),
  L: tone(colors, level + 2),
});

const TUFTS = ['l.l.l .d.d.', '.l... ld.l. d..d.', '', 'l..l .ld. .dd.', '..l. l.d. d...', 'll... ...dd'];

function turf(colors: Ramp, level: number, flowers: Legend): Material {
  return {
    texture: () => colors[level],
    grain: ['l.l ld. .d.', '.l d.', 'l. l. dd', 'd.d .d.', 'll'],
    marks: [...TUFTS, ...TUFTS.slice(0, 2), '.f.... fyf..f .f..d. .d....', 'g...g d.g.d ..d..'],
    legend: { ...toneLegend(colors, level), y: GOLD[4], ...flowers },
    variants: 10,
    roughness: 0.5,
  };
}

function earth(colors: Ramp, level: number): Material {
  return {
    texture: (u, v, variant) => colors[level - (hash(Math.floor(u * 12), Math.floor(v * 12), variant) > 0.99 ? 1 : 0)],
    grain: ['lll', 'll. .dd', 'dd', '.lll lll.'],
    marks: ['', '.ll. lldd .dd.', 'lll... ....ll', 'dd... ..ddd .d...'],
    legend: toneLegend(colors, level),
    variants: 4,
    roughness: 0.36,
    edge: (color, depthAt, x) => {
      if (depthAt(0) <= 0) return depthAt(1) > 0 || (x % 3 === 0 && depthAt(2) > 0) ? shift(color, -1) : color;
      return depthAt(-1.5) <= 0 || depthAt(0) < 0.04 ? shift(color, -1) : color;
    },
  };
}

function water(colors: Ramp, level: number, bank: Ramp): Material {
  return {
    texture: () => colors[level],
    grain: ['llll', 'ddddd'],
    marks: ['', '.lll. l...ll', 'ddd.... ...dddd', '.LL.... ll..lll'],
    legend: toneLegend(colors, level),
    variants: 4,
    roughness: 0.26,
    solidFrom: 2,
    edge: (color, depthAt, x) => {
      if (depthAt(0) <= 0) return depthAt(1) > 0 ? shift(color, 1) : depthAt(-1) > 0 ? shift(color, -2) : color;
      if (depthAt(-3) <= 0) return bank[depthAt(-1) <= 0 || x % 5 === 0 ? 1 : 2];
      if (depthAt(-4) <= 0) return tone(colors, level + 2);
      return depthAt(-6) <= 0 ? colors[level - 1] : depthAt(0) < 0.1 ? colors[level + 1] : color;
    },
  };
}

function slabs(colors: Ramp, level: number, across: number): Material {
  return {
    texture: (u, v, variant) => {
      const nearest = Math.min(wrap(u * across, 1), wrap(v * across, 1)) / across;
      if (nearest < 1 / 16) return colors[level - 1];
      const wear = hash(Math.floor(u * across), Math.floor(v * across), variant);
      return colors[level + (nearest < 2 / 16 && wear > 0.45 ? 1 : 0)];
    },
    marks: ['', '', 'dd... ..d.. ..ddd', 'd... ...d'],
    legend: toneLegend(colors, level),
    variants: 4,
    roughness: 0.1,
    edge: (color, depthAt) => (depthAt(0) > 0 && depthAt(0) < 0.1 ? colors[level - 1] : color),
  };
}

const undergrowth = (colors: Ramp, level: number): Material => ({
  ...turf(colors, level, {}),
  variants: 4,
  solidFrom: 3,
  edge: (color, depthAt) => (depthAt(0) <= 0 && depthAt(0) > -0.2 ? shift(color, -1) : color),
});
const darkness = (roughness: number, solidFrom: number): Material => ({
  texture: () => INK,
  variants: 1,
  roughness,
  solidFrom,
});

const PLANKS: Material = {
  texture: (u, v) =>
    EARTH[wrap(v * 2, 1) < 0.125 ? 1 : wrap(v * 2, 1) < 0.25 ? 4 : noise(u * 3, v * 12, 1, 3) > 0.75 ? 2 : 3],
  variants: 1,
};

const CARPET: Material = {
  texture: (u, v) => (Math.abs(Math.max(Math.abs(u - 0.5), Math.abs(v - 0.5)) - 0.22) < 0.035 ? RED[2] : RED[1]),
  variants: 1,
  edge: (color, depthAt) => (depthAt(0) <= 0 || depthAt(0) > 0.26 ? color : depthAt(0) < 0.13 ? GOLD[2] : RED[0]),
};

const MEADOW_FLOWERS = { f: PAPER[5], g: PINK[4] };
const FALLEN_LEAVES = { f: RED[3], g: RED[4] };

export const LANDSCAPES = {
  meadow: {
    ground: turf(GRASS, 3, MEADOW_FLOWERS),
    lush: { ...turf(GRASS, 4, MEADOW_FLOWERS), variants: 4 },
    wild: undergrowth(LEAF.slice(0, 3), 1),
    road: earth(EARTH, 4),
    paving: slabs(PAPER, 2, 2),
    water: water(WATER, 2, EARTH),
    planks: PLANKS,
  },
  autumn: {
    ground: turf(SEDGE, 3, FALLEN_LEAVES),
    lush: { ...turf(SEDGE, 4, FALLEN_LEAVES), variants: 4 },
    wild: undergrowth(SEDGE, 1),
    road: earth(EARTH, 4),
  },
  cavern: {
    ground: {
      ...earth(STONE, 1),
      marks: ['', '.ll. lldd .dd.', 'll... ...ll', 'dd... ..ddd .d...', '.L. lld'],
      variants: 5,
    },
    lush: {
      ...turf(JADE, 1, {}),
      variants: 4,
      edge: (color, depthAt) => (Math.abs(depthAt(0)) < 0.05 ? JADE[0] : color),
    },
    road: earth(STONE, 2),
    wild: darkness(0.4, 3),
    water: water(WATER, 1, VIOLET),
  },
  palace: { ground: slabs(STONE, 2, 1), road: CARPET, wild: darkness(0, 1) },
} satisfies Record<string, Landscape>;

function surface({ texture, marks = [''], legend = {} }: Material, variant: number): Picture {
  const roll = dice(variant);
  const picture = new Picture(TILE_WIDTH, TILE_HEIGHT).paint((x, y) => texture(...placeOf(x, y), variant));
  picture.stamp(Math.round(roll(8, 17)), Math.round(roll(5, 7)), marks[variant % marks.length], legend);
  return picture;
}

function placeOf(x: number, y: number): [u: number, v: number] {
  const [across, down] = [(x + 0.5) / TILE_WIDTH - 0.5, (y + 0.5) / TILE_HEIGHT];
  return [down + across, down - across];
}

export function drawTile(ground: Material, material: Material, corners: number, variant: number): Picture {
  const [under, over] = [surface(ground, corners % 6), surface(material, variant)];
  const corner = (bit: number): number => (corners >> bit) & 1;
  const depth = (x: number, y: number): number => {
    const [u, v] = placeOf(x, y);
    const share = mix(mix(corner(0), corner(1), u), mix(corner(2), corner(3), u), v);
    // The noise repeats with each tile, so that edges meet.
    const wander = noise(u * 3, v * 3, 9, 3) * 0.6 + noise(u * 8, v * 8, 4, 8) * 0.4 - 0.5;
    return share - 0.5 + wander * (material.roughness ?? 0) * 1.6;
  };
  const tile = under.blank().paint((x, y) => {
    if (placeOf(x, y).some((along) => along < 0 || along >= 1)) return CLEAR;
    if (corners === ALL_CORNERS) return over.get(x, y);
    const color = (depth(x, y) > 0 ? over : under).get(x, y);
    return material.edge?.(color, (down) => depth(x, y + down), x) ?? color;
  });
  return grained(grained(tile, ground, corners * 16 + variant), material, corners * 16 + variant);
}

/** Adds a material's grain wherever a tile shows its plain colour. */
function grained(tile: Picture, { texture, grain }: Material, seed: number): Picture {
  if (!grain) return tile;
  const plain = texture(0.5, 0.5, 0);
  const roll = dice(seed);
  const marks = tile.blank();
  for (let count = 0; count < 12; count++) {
    marks.stamp(Math.floor(roll(0, 30)), Math.floor(roll(0, 14)), grain[count % grain.length], {
      d: halfway(plain, -1),
      l: halfway(plain, 1),
    });
  }
  return tile.recolored((color, x, y) => (color === plain && marks.get(x, y) !== CLEAR ? marks.get(x, y) : color));
}
