import { FACE_LIGHT, type FacePaint, Model, type Place } from '../paint/model.ts';
import { hash, noise, wrap } from '../paint/noise.ts';
import {
  EARTH,
  GOLD,
  INK,
  JADE,
  LEAF,
  PAPER,
  type Ramp,
  RED,
  SHADOW,
  SLATE,
  STONE,
  STRAW,
  tone,
  VIOLET,
} from '../paint/palette.ts';
import { type Picture, path } from '../paint/picture.ts';
import { type Prop, prop } from './prop.ts';

export const plain =
  (colors: Ramp, level = 3): FacePaint =>
  (face) =>
    tone(colors, level + FACE_LIGHT[face]);

export const masonry =
  (colors: Ramp, level = 3, long = 10, high = 5): FacePaint =>
  (face, along, up) => {
    const row = Math.floor(up / high);
    const across = along + (row % 2) * (long / 2);
    const isJoint = wrap(across, long) < 1 || wrap(up, high) < 1;
    return tone(
      colors,
      level + FACE_LIGHT[face] - (isJoint ? 1 : hash(Math.floor(across / long), row) > 0.8 ? 0.6 : 0),
    );
  };

/** Green glazed tiles. */
export const GLAZE = [LEAF[0], ...JADE.slice(0, 5)];

interface Roof {
  colors: Ramp;
  /** From the middle to the eaves, along each axis. */
  reach: readonly [number, number];
  eaves: number;
  rise: number;
  isThatch?: boolean;
}

/** A hipped roof. A tiled one sags between ridge and eaves, and turns up at its corners. */
export function roof(model: Model, { colors, reach: [long, wide], eaves, rise, isThatch }: Roof): Model {
  const slope = Math.min(long * 0.62, wide);
  const heightAt = (u: number, v: number): number => {
    const climb = Math.min((long - Math.abs(u)) / slope, (wide - Math.abs(v)) / wide);
    // The far corner would show above the ridge as a spike.
    const curl = isThatch || (u < 0 && v < 0) ? 0 : Math.abs((u / long) * (v / wide)) ** 4 * Math.min(8, wide / 2.5);
    return eaves + rise * climb ** (isThatch ? 0.85 : 1.35) + curl;
  };
  model.sweep(long * 2, wide * 2, (a, b) => {
    const [u, v] = [a - long, b - wide];
    const [fromEnd, fromSide] = [(long - Math.abs(u)) / slope, (wide - Math.abs(v)) / wide];
    const isEnd = fromEnd < fromSide;
    const [along, climb] = isEnd ? [v, fromEnd] : [u, fromSide];
    const light = isEnd ? (u > 0 ? 2 : 4) : v > 0 ? 3 : 2;
    const z = heightAt(u, v);
    const rib = wrap(along, 5);
    const texture = isThatch
      ? noise(along / 1.3, climb * 5, 2) * 1.6 -
        0.6 -
        (wrap(climb * 3.2 + noise(along / 2, 0) * 0.25, 1) > 0.82 ? 1 : 0)
      : (rib < 1.3 ? -1 : rib < 2.6 ? 1 : 0) - (rib >= 2.6 && wrap(climb * wide, 5) < 1.2 ? 1 : 0);
    model.plot([u, v, z], tone(colors, light + texture));
    if (climb < 0.03)
      for (const drop of [0.5, 1, 2]) model.plot([u, v, z - drop], tone(colors, drop < 2 && rib > 1.3 ? light + 1 : 0));
    const isRidge = Math.abs(fromEnd - fromSide) < 0.035 || (!isEnd && Math.abs(v) < 1.2);
    if (isRidge && !isThatch) for (const lift of [0, 1, 2]) model.plot([u, v, z + lift], colors[lift < 2 ? 1 : 5]);
  });
  if (isThatch) return model.box([0, 0, eaves + rise - 2], [(long - slope) * 2 + 4, 4, 3], plain(EARTH, 2));
  for (const end of [-1, 1]) model.box([end * (long - slope), 0, eaves + rise], [2, 2, 6], plain(GOLD));
  return model;
}

const WALL_HEIGHT = 34;
const PLINTH = 4;

/** A wall of three bays between posts, with a door in the middle one at the front. */
function timbered(width: number, posts: Ramp, plaster: Ramp): FacePaint {
  return (face, along, up) => {
    const light = FACE_LIGHT[face] - (up > WALL_HEIGHT - 13 ? 1 : 0);
    const bay = (width - 3) / 3;
    const [index, x] = [Math.floor(along / bay), wrap(along, bay) - 3];
    const fromMiddle = Math.abs(x - (bay - 3) / 2);
    if (x < 0) return tone(posts, (x < -2 ? 3 : 2) + light);
    if (up > 24) return tone(posts, 2 + light);
    if (face === 'left' && index === 1) {
      if (up > 22 || fromMiddle < 0.5) return INK;
      return Math.abs(fromMiddle - 2) < 0.8 && Math.abs(up - 11) < 1 ? GOLD[4] : tone(posts, wrap(x, 3) < 1 ? 1 : 2);
    }
    if (up < 6) return masonry(STONE, 3, 6, 3)(face, along, up);
    if (fromMiddle < bay / 2 - 3.5 && up > 9 && up < 20 && (face === 'left' || index === 1)) {
      return wrap(x, 3) < 1 || wrap(up - 9, 3.4) < 1 ? EARTH[1] : tone(GOLD, 4 + light);
    }
    return tone(plaster, 4 + light - (noise(along / 3, up / 3) > 0.82 ? 1 : 0));
  };
}

export function lantern(picture: Picture, x: number, y: number): Picture {
  return picture.part((part) => {
    part
      .ball(x, y, 3.5, 4, RED, 3.4)
      .rect(x - 2, y - 5, 4, 1, GOLD[3])
      .rect(x - 2, y + 4, 4, 1, GOLD[3]);
    part.rect(x - 1, y + 5, 1, 3, GOLD[4]).rect(x - 1, y - 2, 1, 3, GOLD[5]);
  });
}

function shaded(picture: Picture, half: number): Picture {
  const ground = picture.blank().polygon(path(-half * 2, 0, 0, -half, half * 2 + 8, 0, 6, half + 3), SHADOW);
  return ground.draw(picture);
}

function house(tiles: number, colors: Ramp, posts: Ramp, isThatch = false): Prop {
  const half = tiles * 8;
  const model = new Model().box([0, 0, 0], [half * 2, half * 2, PLINTH], masonry(STONE, 3, 8, 4));
  const width = half * 2 - 6;
  model.box(
    [0, 0, PLINTH],
    [width, width, WALL_HEIGHT],
    timbered(width, posts, isThatch ? [EARTH[0], ...EARTH] : PAPER),
  );
  model.box([0, half + 1, 0], [16, 4, 2], plain(STONE));
  roof(model, { colors, reach: [half + 5, half + 4], eaves: WALL_HEIGHT + PLINTH, rise: half + 4, isThatch });
  const picture = model.finish();
  for (const u of isThatch ? [] : [-half + 4, half - 3]) lantern(picture, u - half - 3, (u + half + 3) / 2 - 28);
  return prop(tiles, shaded(picture, half));
}

function pavilion(): Prop {
  const model = new Model().box([0, 0, 0], [32, 32, 5], masonry(STONE, 3, 8, 5));
  model.box([0, 0, 5], [10, 10, 8], plain(STONE)).box([0, 0, 13], [13, 13, 2], plain(GOLD));
  for (const [u, v] of path(-13, -13, 13, -13, -13, 13, 13, 13)) model.box([u, v, 5], [3, 3, 40], plain(RED));
  return prop(2, shaded(roof(model, { colors: GLAZE, reach: [20, 20], eaves: 46, rise: 18 }).finish(), 16));
}

function well(): Prop {
  const model = new Model().box([0, 0, 0], [16, 16, 9], (face, a, b) =>
    face === 'top' && Math.max(Math.abs(a - 8), Math.abs(b - 8)) < 5
      ? VIOLET[a + b < 12 ? 2 : 0]
      : masonry(STONE, 3, 6, 3)(face, a, b),
  );
  for (const u of [-7, 7]) model.box([u, 0, 9], [2, 2, 20], plain(EARTH));
  model.box([0, 0, 19], [14, 2, 2], plain(STRAW));
  return prop(1, shaded(roof(model, { colors: SLATE, reach: [12, 8], eaves: 29, rise: 7 }).finish(), 8));
}

function stall(): Prop {
  const model = new Model().box([0, 8, 0], [30, 12, 10], masonry(EARTH, 3, 30, 3));
  for (const [u, v] of path(-14, -12, 14, -12, -14, 13, 14, 13))
    model.box([u, v, 0], [2, 2, v < 0 ? 36 : 30], plain(EARTH));
  for (const [index, colors] of [RED, JADE, GOLD, PAPER].entries())
    model.box([index * 7 - 10, 9, 10], [4, 5, 4], plain(colors));
  model.sweep(34, 34, (a, b) => {
    const cloth = wrap(a, 9) < 4.5 ? PAPER.slice(1) : RED;
    const place: Place = b < 30 ? [a - 17, b - 15, 38 - b / 4 - Math.sin(b / 9.5) * 2] : [a - 17, 15, 60.5 - b];
    if (b < 32 || wrap(a, 4.5) > 1.2) model.plot(place, cloth[b < 30 ? 3 : 2]);
  });
  return prop(2, shaded(model.finish(), 15));
}

function tent(): Prop {
  const model = new Model();
  model.sweep(30, 30, (a, b) => {
    const z = 30 * (1 - Math.abs(a - 15) / 15);
    const sag = Math.sin((b / 30) * Math.PI) * (z / 10);
    const isPatch = Math.abs(a - 23) < 2 && Math.abs(b - 15.5) < 2.5;
    const fold = noise(a / 9, b / 1.6, 4) > 0.66 || z < 3 ? 1 : 0;
    model.plot(
      [a - 15, b - 15, z - sag],
      tone(isPatch ? EARTH : wrap(b, 10) < 2 ? RED : PAPER, (a < 15 ? 4 : 3) - fold),
    );
    if (b < z)
      model.plot([a - 15, 15, b], Math.abs(a - 15) < (22 - b) / 3.4 ? INK : PAPER[wrap(a + b / 2, 5) < 1 ? 3 : 4]);
  });
  return prop(2, shaded(model.box([0, 15, 28], [1, 1, 8], plain(EARTH)).finish(), 15));
}

/** @param size The wall's length along each axis. */
function gardenWall([long, wide]: readonly [number, number]): Prop {
  const model = new Model().box([0, 0, 0], [long, wide, 17], (face, a, b) =>
    b < 5 ? masonry(STONE, 3, 8, 2.5)(face, a, b) : tone(PAPER, 4 + FACE_LIGHT[face] - (b > 13 ? 1 : 0)),
  );
  const capping: FacePaint = (face, a, b) =>
    tone(SLATE, 3 + FACE_LIGHT[face] - (wrap(face === 'top' && wide > long ? b : a, 4) < 1.3 ? 2 : 0));
  model.box([0, 0, 17], [Math.max(long, 9), Math.max(wide, 9), 2], capping);
  return prop(1, model.box([0, 0, 19], [long > wide ? 16 : 2, long > wide ? 2 : 16, 2], plain(SLATE)).picture);
}

function hallWall(hasBanner: boolean): Prop {
  const model = new Model().box([0, 0, 0], [16, 16, 48], (face, a, b) => {
    if (face === 'top') return VIOLET[Math.max(a, b) > 14.5 ? 3 : 0];
    const light = FACE_LIGHT[face];
    if (b > 41) return b > 46 || b < 42.5 ? tone(GOLD, 2 + light) : tone(wrap(a, 8) < 4 ? JADE : RED, 2 + light);
    if (hasBanner && a > 2 && a < 14 && b > 10 + Math.abs(a - 8)) {
      const isEmblem = Math.abs(Math.hypot(a - 8, b - 29) - 3) < 0.9 || a < 3 || a > 13;
      return isEmblem ? tone(GOLD, 3 + light) : tone(RED, 2 + light);
    }
    return masonry(STONE, b < 6 ? 3 : 2, 8, 6)(face, a, b);
  });
  return prop(1, model.picture);
}

export const BUILDINGS: Record<string, () => Prop> = {
  manor: () => house(4, GLAZE, RED),
  house: () => house(3, SLATE, EARTH),
  hut: () => house(3, STRAW, EARTH, true),
  pavilion,
  well,
  stall,
  tent,
  'wall-u': () => gardenWall([16, 5]),
  'wall-v': () => gardenWall([5, 16]),
  'hall-wall': () => hallWall(false),
  'hall-banner': () => hallWall(true),
  parapet: () => prop(1, new Model().box([0, 0, 0], [16, 16, 10], masonry(STONE, 2, 8, 5)).picture),
};
