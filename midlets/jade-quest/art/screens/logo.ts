/** The game's name in each language, written with a brush, and the Jamjar logo. */
import { CLEAR } from '../../../studio/bitmap.ts';
import { frame, type Sheet } from '../actors/sheet.ts';
import { GOLD, INK, JADE, PAPER, PINK, type Ramp, RED, tone, WATER, WHITE } from '../paint/palette.ts';
import { Picture, type Point, path } from '../paint/picture.ts';

/** Each letter is strokes through points, on a square 20 high. */
const STROKES: Record<string, number[][]> = {
  J: [
    [2, 1, 14, 0],
    [9, 1, 10, 13, 8, 19, 3, 20, 0, 16],
  ],
  A: [
    [8, 0, 5, 10, 0, 20],
    [8, 0, 11, 11, 16, 20],
    [2, 14, 14, 12],
  ],
  D: [
    [3, 1, 3, 20],
    [0, 1, 8, 1, 14, 6, 14, 13, 9, 19, 0, 20],
  ],
  E: [
    [2, 1, 2, 19],
    [0, 1, 13, 0],
    [2, 10, 11, 9],
    [2, 19, 15, 19],
  ],
  Q: [
    [8, 0, 2, 3, 0, 10, 2, 17, 7, 19, 13, 16, 14, 9, 12, 2, 7, 0],
    [7, 14, 12, 21, 22, 24],
  ],
  U: [
    [1, 0, 1, 14, 4, 19, 9, 19, 13, 14],
    [13, 0, 13, 14, 14, 20],
  ],
  S: [[13, 3, 8, 0, 3, 1, 1, 6, 7, 10, 13, 13, 12, 18, 6, 20, 0, 17]],
  T: [
    [0, 1, 16, 0],
    [8, 1, 8, 21],
  ],
  寻: [
    [3, 0.5, 16, 0, 15.5, 7],
    [4, 4, 15, 3.6],
    [3, 7.5, 16, 7],
    [0, 12, 20, 11],
    [13.5, 9, 13.5, 20, 10, 19],
    [5, 14.5, 7.5, 17],
  ],
  玉: [
    [2, 2, 18, 1],
    [3, 10, 16, 9.3],
    [10, 2, 10, 18],
    [0, 19, 20, 18.5],
    [14.5, 12.5, 17, 15],
  ],
  记: [
    [2.5, 0.5, 5, 3],
    [0, 8, 4, 7.3, 3.6, 18, 7, 15],
    [9.5, 2.6, 17.5, 2, 17, 9.5],
    [17, 9.5, 10.5, 10, 10.5, 18, 13, 19.3, 19.5, 19, 20, 15],
  ],
};

const canvas = (): Picture => new Picture(240, 128, 120, 8);

/** @param size The height of a letter. */
function word(text: string, top: number, size: number, pitch: number, weight: number, colors: Ramp): Picture {
  const scale = size / 20;
  const shape = canvas();
  for (const [index, letter] of [...text].entries()) {
    const left = (index - text.length / 2) * pitch * scale + 2 * scale;
    for (const stroke of STROKES[letter]) {
      shape.stroke(
        path(...stroke).map(([x, y]): Point => [left + x * scale, top + y * scale]),
        weight * scale,
        weight * scale * 0.62,
        WHITE,
      );
    }
  }
  return shape
    .recolored((_, x, y) => {
      if (shape.get(x, y - 1) === CLEAR) return colors[5];
      const isLowerEdge = shape.get(x, y + 1) === CLEAR || shape.get(x + 1, y) === CLEAR;
      return tone(colors, isLowerEdge ? 2 : 4.7 - ((y - top) / size) * 1.9 + ((x + y) & 1) * 0.16);
    })
    .outline(colors[0]);
}

function framed(...words: Picture[]): Picture {
  const letters = words.reduce((all, next) => all.draw(next), canvas()).outline(GOLD[3]);
  return canvas()
    .draw(
      letters.recolored(() => INK),
      0,
      2,
    )
    .draw(letters)
    .outline(INK);
}

export const LOGOS: Record<string, (scale: number) => Picture> = {
  en: (scale) =>
    framed(word('JADE', 0, 24 * scale, 20, 2.7, JADE), word('QUEST', 31 * scale, 14 * scale, 21, 2.8, GOLD)),
  zh: (scale) => framed(word('寻玉记', 0, 31 * scale, 24, 1.75, JADE)),
};

/** A jar of jam. */
export function jar(): Picture {
  return canvas()
    .part((glass) => {
      glass.rect(-11, 9, 22, 24, WATER[4]).rect(-13, 12, 26, 19, WATER[4]);
      glass.rect(-11, 14, 22, 17, (x, y) => (y === 14 ? PINK[3] : RED[x > 6 ? 1 : x < -6 ? 3 : 2]));
      glass.rect(-10, 12, 2, 9, WHITE).rect(-10, 23, 2, 2, WHITE).rect(-5, 18, 12, 10, PAPER[4]);
      glass.stamp(-2, 19, '..gg.. .rggr. rrrrrr ryrryr rrrrrr .ryrr. ..rr..', { g: JADE[2], r: RED[3], y: GOLD[5] });
    })
    .part((cloth) => {
      cloth.polygon(path(-10, 1, 10, 1, 11, 5, 15, 11, 7, 9, 0, 12, -7, 9, -15, 11, -11, 5), (x, y) =>
        (((x + 30) / 3) ^ (y / 3)) & 1 ? RED[3] : PAPER[5],
      );
      cloth.rect(-11, 5, 22, 1, GOLD[2]);
    });
}

export const still = (picture: Picture): Sheet => ({ tags: { still: [frame(picture, 100)] } });
