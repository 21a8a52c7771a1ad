import { CLEAR, translucent } from '../../../studio/bitmap.ts';
import { dice, noise, times } from '../paint/noise.ts';
import { GRASS, INK, JADE, type Ramp, STONE, shift, tone, VIOLET } from '../paint/palette.ts';
import { type Picture, type Point, path, polar } from '../paint/picture.ts';
import { canvas, type Prop, prop } from './prop.ts';

/** A block of stone: an uneven top, and a facet for each of its near edges. */
function crag(picture: Picture, [x, y]: Point, radius: number, height: number, colors: Ramp, seed: number): Picture {
  const roll = dice(seed);
  const rim = times(7, (corner) => polar([0, 0], corner * 51.4 + roll(-14, 14), radius * roll(0.88, 1.08)));
  const foot = rim.map(([dx, dy]): Point => [x + dx, y + dy / 2]);
  const top = rim.map(([dx, dy]): Point => [x + dx * 0.74, y + dy * 0.42 - height + roll(-1.5, 1.5)]);
  return picture.part((rock) => {
    for (const corner of [4, 5, 6, 3, 0, 2, 1]) {
      const next = (corner + 1) % 7;
      const level = 1.9 - ((rim[corner][0] + rim[next][0]) / radius) * 0.62;
      rock.polygon([foot[corner], foot[next], top[next], top[corner]], (px, py) => {
        const isCracked = Math.abs(noise(px / 9, py / 4 + corner * 3, seed) - 0.5) < 0.045;
        return tone(colors, level - (isCracked || py > y + radius / 4 ? 1 : 0));
      });
    }
    rock.polygon(top, (px, py) => tone(colors, noise(px / 4, py / 2, seed) > 0.68 ? 3 : 4));
    rock.line(top.slice(1, 4), colors[5]);
  });
}

function boulder(colors: Ramp, moss?: number): Prop {
  const picture = crag(crag(canvas(), [-1, -1], 13, 13, colors, 2), [9, 3], 6, 5, colors, 5);
  const mossy = picture.recolored((color, x, y) => (moss && y < -12 && color === colors[3] && x < 4 ? moss : color));
  return prop(1, mossy.shadow(17, 6, 2, 1));
}

function cliff(colors: Ramp, height: number, seed: number): Prop {
  const picture = crag(canvas(), [-3, -3], 18, height, colors, seed);
  crag(picture, [9, 1], 11, height * 0.62, colors, seed + 1);
  return prop(1, crag(picture, [-9, 4], 8, height * 0.3, colors, seed + 2));
}

function crystals(): Picture {
  const picture = canvas();
  for (const [x, y, tilt, height] of [
    [0, -2, 1, 28],
    [-7, 0, -5, 16],
    [7, 1, 5, 19],
    [-1, 3, -1, 9],
  ]) {
    const [tip, neck] = [y - height, y - height + 6];
    picture.part((part) => {
      part.polygon(path(x - 4, y - 1, x + tilt - 3, neck, x + tilt, tip, x + tilt, neck, x, y + 1), JADE[4]);
      part.polygon(path(x + 4, y - 1, x + tilt + 4, neck, x + tilt, tip, x + tilt, neck, x, y + 1), JADE[2]);
      part.line(path(x + tilt - 0.4, tip + 1, x + tilt - 0.4, neck, x - 0.4, y - 1), JADE[5]);
    });
  }
  return picture;
}

function stalagmite(): Prop {
  const picture = canvas();
  for (const [x, y, radius, height] of [
    [-1, -4, 7, 28],
    [7, -2, 4.5, 14],
    [-7, -1, 4, 9],
  ]) {
    picture.part((part) => part.limb(path(x, y, x + 1, y - height / 2, x, y - height), radius, 0.8, STONE, 3));
  }
  return prop(
    1,
    picture.recolored((color, x, y) => (noise(x / 6, y / 1.5) > 0.75 ? shift(color, -1) : color)).shadow(14, 5),
  );
}

function caveMouth(): Prop {
  const picture = canvas();
  crag(picture, [0, -14], 40, 52, STONE, 21);
  picture.oval(0, -8, 19, 32, (dx, dy) => (dy > 0.35 ? CLEAR : Math.hypot(dx, dy) > 0.8 ? VIOLET[1] : INK));
  crag(crag(picture, [-31, 0], 16, 36, STONE, 22), [31, 0], 16, 32, STONE, 23);
  return prop(0, picture);
}

function runeStone(): Prop {
  const picture = crag(canvas(), [0, 0], 19, 34, STONE, 31);
  const rune = '..jJj.. .j.J.j. JJJJJJJ ...J... .JJJJJ. ...J.j. JJJJJJJ .j...j. ..jjj..';
  return prop(2, picture.stamp(-6, -19, rune, { J: JADE[4], j: JADE[3] }));
}

export const ROCKS: Record<string, () => Prop> = {
  boulder: () => boulder(STONE, GRASS[3]),
  'cave-boulder': () => boulder(STONE),
  cliff: () => cliff(STONE, 30, 11),
  'cave-wall': () => cliff(VIOLET, 40, 3),
  'cave-wall-2': () => cliff(VIOLET, 32, 14),
  'cave-rubble': () => prop(1, crag(crag(canvas(), [5, -2], 14, 19, VIOLET, 17), [-8, 2], 12, 8, VIOLET, 6)),
  'cave-ledge': () => cliff(VIOLET, 15, 8),
  pebbles: () => prop(0, crag(crag(canvas(), [-3, -1], 4, 3, STONE, 1), [4, 1], 3, 2, STONE, 2)),
  stalagmite,
  crystal: () =>
    prop(
      1,
      canvas()
        .oval(0, 0, 26, 12, translucent(0x6ee0ac, 0x20))
        .oval(0, 0, 17, 8, translucent(0x6ee0ac, 0x40))
        .draw(crystals()),
    ),
  'cave-mouth': caveMouth,
  'rune-stone': runeStone,
};
