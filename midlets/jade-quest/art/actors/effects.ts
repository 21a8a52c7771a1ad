import { CLEAR } from '../../../studio/bitmap.ts';
import { times } from '../paint/noise.ts';
import { GOLD, JADE, PAPER, RED, STONE, WHITE } from '../paint/palette.ts';
import { type Picture, path, polar } from '../paint/picture.ts';
import { trail } from './figure.ts';
import { box, frame, type Sheet, sprite } from './sheet.ts';

function spark(age: number): Picture {
  const picture = sprite();
  for (const angle of [20, 110, 200, 290, 65, 245]) {
    const reach = (angle % 90 === 20 ? 7 : 4) + age * 2;
    picture.stroke(
      [polar([0, -12], angle, age * 3), polar([0, -12], angle, reach)],
      1.8 - age * 0.5,
      0.5,
      age ? GOLD[6 - age] : WHITE,
    );
  }
  return picture;
}

function puff(age: number): Picture {
  const picture = sprite();
  for (const angle of [270, 200, 340, 130, 50]) {
    const size = [4, 4.5, 3, 1.6][age];
    picture.ball(...polar([0, -8 - age], angle, 3 + age * 2), size, size, PAPER, 4.2);
  }
  return picture;
}

function glitter(age: number): Picture {
  const picture = sprite();
  for (const [index, [x, y]] of path(-9, -4, 8, -8, -3, -12, 5, 0, -7, -17).entries()) {
    const star = (index + age) % 2 ? '..y.. ..y.. yywyy ..y.. ..y..' : '..... ..y.. .ywy. ..y..';
    picture.stamp(x - 2, y - age * 5, star, { y: GOLD[4], w: WHITE });
  }
  return picture;
}

function ring(radii: readonly [number, number], y: number, turn: number): Picture {
  const picture = trail(sprite(), [0, y], radii, turn, turn + 170, JADE);
  return trail(picture, [0, y], radii, turn + 180, turn + 350, JADE);
}

function wave(beat: number): Picture {
  const picture = sprite().oval(0, -11, 9, 8, JADE[2]).oval(0, -11, 7, 6, JADE[3]).oval(0, -11, 4.5, 4, JADE[4]);
  return picture
    .oval(0, -11, 2.5, 2, WHITE)
    .draw(ring([14, 12], -11, beat * 60))
    .shadow(9, 3);
}

function fireball(beat: number): Picture {
  const picture = sprite()
    .oval(0, -10, 5 + beat, 5 + beat, RED[3])
    .oval(0, -10, 4, 4, RED[5]);
  return picture.oval(0, -10, 2.5 - beat / 2, 2.5 - beat / 2, WHITE).shadow(4, 1.5);
}

export function effects(): Sheet {
  const [blade, flame] = [box(-12, -20, 24, 24), box(-4, -10, 8, 10)];
  return {
    tags: {
      spark: times(3, (age) => frame(spark(age), 50)),
      puff: times(4, (age) => frame(puff(age), 100)),
      glitter: times(4, (age) => frame(glitter(age), 150)),
      whirl: times(4, (beat) => frame(ring([37, 22], -8, (beat % 2) * 90), 100)),
      wave: times(3, (beat) => frame(wave(beat), 50, blade)),
      fireball: times(2, (beat) => frame(fireball(beat), 100, flame)),
    },
  };
}

/** The Ox King's stone spikes, which mark the floor before they rise. */
export function spikes(): Sheet {
  const warning = (color: number): Picture =>
    sprite().oval(0, 0, 17, 9, (dx, dy) =>
      Math.hypot(dx, dy) > 0.82 || Math.abs(dx) < 0.06 || Math.abs(dy) < 0.1 ? color : CLEAR,
    );
  const risen = (part: number): Picture => {
    const picture = sprite();
    for (const [x, y, height] of [
      [0, -3, 34],
      [-9, 0, 20],
      [9, 1, 23],
      [0, 5, 12],
    ]) {
      picture.part((spike) =>
        spike.polygon(path(x - 6, y, x * 1.3, y - height * part, x + 6, y, x, y + 3), (px) => STONE[px < x ? 5 : 3]),
      );
    }
    return picture;
  };
  const blink = [frame(warning(RED[3]), 150), frame(warning(GOLD[4]), 150)];
  const reach = box(-13, -8, 26, 14);
  return {
    tags: {
      spike: [
        ...blink,
        ...blink,
        ...blink,
        frame(risen(0.6), 50, reach),
        frame(risen(1), 200, reach),
        frame(risen(0.6), 100),
      ],
    },
  };
}
