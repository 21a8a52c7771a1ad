/** The three levels' ground. Row 0 is the end, and play starts at row 188; a small screen shows columns -4 to 4. */
import { hash, noise } from '../../studio/noise.ts';
import { CLAY, EARTH, GRASS, ICE, SAND, SNOW, STONE, WHEAT } from './palette.ts';
import * as scenery from './scenery.ts';
import { box, disc, line, pair, ring, union, without, wrap } from './shapes.ts';
import { asphalt, cliff, crops, dirt, drifts, dryLake, grass, ice, slabs, water, wheat } from './surfaces.ts';
import {
  type Area,
  across,
  anyOf,
  blob,
  both,
  everywhere,
  not,
  place,
  region,
  scatter,
  type Terrain,
} from './terrain.ts';

const patches =
  (size: number, share: number, seed: number): Area =>
  (column, row) =>
    noise(column / size + 40, row / size, seed) < share;
const sprinkle =
  (share: number, seed: number): Area =>
  (column, row) =>
    hash(column, row, seed) < share;

/** The first area, but not where it would touch any of the others. */
function clearOf(area: Area, ...others: Area[]): Area {
  const taken = anyOf(...others);
  return (column, row) =>
    area(column, row) && [-1, 0, 1].every((dx) => [-1, 0, 1].every((dy) => !taken(column + dx, row + dy)));
}

/** The tiles that have all four corners in an area. */
function within(area: Area): Area {
  return (column, row) => [0, 1].every((dx) => [0, 1].every((dy) => area(column + dx, row + dy)));
}

/** The land on both sides of a pass, whose half-width wanders about the one given. */
function flanks(top: number, bottom: number, halfWidth: number): Area {
  return (column, row) => {
    const flare = Math.max(0, 4 - Math.min(row - top, bottom - row)) ** 2 / 2;
    return Math.abs(column) > halfWidth + flare + 3.4 * noise(row / 4, Math.sign(column) + 2) - 1;
  };
}

/** It is narrowest at its bridge, so that its banks lead there. */
function river(middle: number): Area {
  return (column, row) => {
    const widening = Math.max(0, Math.abs(column) - 2) / (column * (row - middle) > 0 ? 4 : 7);
    return Math.abs(row - middle) < 2.5 + widening;
  };
}

const deck = (middle: number): Area => region(-1, middle - 3, 1, middle + 3);

/** A road that is in the middle at every multiple of 24 rows. */
const winding: Area = (column, row) => Math.abs(column - 2.4 * Math.sin((row * Math.PI) / 24) ** 3) < 1.5;

const helipad = scenery.paintMark(
  union(without(disc(0, 0, 22), disc(0, 0, 20)), pair(box(7, 0, 4, 22)), box(0, 0, 14, 4)),
  48,
  WHEAT[4],
);
const cog = without(union(disc(0, 0, 24), ring(box(0, 26, 10, 9), 8)), disc(0, 0, 18));
const emblem = scenery.paintMark(union(cog, line(6, -9, -7, 0, 9, 9, -7)), 64, STONE[2]);
const stripes = scenery.paintMark((x, y) => (Math.abs(y) < 4 && wrap(x + y, 8) < 4 ? 1 : -1), 16, WHEAT[3]);
const dash = scenery.paintMark(box(0, 0, 2, 12), 16, WHEAT[4]);
const chevron = scenery.paintMark(line(3, -11, 6, 0, -5, 11, 6), 32, WHEAT[4]);

function valley(): Terrain {
  const rivers = anyOf(river(144), river(72), blob(-12, 98, 9.4, 4.2), blob(12, 43, 8.4, 3.4));
  const roads = anyOf(winding, region(-12, 120, 12, 120), blob(0, 8, 6.4, 9));
  const [golden, green] = [
    anyOf(
      region(-9, 174, -4, 179),
      region(4, 182, 8, 187),
      region(5, 160, 10, 165),
      region(-8, 193, -4, 199),
      region(5, 206, 9, 214),
    ),
    anyOf(region(-8, 166, -5, 171), region(5, 175, 8, 179), region(-8, 127, -4, 131), region(4, 109, 8, 112)),
  ];
  const yards = anyOf(
    region(-7, 114, 7, 126),
    region(-7, 24, 7, 32),
    region(-7, 153, -3, 160),
    region(3, 190, 7, 195),
    region(-12, 0, 12, 3),
    blob(5, 58, 3),
  );
  const woods = clearOf(
    anyOf(flanks(76, 112, 4.6), flanks(30, 68, 5), flanks(-9, 240, 8.4)),
    rivers,
    roads,
    golden,
    green,
    yards,
  );
  const taken = [rivers, roads, golden, green];
  const lush = clearOf(anyOf(patches(3.5, 0.36, 1)), woods, yards, ...taken);
  const open = (area: Area) => clearOf(area, woods, yards, lush, ...taken);
  return {
    surfaces: [
      [grass(3), everywhere],
      [grass(2), lush],
      [wheat, golden],
      [crops, green],
      [dirt(EARTH), clearOf(roads, rivers)],
      [slabs(STONE, 3), anyOf(region(-1, 0, 1, 9), region(-2, 0, 2, 3))],
      [water(EARTH), rivers],
    ],
    marks: [...place(scenery.crater(EARTH, 3), -4, 9, 4, 6, 2, 13, 4, 27, -5, 31)],
    landmarks: [
      ...scatter(scenery.tree(10), woods),
      ...scatter(scenery.tree(9, 0.7), both(within(woods), sprinkle(0.3, 5)), 0.5),
      ...scatter(scenery.tree(7, 0, WHEAT), both(within(woods), sprinkle(0.06, 6)), 0.5),
      ...scatter(scenery.shrub, open(sprinkle(0.1, 1)), 0.5),
      ...scatter(scenery.rocks(STONE), open(sprinkle(0.03, 2)), 0.5),
      ...place(scenery.bridge(EARTH, 112), 0, 144, 0, 72),
      ...place(scenery.ruin, -4, 118, 4, 118, -5, 115, 4, 123, -4, 123),
      ...place(scenery.house(CLAY, 26), -7, 118, 7, 123, 7, 192),
      ...place(scenery.house(WHEAT, 26), 7, 117, -7, 123),
      ...place(scenery.windmill, -4.5, 156.5),
      ...place(scenery.haystack, 3.5, 193.5, 4.5, 194.5, -6.5, 158.5, -5.5, 159.5, 3.5, 115.5),
      ...place(scenery.parkedBomber(GRASS, 0.6), 5, 58),
      ...place(scenery.tent(GRASS), -4, 25, -6, 28, 6, 25, 6, 30),
      ...place(scenery.crates(EARTH), -4, 28, -7, 25),
      ...place(scenery.sandbags(EARTH), -4, 3.5, 4, 3.5, -4, 19.5, 5, 19.5, -6, 20.5),
      ...across(scenery.rampart(STONE), 0.5),
      ...place(scenery.gate(STONE), 0, 0.5),
    ],
    obstacles: both(rivers, not(anyOf(deck(144), deck(72)))),
  };
}

function desert(): Terrain {
  const pools = anyOf(blob(-12, 167, 10.6, 4.6), blob(12, 84, 8.8, 3.2));
  const shore = anyOf(blob(-12, 167, 13.4, 7), blob(12, 84, 11.2, 5.6));
  const mesas = anyOf(
    flanks(118, 156, 3.8),
    flanks(176, 240, 6),
    both(flanks(54, 118, 8.4), not(region(0, 77, 12, 91))),
    blob(12, 166, 7, 4),
  );
  const peaks = clearOf(anyOf(flanks(120, 154, 5.8), flanks(178, 240, 8)), not(mesas));
  const roads = anyOf(region(-1, 0, 1, 78), region(-3, 30, 3, 56), region(-7, 36, 7, 38), region(-5, 0, 5, 14));
  const temple = anyOf(region(-3, 98, 3, 108), region(-1, 94, 1, 113));
  const pans = clearOf(
    anyOf(blob(1, 186, 4, 7), blob(0, 136, 3.2, 9), blob(-4, 84, 3, 5), blob(0, 210, 4, 6)),
    mesas,
    shore,
  );
  const yards = anyOf(
    region(-7, 28, 7, 80),
    region(-8, 96, 8, 110),
    blob(2, 174, 3),
    blob(-3, 90, 3),
    region(-12, 0, 12, 3),
  );
  const dunes = clearOf(patches(3, 0.42, 4), mesas, shore, roads, temple, pans, yards);
  const open = (area: Area) => clearOf(area, mesas, shore, roads, temple, pans, yards, dunes);
  return {
    surfaces: [
      [drifts(SAND, 3), everywhere],
      [drifts(SAND, 4), dunes],
      [dryLake, pans],
      [grass(4), shore],
      [water(SAND), pools],
      [slabs(SAND, 3), temple],
      [asphalt, roads],
      [drifts(SAND, 4), anyOf(blob(-1, 79, 3.5, 2.4), blob(2, 77, 1.6))],
      [cliff(CLAY, CLAY, 3), mesas],
      [cliff(CLAY, CLAY, 4), peaks],
    ],
    marks: [
      ...scatter(
        dash,
        (column, row) => column === 0 && row > 14 && row < 76 && row % 2 === 0 && (row < 30 || row > 56),
        0,
      ),
      ...place(chevron, 0, 33, 0, 42, 0, 45, 0, 48, 0, 51, 0, 54),
      ...place(helipad, 0, 8),
      ...place(scenery.skeleton, 2.5, 174.5, -2.5, 90.5),
      ...place(scenery.crater(SAND, 3), 3, 72, -4, 70, -3, 60, 4, 24),
    ],
    landmarks: [
      ...scatter(scenery.cactus, open(sprinkle(0.09, 1)), 0.5),
      ...scatter(scenery.rocks(CLAY), open(sprinkle(0.07, 2)), 0.5),
      ...scatter(scenery.rocks(CLAY), both(clearOf(peaks, not(peaks)), sprinkle(0.15, 3)), 0.5),
      ...place(scenery.palm, -8, 173, -2, 171, -4, 162, -7, 161, -5, 172, 0, 165, 3, 82, 4, 88, 8, 80),
      ...place(scenery.pyramid, -6, 100, 6, 106),
      ...place(scenery.column, ...[99.5, 101.5, 103.5, 105.5].flatMap((row) => [-2.5, row, 2.5, row])),
      ...place(scenery.silo(STONE), -4, 64, -6, 64, -4, 66, -6, 66, 4, 62, 6, 62),
      ...place(scenery.hangar(STONE), -5.5, 33.5, 5.5, 33.5),
      ...place(scenery.parkedBomber(STONE, 0.25), -6, 44, -6, 50),
      ...place(scenery.tent(CLAY), 6, 44, 6, 47, 5, 68),
      ...place(scenery.crates(EARTH), 6, 51, 4, 65),
      ...across(scenery.rampart(CLAY), 0.5),
      ...place(scenery.gate(CLAY), 0, 0.5),
    ],
    obstacles: anyOf(pools, mesas),
  };
}

function glacier(): Terrain {
  const lakes = anyOf(blob(2, 160, 6.5, 7), blob(-2, 151, 5.5, 6), blob(-4, 200, 3, 4));
  const channel = river(72);
  const base = anyOf(region(-6, 0, 6, 22), region(-3, 0, 3, 64), region(-8, 30, 8, 42), region(-7, 50, 7, 58));
  const cutting = region(-12, 129, 12, 134);
  const crags = flanks(82, 122, 4);
  const peaks = flanks(85, 119, 7);
  const track: Area = (column, row) => row > 64 && winding(column, row);
  const yards = anyOf(region(-12, 0, 12, 3), blob(6, 184, 2.5), blob(-6, 138, 2.5));
  const taken = [lakes, channel, base, cutting, crags, track, yards];
  const woods = clearOf(anyOf(flanks(168, 240, 4.8), flanks(-9, 240, 7.4)), ...taken);
  const banks = clearOf(patches(3, 0.42, 9), woods, ...taken);
  const open = (area: Area) => clearOf(area, woods, banks, ...taken);
  return {
    surfaces: [
      [drifts(SNOW, 3), everywhere],
      [drifts(SNOW, 4), banks],
      [dirt(SNOW, 2), track],
      [ice, lakes],
      [water(SNOW), channel],
      [slabs(STONE, 3), base],
      [cliff(STONE, SNOW, 4), crags],
      [cliff(STONE, SNOW, 4), peaks],
    ],
    marks: [
      ...across(scenery.railway, 132),
      ...place(helipad, 0, 36),
      ...place(emblem, 0, 8),
      ...scatter(stripes, anyOf(region(-6, 2, 5, 2), region(-6, 13, 5, 13), region(-3, 22, 2, 22)), 0.5),
      ...place(chevron, 0, 62, 0, 60, 0, 47, 0, 45, 0, 27, 0, 25),
      ...place(scenery.crater(SNOW, 3), -4, 79, 4, 66, 4, 126, -3, 175),
    ],
    landmarks: [
      ...scatter(scenery.pine(1), both(woods, sprinkle(0.78, 5))),
      ...scatter(scenery.pine(0.55), both(clearOf(crags, not(crags), peaks), sprinkle(0.3, 3)), 0.5),
      ...scatter(scenery.pine(0.55), open(sprinkle(0.08, 1)), 0.5),
      ...scatter(scenery.rocks(ICE), open(sprinkle(0.06, 2)), 0.5),
      ...place(scenery.bridge(STONE, 112), 0, 72),
      ...place(scenery.wagon(CLAY), -4.5, 132, -7.5, 132, -10.5, 132, 6.5, 132),
      ...place(scenery.house(SNOW, 26), 7, 184, -7, 138),
      ...place(scenery.hangar(SNOW), -5.5, 33.5, 5.5, 33.5, -5.5, 38.5),
      ...place(scenery.silo(SNOW), -4, 52, -6, 52, -6, 56, 6, 40),
      ...place(scenery.radar, 5, 52, -5, 18, 5, 18),
      ...place(scenery.crates(EARTH), 5, 56, 4, 39),
      ...across(scenery.rampart(STONE), 0.5),
      ...place(scenery.gate(STONE), 0, 0.5),
    ],
    // The lakes are frozen, and bear a tank.
    obstacles: anyOf(both(channel, not(deck(72))), crags),
  };
}

/** `shadow` is the colour that vehicles cast on it. */
export const LANDS = [
  { terrain: valley, shadow: STONE[0] },
  { terrain: desert, shadow: EARTH[1] },
  { terrain: glacier, shadow: SNOW[0] },
];
