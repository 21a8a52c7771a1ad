/** The picture behind the menu, in layers that the game spreads over any screen. Each stands on its origin. */
import { CLEAR } from '../../../studio/bitmap.ts';
import { HERO } from '../actors/fighters.ts';
import { figure } from '../actors/figure.ts';
import { frame, type Sheet } from '../actors/sheet.ts';
import { dice, dither, noise, times } from '../paint/noise.ts';
import { GOLD, INK, JADE, LEAF, PAPER, PINK, type Ramp, RED, SLATE, tone, VIOLET, WATER } from '../paint/palette.ts';
import { Picture, path } from '../paint/picture.ts';
import { pineOn } from '../scenery/plants.ts';

/** The layers that repeat sideways are this wide. */
const SPAN = 240;
const DUSK = [VIOLET[1], WATER[0], VIOLET[3], PINK[1], PINK[2], RED[4], RED[5]];

const canvas = (): Picture => new Picture(SPAN + 120, 280, 120, 240);
/** Flat bands of tone, dithered where they meet. */
const banded = (colors: Ramp, level: number, x: number, y: number): number =>
  tone(colors, level + (dither(x, y) - 0.5) * 0.55);

const sky = (): Picture => canvas().rect(0, -200, 48, 200, (x, y) => banded(DUSK, ((y + 200) / 150) ** 1.3 * 6, x, y));

function moon(): Picture {
  return canvas().oval(0, 0, 27, 27, (dx, dy) => {
    const isSea = noise(dx * 2.6 + 9, dy * 3 + 4, 3) * 0.75 + noise(dx * 8 + 9, dy * 8 + 9) * 0.25 > 0.58;
    return Math.hypot(dx + 0.16, dy + 0.12) > 1.02 ? GOLD[4] : isSea ? PAPER[4] : PAPER[5];
  });
}

function cloud(): Picture {
  const picture = canvas();
  for (const [x, y, length] of [
    [-12, -7, 14],
    [0, -3, 30],
    [16, 1, 26],
  ]) {
    picture
      .stroke(path(x - length, y + 1, x + length, y + 1), 1.6, 2.2, PINK[3])
      .stroke(path(x - length, y, x + length - 3, y - 1), 1.4, 2.4, VIOLET[4]);
  }
  return picture;
}

/** Limestone towers, lit from the right, that fade into mist at their feet. */
function peaks(towers: number[][], colors: Ramp, mistHeight: number): Picture {
  const picture = canvas();
  for (const [middle, height, radius] of towers) {
    for (const offset of [-SPAN, 0, SPAN]) {
      picture.rect(0, -height - 4, SPAN, height + 4, (x, y) => {
        const down = (y + height + noise((x - offset) / 3, 0, middle) * 3) / height;
        if (down < 0) return CLEAR;
        const half = radius * (down ** 0.42 * 0.8 + down ** 3 * 0.7) * (0.86 + noise(y / 7, middle) * 0.28);
        const across = (x - offset - middle) / half;
        if (Math.abs(across) > 1) return CLEAR;
        const crease = noise((x - offset) / 3.2, y / 15, middle) - 0.5;
        const rock = across > 0.84 ? 2 : across + crease * 1.5 > 0.3 ? 1 : 0;
        const mist = Math.max(0, 1 + y / mistHeight) * (colors.length - 1);
        return banded(colors, Math.max(rock, mist), x, y);
      });
    }
  }
  return picture;
}

function pagoda(picture: Picture, x: number, foot: number): Picture {
  for (let storey = 0; storey < 4; storey++) {
    const [y, half] = [foot - storey * 7, 6 - storey];
    picture.rect(x - half, y - 5, half * 2, 6, VIOLET[0]).rect(x - 1, y - 3, 2, 2, GOLD[4]);
    picture.polygon(
      path(
        x - half - 5,
        y - 7,
        x - half,
        y - 6,
        x,
        y - 9,
        x + half,
        y - 6,
        x + half + 5,
        y - 7,
        x + half + 2,
        y - 4,
        x - half - 2,
        y - 4,
      ),
      INK,
    );
  }
  return picture.rect(x - 1, foot - 34, 1, 6, INK);
}

function lake(): Picture {
  const colors = [PINK[2], VIOLET[4], VIOLET[3], WATER[0], VIOLET[1]];
  return canvas().rect(0, -40, SPAN, 40, (x, y) =>
    tone(colors, (y + 40) / 9 + (noise(x / 12, y * 1.5, 1, SPAN / 12) - 0.5) * 2.2),
  );
}

function cliff(): Picture {
  const roll = dice(3);
  const night = [INK, ...SLATE.slice(0, 4)];
  const picture = canvas().draw(pineOn(canvas(), [INK, LEAF[0], JADE[0], JADE[1], JADE[2], JADE[3]]), 13, -63);
  picture.part((rock) => {
    rock.polygon(
      path(0, -68, 30, -66, 58, -62, 72, -60, 66, -52, 54, -44, 52, -30, 42, -20, 46, -8, 40, 0, 0, 0),
      (x, y) => {
        const ledge = noise(x / 13 + y / 30, y / 4.5 + x / 14, 8);
        return tone(
          night,
          ledge * 3 +
            x / 50 -
            (y + 66) / 50 -
            (noise(x / 13 + y / 30, (y - 1) / 4.5 + x / 14, 8) > ledge + 0.08 ? 1 : 0),
        );
      },
    );
  });
  for (let x = 0; x < 70; x++) {
    const top = Math.round(-69 + (x * x) / 640);
    picture
      .rect(x, top, 1, roll(3, 7), JADE[0])
      .rect(x, top, 1, roll(1, 3), JADE[1])
      .set(x, top - (roll() < 0.3 ? 1 : 0), JADE[2]);
  }
  return picture;
}

export function vista(): Sheet {
  const far = [
    [20, 84, 20],
    [62, 62, 18],
    [104, 96, 20],
    [150, 70, 22],
    [196, 104, 21],
    [228, 58, 16],
  ];
  const near = [
    [84, 44, 17],
    [150, 34, 16],
    [186, 66, 22],
    [216, 40, 15],
    [16, 50, 20],
  ];
  const layers = {
    sky: sky(),
    moon: moon(),
    cloud: cloud(),
    far: peaks(far, [VIOLET[3], VIOLET[4], PINK[2], PINK[3], RED[5]], 56),
    near: pagoda(peaks(near, [VIOLET[1], VIOLET[2], VIOLET[4], PINK[2]], 20), 186, -62),
    lake: lake(),
    cliff: cliff(),
  };
  const hero = times(2, (sink) => frame(canvas().draw(figure(HERO, 'side', { lean: [0, sink], blade: 35 })), 700));
  return {
    tags: { ...Object.fromEntries(Object.entries(layers).map(([name, layer]) => [name, [frame(layer, 100)]])), hero },
  };
}

/** The suite's icon in the phone's menu. */
export function suiteIcon(): Picture {
  const picture = new Picture(24, 24, 12, 12).rect(-12, -11, 24, 22, RED[1]).rect(-11, -12, 22, 24, RED[1]);
  picture.oval(0, 0, 11, 11, GOLD[3]).oval(0, 0, 10, 10, INK);
  return picture.part((jade) =>
    jade.limb(path(2, -5, -2, -5, -5, -1, -3, 4, 1, 6, 6, 2), 3.6, 1.2, JADE, 4).set(1, -6, JADE[0]),
  );
}
