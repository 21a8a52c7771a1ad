import { translucent } from '../../../studio/bitmap.ts';
import { Model } from '../paint/model.ts';
import { times, wrap } from '../paint/noise.ts';
import { EARTH, GOLD, INK, JADE, PAPER, type Ramp, RED, STONE, tone, VIOLET } from '../paint/palette.ts';
import { type Picture, path } from '../paint/picture.ts';
import { GLAZE, lantern, masonry, plain, roof } from './buildings.ts';
import { canvas, type Prop, prop } from './prop.ts';

const FLICKERS = 3;

function flame(picture: Picture, y: number, beat: number, size = 5): Picture {
  const sway = [-2, 2, 0][beat];
  for (const [inset, color] of path(0, RED[3], 1.3, GOLD[3], 2.6, GOLD[5])) {
    picture.stroke(path(0, y, sway / 2, y - size, -sway, y - size * 3 + inset * 3 + beat), size - inset, 0.4, color);
  }
  return picture.set(sway * 2, y - size * 3 - beat * 2, GOLD[4]);
}

const firelight = (picture: Picture): Picture =>
  canvas().oval(0, 0, 24, 11, translucent(0xffb868, 0x20)).oval(0, 0, 15, 7, translucent(0xffb868, 0x40)).draw(picture);

function brazier(): Picture {
  return canvas()
    .part((legs) => {
      for (const x of [-6, 0, 6]) legs.limb(path(x * 0.7, -8, x, x ? -1 : 1), 1.8, 1.2, GOLD, 2);
    })
    .part((bowl) => {
      bowl.ball(0, -11, 9, 6, GOLD, 2).rect(-11, -19, 2, 6, GOLD[3]).rect(9, -19, 2, 6, GOLD[2]);
      bowl
        .oval(0, -15, 9, 3.5, GOLD[3])
        .oval(0, -15, 7, 2.3, VIOLET[1])
        .rect(-6, -10, 12, 1, (x) => (x % 3 ? JADE[2] : GOLD[1]));
    });
}

function campfire(beat: number): Picture {
  const picture = canvas();
  for (const [x, y] of path(-4, -3, 4, -3, -9, -1, 9, -1, -6, 2, 6, 2, 0, 3))
    picture.part((part) => part.ball(x, y, 3, 2, STONE, 3));
  return firelight(flame(picture, -4, beat));
}

function chest(isOpen: boolean): Picture {
  const banded = (face: 'top' | 'left' | 'right', a: number, b: number): number =>
    plain(face !== 'right' && wrap(a - 1, 10) < 2 ? GOLD : RED, b < 1 ? 2 : 3)(face, a, b);
  const model = new Model().box([0, 0, 0], [14, 9, 6], (face, a, b) =>
    face === 'top' && a > 1 && a < 13 && b > 1 && b < 8 ? INK : banded(face, a, b),
  );
  if (isOpen) model.box([0, -5, 6], [14, 2, 9], banded);
  else
    model
      .box([0, 0, 6], [15, 10, 4], (face, a, b) => (face !== 'top' && b < 1 ? RED[0] : banded(face, a, b)))
      .box([0, 5, 4], [3, 1, 4], plain(GOLD, 4));
  return model.finish().shadow(13, 6, 1, 1);
}

function stoneLantern(): Picture {
  const model = new Model().box([0, 0, 0], [8, 8, 3], plain(STONE)).box([0, 0, 3], [4, 4, 9], plain(STONE));
  model.box([0, 0, 12], [8, 8, 2], plain(STONE));
  model.box([0, 0, 14], [6, 6, 8], (face, a, b) =>
    a > 1 && a < 5 && b > 1 ? GOLD[face === 'left' ? 5 : 4] : plain(STONE)(face, a, b),
  );
  for (const step of [0, 1, 2, 3])
    model.box([0, 0, 23 + step * 1.6], [10 - step * 2.8, 10 - step * 2.8, 1.6], plain(STONE));
  return model.finish().shadow(10, 4, 1, 1);
}

function pillar(): Picture {
  const shaft = (colors: Ramp) => (x: number) => tone(colors, [2, 3, 4, 3, 3, 2, 2, 2, 1, 1][x + 5]);
  return canvas()
    .part((base) =>
      base
        .oval(0, 0, 9, 4.5, STONE[2])
        .rect(-9, -4, 18, 4, (x) => STONE[x < 2 ? 3 : 2])
        .oval(0, -4, 9, 4.5, STONE[4]),
    )
    .part((column) => {
      column.rect(-5, -54, 10, 51, shaft(RED));
      for (const y of [-7, -44, -52]) column.rect(-5, y, 10, 3, shaft(GOLD));
      column
        .rect(-5, -49, 10, 5, shaft(JADE))
        .rect(-7, -57, 14, 4, (x) => GOLD[x < 2 ? 3 : 2])
        .oval(0, -57, 7, 3, GOLD[4]);
    })
    .shadow(13, 5, 3, 1);
}

function altar(hasJade: boolean): Picture {
  const model = new Model().box([0, 0, 0], [16, 16, 4], masonry(STONE)).box([0, 0, 4], [10, 10, 8], plain(STONE));
  const picture = model.box([0, 0, 12], [14, 14, 3], plain(GOLD)).finish();
  if (!hasJade) return picture;
  return picture.oval(0, -26, 12, 12, translucent(0x6ee0ac, 0x50)).part((jade) => {
    jade.limb(path(1, -31, -3, -30, -5, -25, -3, -20, 2, -19, 5, -23), 3, 1.4, JADE, 4).set(1, -32, PAPER[5]);
  });
}

/** A row of posts along the map's first axis, or its second. */
function fence(isAlongU: boolean, colors: Ramp, height: number): Picture {
  const model = new Model();
  const oriented = (along: number, across: number, z: number) =>
    isAlongU ? ([along, across, z] as const) : ([across, along, z] as const);
  for (const along of [-4, 4]) {
    model
      .box(oriented(along, 0, 0), [2, 2, height], plain(colors))
      .box(oriented(along, 0, height), [1, 1, 2], plain(colors, 4));
  }
  for (const z of [height * 0.3, height * 0.7]) model.box(oriented(0, 1, z), oriented(16, 1, 1.5), plain(colors, 2));
  return model.finish();
}

function jars(): Picture {
  const picture = canvas();
  for (const [x, y, size] of [
    [-4, -2, 7],
    [6, 2, 5],
  ]) {
    picture.part((jar) => {
      jar.ball(x, y - size, size, size + 1, EARTH, 2.2).ball(x, y - size * 2 - 1, size * 0.6, 2.2, RED, 3);
      jar.stamp(x - 2, y - size - 2, '..r.. .rrr. rryrr .rrr. ..r..', { r: RED[3], y: GOLD[4] });
    });
  }
  return picture.shadow(13, 5, 2, 0);
}

function anvil(): Picture {
  const model = new Model().box([0, 0, 0], [10, 10, 6], plain(EARTH)).box([0, 0, 6], [6, 4, 4], plain(STONE, 2));
  return model
    .box([0, 0, 10], [15, 6, 3], plain(STONE))
    .box([1, 0, 13], [8, 2, 1], plain(RED, 4))
    .finish()
    .shadow(13, 5, 1, 1);
}

function lampPost(): Picture {
  const post = canvas().part((part) =>
    part.limb(path(0, 0, 0, -38), 1.6, 1.4, EARTH, 3).rect(-2, -36, 12, 2, EARTH[2]),
  );
  return lantern(post, 8, -28).shadow(6, 2.5);
}

function shrine(): Picture {
  const model = new Model().box([0, 0, 0], [14, 14, 6], masonry(STONE, 3, 7, 3));
  model.box([0, 0, 6], [10, 10, 14], (face, a, b) =>
    face === 'left' && a > 2 && a < 8 && b < 9 ? JADE[4] : plain(RED)(face, a, b),
  );
  return roof(model, { colors: GLAZE, reach: [10, 9], eaves: 22, rise: 8 })
    .finish()
    .shadow(16, 7, 2, 1);
}

export const FURNITURE: Record<string, () => Prop> = {
  brazier: () => prop(1, brazier().shadow(11, 4)),
  'brazier-lit': () => prop(1, ...times(FLICKERS, (beat) => firelight(flame(brazier(), -19, beat)))),
  campfire: () => prop(1, ...times(FLICKERS, campfire)),
  chest: () => prop(1, chest(false)),
  'chest-open': () => prop(1, chest(true)),
  'stone-lantern': () => prop(1, stoneLantern()),
  pillar: () => prop(1, pillar()),
  altar: () => prop(1, altar(false)),
  'altar-jade': () => prop(1, altar(true)),
  'fence-u': () => prop(1, fence(true, EARTH.slice(1), 11)),
  'rail-v': () => prop(1, fence(false, RED, 13)),
  'fence-v': () => prop(1, fence(false, EARTH.slice(1), 11)),
  'stakes-u': () => prop(1, fence(true, EARTH, 22)),
  'bars-u': () => prop(1, fence(true, GOLD, 34)),
  jars: () => prop(1, jars()),
  anvil: () => prop(1, anvil()),
  'lamp-post': () => prop(1, lampPost()),
  shrine: () => prop(1, shrine()),
};
