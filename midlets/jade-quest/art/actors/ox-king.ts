import { EARTH, GOLD, INK, PAPER, PINK, RED, SLATE, STONE, VIOLET } from '../paint/palette.ts';
import { type Picture, type Point, path, polar, tones } from '../paint/picture.ts';
import { trail } from './figure.ts';
import { box, faceAt, flash, frame, type Sheet, sprite } from './sheet.ts';

interface Pose {
  stride?: number;
  lean?: Point;
  /** Moves the head, beyond the lean. */
  nod?: Point;
  hand?: Point;
  /** Where the axe points, in degrees. */
  axe?: number;
  isRoaring?: boolean;
}

const FACE = `
  .....rRRrRr.....
  ...HHrRRRrrHh...
  ..HIIHrRrrHHHh..
  .HIIIHHrrHHHHhh.
  HHIkkHHHHHHkkhhh
  HHHkkkkHHkkkkhhh
  hHHHyYekHeYyHhhh
  .hHHHyyHHyyHhhh.
  .hHHHHIIHHHHhh..
  ..hHHNNNNNNnhh..
  ..hHNNNNNNNNnn..
  ...NNkkNNNkknn..
  ...NNkNNNNNknn..
  ...nNNyNNNynnn..
  ....nnyknkynn...
  .......yYy......`;
const JAW = '.kkkkkkkk. kPkeeeekPk kkeeeeeekk .kPkkkkPk. ..nnnnnn..';
const LEGEND = {
  ...tones('..hHI', SLATE),
  ...tones('..rR', RED),
  ...tones('....yY', GOLD),
  ...tones('..nN', PAPER),
  k: INK,
  e: RED[3],
  P: PAPER[5],
};

function drawAxe(picture: Picture, hand: Point, angle: number): void {
  const at = (along: number, across: number): Point => polar(polar(hand, angle, along), angle + 90, across);
  const shape = (...coordinates: number[]): Point[] => path(...coordinates).map(([along, across]) => at(along, across));
  picture.part((part) => part.limb(shape(-9, 0, 28, 0), 1.6, 1.4, EARTH, 3));
  picture.part((part) => {
    part.polygon(shape(17, 0, 16, 5, 10, 9, 14, 14, 21, 16, 28, 14, 32, 9, 25, 5, 24, 0, 21, -8), STONE[5]);
    part.polygon(shape(17, 0, 16, 5, 12, 8, 16, 11, 21, 13, 26, 11, 30, 8, 25, 5, 24, 0, 21, -8), STONE[3]);
    part.ball(...at(21, 2), 3.2, 3.2, GOLD, 3);
  });
}

function oxKing(pose: Pose = {}): Picture {
  const { stride = 0, lean: [x, y] = [0, 0], nod = [0, 0], hand = [19, -20], axe = -70, isRoaring } = pose;
  const [headX, headY] = [x + 3 + nod[0], y - 41 + nod[1]];
  const grip: Point = [hand[0] + x, hand[1] + y];
  const leg = (hip: number, swing: number) => (part: Picture) => {
    const [foot, lift] = [hip * 1.3 + swing, Math.max(0, swing / 2)];
    part.limb(path(hip + x / 2, -15, foot, -5 - lift), 5.5, 3.6, SLATE, 2);
    part.stamp(Math.round(foot) - 4, -4 - lift, '.GGGGGg. VVVVVVvv VVVkVVvv VVVkVvvv', {
      ...tones('.vV', VIOLET),
      ...tones('..gG', GOLD),
      k: INK,
    });
  };
  const arm = (shoulder: number, fist: Point) => (part: Picture) => {
    const elbow: Point = [(shoulder + x + fist[0]) / 2 + Math.sign(shoulder) * 2, (y - 32 + fist[1]) / 2 + 1];
    part.limb([[shoulder + x, y - 32], elbow, fist], 5, 3.4, SLATE, 3).ball(...fist, 4, 4, SLATE, 3);
  };
  const pauldron = (side: number) => (part: Picture) => {
    const middle = x + side * 13;
    part.polygon(path(middle - 2, y - 38, middle + side * 6, y - 46, middle + 3, y - 37), PAPER[4]);
    part.ball(middle, y - 33, 7, 5.5, GOLD, 3).ball(middle, y - 35, 6, 4, RED, 2.4);
  };
  const horn = (side: number) => (part: Picture) => {
    const points = path(5, -4, 11, -6, 14, -11, 12, -17).map(([dx, dy]): Point => [headX + side * dx, headY + dy]);
    part.limb(points, 3, 0.8, PAPER, 4);
  };

  const picture = sprite()
    .part((cape) =>
      cape.polygon(
        path(x - 13, y - 36, x + 10, y - 36, 13, -7, -8, -4, -21 - Math.abs(stride), -7),
        (px) => RED[(px & 7) < 3 ? 1 : 2],
      ),
    )
    .part(leg(-7, stride))
    .part(leg(7, -stride))
    .part((body) => {
      body.polygon(path(x - 11, y - 20, x + 11, y - 20, x + 14, y - 10, x - 14, y - 10), (px, py) =>
        (py - y) % 3 === 0 || (px - x) % 4 === 0 ? STONE[1] : STONE[px < x ? 3 : 2],
      );
      body
        .ball(x, y - 28, 14, 11, STONE, 2)
        .ball(x - 5, y - 30, 6, 5, STONE, 2.8)
        .ball(x + 7, y - 30, 6, 5, STONE, 2.4);
      body
        .rect(x - 12, y - 20, 24, 3, RED[2])
        .rect(x - 12, y - 20, 24, 1, RED[3])
        .rect(x - 2, y - 17, 7, 10, RED[2]);
      body
        .rect(x - 2, y - 8, 7, 1, GOLD[3])
        .ball(x + 1.5, y - 19, 4, 4, GOLD, 3.4)
        .rect(x + 1, y - 20, 2, 2, PINK[1]);
    })
    .part(arm(-14, [x - 18 - stride / 2, y - (isRoaring ? 44 : 18)]))
    .part(pauldron(-1));
  drawAxe(picture, grip, axe);
  return picture
    .part(arm(13, grip))
    .part(pauldron(1))
    .part(horn(-1))
    .part(horn(1))
    .part((head) => {
      head.ball(headX - 9, headY - 1, 3, 1.8, SLATE, 3).ball(headX + 9, headY - 1, 3, 1.8, SLATE, 2);
      head.stamp(headX - 8, headY - 7, FACE, LEGEND);
      if (isRoaring) head.stamp(headX - 5, headY + 7, JAW, LEGEND);
    })
    .shadow(22, 7);
}

export function oxKingSheet(): Sheet {
  const still = oxKing();
  const raised = oxKing({ lean: [-3, -1], hand: [14, -46], axe: -140 });
  const down = oxKing({ lean: [5, 5], nod: [2, 2], stride: -3, hand: [18, -20], axe: 10 });
  const cleave = trail(sprite(), [14, -22], [44, 32], -100, 55, RED).draw(down);
  const roar = oxKing({ lean: [0, -2], nod: [0, -3], hand: [21, -40], axe: -80, isRoaring: true });
  const lowered = (stride: number): Picture => oxKing({ lean: [4, 4], nod: [7, 8], stride, hand: [6, -14], axe: 172 });
  const [rushA, rushB] = [lowered(5), lowered(-5)];
  const kneel = oxKing({ lean: [1, 8], nod: [1, 5], hand: [20, -22], axe: -90 });
  const horns = box(-18, -30, 44, 36);
  const rush = [frame(rushA, 100, horns), frame(rushB, 100, horns)];
  return {
    face: faceAt(3, -41),
    body: box(-17, -36, 34, 40),
    tags: {
      idle: [frame(still, 500), frame(oxKing({ lean: [0, 1] }), 500)],
      walk: [oxKing({ stride: 4, lean: [1, 1] }), still, oxKing({ stride: -4, lean: [1, 1] }), still].map((p) =>
        frame(p, 150),
      ),
      attack: [frame(raised, 650), frame(cleave, 150, box(-6, -38, 62, 52)), frame(down, 700)],
      charge: [
        frame(rushA, 250),
        frame(rushB, 250),
        frame(rushA, 250),
        ...rush,
        ...rush,
        ...rush,
        ...rush,
        frame(kneel, 1200),
      ],
      quake: [frame(roar, 700), frame(down, 100, box(-34, -20, 68, 38)), frame(down, 900)],
      roar: [frame(roar, 1200)],
      death: [frame(flash(kneel), 100), frame(roar, 700), frame(flash(kneel), 100), frame(kneel, 1300)],
    },
  };
}
