/** Small pictures for the bag, the ground and the display. Each has its origin in its middle. */
import { type Frame, frame, type Sheet, sprite } from '../actors/sheet.ts';
import { EARTH, GOLD, INK, JADE, PAPER, PINK, type Ramp, RED, STONE, VIOLET, WATER, WHITE } from '../paint/palette.ts';
import { type Picture, path, polar, tones } from '../paint/picture.ts';

const DIGITS = [
  '.##. #..# #..# #..# #..# .##.',
  '.#.. ##.. .#.. .#.. .#.. ###.',
  '###. ...# ..#. .#.. #... ####',
  '###. ...# .##. ...# ...# ###.',
  '#..# #..# #..# #### ...# ...#',
  '#### #... ###. ...# ...# ###.',
  '.##. #... ###. #..# #..# .##.',
  '#### ...# ..#. ..#. .#.. .#..',
  '.##. #..# .##. #..# #..# .##.',
  '.##. #..# #..# .### ...# .##.',
];

const BOLD_DIGITS = [
  '.###. ##.## ##.## ##.## ##.## ##.## ##.## .###.',
  '.##.. ###.. .##.. .##.. .##.. .##.. .##.. ####.',
  '.###. ##.## ...## ..##. .##.. ##... ##... #####',
  '####. ...## ...## .###. ...## ...## ...## ####.',
  '##.## ##.## ##.## ##.## ##### ...## ...## ...##',
  '##### ##... ##... ####. ...## ...## ##.## .###.',
  '.###. ##... ##... ####. ##.## ##.## ##.## .###.',
  '##### ...## ...## ..##. ..##. .##.. .##.. .##..',
  '.###. ##.## ##.## .###. ##.## ##.## ##.## .###.',
  '.###. ##.## ##.## ##.## .#### ...## ...## .###.',
];

const icon = (draw: (picture: Picture) => unknown): Frame[] => [frame(sprite().part(draw), 100)];
const glyph = (rows: string, color: number): Frame =>
  frame(sprite().stamp(0, 0, rows, { '#': color }).outline(INK), 100);
const digits = (color: number): Frame[] => DIGITS.map((rows) => glyph(rows, color));

const boldDigits = (colors: Ramp, level: number): Frame[] =>
  BOLD_DIGITS.map((rows) => {
    const picture = sprite().stamp(0, 0, rows, { '#': WHITE });
    return frame(picture.recolored((_, __, y) => colors[y < 4 ? level : level - 1]).outline(INK), 100);
  });

const gourd = (colors: Ramp): Frame[] =>
  icon((part) =>
    part
      .ball(0, 2, 4.5, 4, colors, 3)
      .ball(0, -3, 2.8, 2.5, colors, 3)
      .rect(-1, -6, 2, 1, EARTH[4])
      .rect(-2, -1, 4, 1, PAPER[5]),
  );

const sword = (colors: Ramp): Frame[] =>
  icon((part) =>
    part.stamp(
      -5,
      -5,
      '........LL .......LLb ......LLb. .....LLb.. .y..LLb... .yyLLb.... ..yyb..... .hhyy..... hhh.yy.... rh........',
      { L: colors[5], b: colors[3], y: GOLD[3], h: EARTH[2], r: RED[3] },
    ),
  );

const coat = (colors: Ramp): Frame[] =>
  icon((part) =>
    part.stamp(
      -6,
      -5,
      '..DDp..pCc.. DDDCCppCCCcc DDCCCCpCCccc DC.CCpCCc.cc ...CCpCCc... ...yyyyyy... ...DCCcCc... ..DCCCcCcc.. ..DCCCcCcc.. ..pppppppp..',
      { ...tones('..cCD', colors), p: PAPER[4], y: GOLD[3] },
    ),
  );

function pointer(degrees: number): Frame {
  const corner = (turn: number, distance: number) => polar([0.5, 0.5], degrees + turn, distance);
  const picture = sprite().polygon(
    [corner(0, 6), corner(130, 5.5), corner(180, 1), corner(230, 5.5)],
    (_, y) => GOLD[y < 1 ? 5 : 3],
  );
  return frame(picture.outline(INK), 100);
}

function slot(rim: Ramp, color: number): Frame[] {
  return icon((part) => part.ball(0, 0, 8.4, 8.4, rim, 2.6).oval(0, 0, 7.2, 7.2, color));
}

function coin(radius: number): Picture {
  return sprite().part((part) => part.ball(0, 0, radius, 4, GOLD, 3.6).rect(-1, -1, radius > 2 ? 2 : 0, 2, GOLD[1]));
}

export function icons(): Sheet {
  const fret = 'YYYYYYYYy Y...y.... Y.y.y.... Y...y.... Yyyyy.... Y........ Y........ Y........ y........';
  const corner = sprite().stamp(0, 0, fret, { Y: GOLD[4], y: GOLD[3] });
  return {
    tags: {
      coin: [4, 3, 1.2, 3].map((radius) => frame(coin(radius), 150)),
      salve: gourd(RED),
      elixir: gourd(GOLD),
      tea: gourd(WATER),
      'old-sword': sword(EARTH),
      'steel-sword': sword(STONE),
      'tusk-sword': sword(JADE),
      'padded-coat': coat(EARTH),
      'scale-coat': coat(STONE),
      'silk-coat': coat(PINK),
      'lucky-knot': icon((part) =>
        part.stamp(-4, -6, '...R... ..RrR.. .RrRrR. RrRyRrR .RrRrR. ..RrR.. ...y... ..RrR.. ..RrR.. ..RrR.. ..R.R..', {
          ...tones('..rR', RED),
          y: GOLD[4],
        }),
      ),
      'tiger-eye': icon((part) =>
        part
          .line(path(-4, -6, 0, -1, 3, -6), RED[3])
          .ball(0, 2, 4, 4, GOLD, 3)
          .rect(-1, 0, 1, 4, INK),
      ),
      tusk: icon((part) => part.limb(path(-3, 3, 1, 2, 3, -1, 3, -5), 2.4, 0.8, PAPER, 4)),
      seal: icon((part) =>
        part
          .ball(0, -2, 3, 3.5, VIOLET, 4)
          .rect(-4, 0, 8, 4, (x) => VIOLET[x < 1 ? 5 : 4])
          .rect(-4, 4, 8, 1, RED[3]),
      ),
      jade: icon((part) => part.limb(path(1, -3, -2, -3, -3, 0, -2, 3, 1, 4, 4, 2), 2.4, 1, JADE, 4)),
      whirl: icon((part) =>
        part.stamp(
          -5,
          -5,
          '...JJJJ... .JJjjjjJJ. .Jj....jJ. Jj..JJ..jJ Jj.Jjj..jJ Jj.Jj..jJ. Jj..JJJJ.. .Jj....... .JJjj..j.. ...JJJJ...',
          tones('...j.J', JADE),
        ),
      ),
      wave: icon((part) =>
        part.stamp(
          -5,
          -5,
          '....JJ.... .....JJJ.. jjj..jJJJ. ......jJJJ .jjjj.jJJJ ......jJJJ jjj...jJJJ .....jJJJ. .....JJJ.. ....JJ....',
          tones('...j.J', JADE),
        ),
      ),
      'white-digits': digits(WHITE),
      'gold-digits': digits(GOLD[4]),
      'blow-digits': boldDigits(PAPER, 5),
      'critical-digits': boldDigits(GOLD, 4),
      'wound-digits': boldDigits(RED, 4),
      'healing-digits': boldDigits(JADE, 4),
      keys: ['..#.. #.#.# .###. #.#.# ..#..', '.##. #..# #..# #..# .##.', '.#.#. ##### .#.#. ##### .#.#.'].map((rows) =>
        glyph(rows, GOLD[4]),
      ),
      pointer: [0, 45, 90, 135, 180, 225, 270, 315].map(pointer),
      slot: slot(GOLD, JADE[0]),
      'spent-slot': slot(STONE, STONE[1]),
      badge: icon((part) => part.ball(0, 0, 7.4, 7.4, GOLD, 3).ball(0, 0, 6.2, 6.2, RED, 1.4)),
      corner: [frame(corner, 100)],
      'lower-corner': [
        frame(
          corner.warped((x, y) => [x, -1 - y]),
          100,
        ),
      ],
    },
  };
}
