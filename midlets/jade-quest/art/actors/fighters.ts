/** The hero, and the enemies that are drawn as people. */
import { EARTH, GOLD, INK, JADE, PAPER, PINK, type Ramp, RED, SLATE, STONE, VIOLET, WATER } from '../paint/palette.ts';
import { type Box, type Picture, type Point, tones } from '../paint/picture.ts';
import { figure, type Look, type Pose, trail, VIEWS, type View } from './figure.ts';
import { box, type Frame, faceAt, flash, frame, type Sheet } from './sheet.ts';

export const HERO: Look = {
  hair: SLATE,
  robe: WATER,
  sash: RED,
  blade: JADE,
  headdress: {
    down: `
      . .
      .........HiH
      ........HiHHh
      ........hHHhh.R
      .........RQrRRr
      ...............r`,
    up: `
      . .
      .........HiH
      ........HiHHh
      ........hHHhh
      .........RQr
      ........RriHR
      ........RHiHr
      .......R.HiHhr
      .......r.HiHh
      .........HiHh
      .........HiHh
      ..........iH
      ..........iH
      ..........Hh
      ..........H`,
    side: `
      . .
      ....HiiH
      ..HHiHHHh
      .HiHhhHRh
      .HHh.RQr
      .iH.Rr
      .HHR
      .Hh
      .Hh
      ..h`,
  },
};

const BANDANA = {
  down: `
    . . . . .
    .......RQQRRr
    .....RRQQRRRRRr.R
    ....RRQRRRRRRRrrRr
    ...RRRRRRRRRRRrrr.r
    ...rrrrrrrrrrrrrr
    . . . .
    ....kKKKKKKKKKkk
    .....kKKKKKKKkk
    ......kkKKKkkk`,
  up: `
    . . . . .
    .......RQQRRr
    .....RRQQRRRRRr
    ....RRQRRRRRRRrr
    ...RRRRRRRRRRRrrr
    ...rrrrrrQRrrrrrr
    .........RrR
    ........Rr.Rr
    ........r...r`,
  side: `
    . . . . .
    .......RQQRRr
    .....RRQQRRRRRr
    ....RRQRRRRRRRRr
    .R.RRRRRRRRRRRRrr
    RrRrrrrrrrrrrrrrr
    .rr
    . . .
    ........kkKKKKKKk
    .........kKKKKKk
    ..........kKKkk`,
};
const BANDIT: Look = { hair: EARTH, robe: EARTH, sash: RED, headdress: BANDANA, legend: tones('.kK', STONE) };
const CHIEF: Look = {
  hair: RED.slice(1),
  robe: RED,
  sash: STONE,
  blade: GOLD,
  legend: { ...tones('..fFG', STONE), k: INK, t: PAPER[5], n: PINK[2] },
  headdress: {
    down: `
      .
      ...G...........f
      ...GG.........ff
      ...GnG.GGGFF.fnf
      ...GnGGGGGFFFFnf
      ..GGGkyGGGFykFFff
      ..GGGGkGGGGkFFFff
      .GGFFFFGGkkFFFffff
      ..FFf.tfFFFFt.fff
      .GFf...t....t..fff
      ..F.............f
      .GF.............ff
      ..F.............f
      .GF....h....h...ff
      GGFF....hhhh...ffff
      .GFFF..hH..Hh.ffff
      G.F.F..........f.f`,
    up: `
      .
      ...G...........f
      ...GG.........ff
      ...GFG.GGGFF.fFf
      ...GFGGGGGFFFFFf
      ..GGGGGGGFFFFFFff
      ..GGGGFGGFFfFFFff
      .GGGFGGGFFFFFfFfff
      ..GGGGGFFFFFFFFff
      .GGFGGFFFfFFFFffff
      ..GGGFFFFFFFfFfff
      .GGFFFFfFFFFFfffff
      ..GFFFFFFFFfFffff
      .GFFfFFFFFFFffffff
      GGFFFFFfFFfFfffffff
      .GFFFfFFFFffffffff
      G.F.FFFFFffff..f.f
      .......FFff
      ........Ff`,
    side: `
      .
      ......G...f
      ......GG..ff
      .....GGnGGGFf
      ....GGGnGGGFFF
      ...GGGGGGGkyFFFFFk
      ..GGGFGGFFFkFFFFFkk
      .GGGGGFFFFFFffffff
      ..GFGFFFFff..t..t
      .GGFFFFff
      ..GFFfFf
      .GFFFFff
      ..FFfFff
      .GFFFfff.....hhh
      GFFFffff....hH.h
      .FfFffff
      F.f.f.f`,
  },
};

const JIANGSHI: Look = {
  hair: VIOLET,
  robe: VIOLET.slice(0, 1).concat(VIOLET.slice(2)),
  sash: GOLD,
  skin: JADE.slice(0, 2).concat(SLATE.slice(4)),
  isGowned: true,
  legend: { ...tones('..xX', RED), ...tones('kKj', SLATE), e: RED[3], Y: GOLD[5] },
  headdress: {
    side: `
      . .
      .........y
      .......xXXXx
      .....xXXXXXxxx
      ..jjKKKKKKKKKKKKk
      ..jKKKKKKKKKKKYYy
      ...KKKKKKKKKKkYxy
      ....kkkkkkkkkkYYy
      ..............Yxy
      ..............Yxy
      ...............Yyy
      ...............Yxy
      ...............Yyy`,
  },
};

interface Swing {
  /** Drawn back, striking, and followed through. */
  poses: [Pose, Pose, Pose];
  arc: [middle: Point, radii: Point, from: number, to: number];
  hit: Box;
}

const GUARD: Record<View, number> = { down: 125, up: -55, side: 20 };
const SWINGS: Record<View, Swing> = {
  down: {
    poses: [
      { lean: [-1, -1], hand: [-9, -16], blade: -125 },
      { lean: [0, 2], stride: 1, hand: [1, -6], blade: 70 },
      { lean: [1, 2], stride: 1, hand: [5, -8], blade: 15 },
    ],
    arc: [[0, -5], [21, 19], 200, 10],
    hit: box(-20, -10, 40, 27),
  },
  up: {
    poses: [
      { lean: [1, 1], hand: [9, -9], blade: 25 },
      { lean: [0, -1], stride: 1, hand: [-2, -23], blade: -110 },
      { lean: [-1, -1], stride: 1, hand: [-9, -17], blade: -160 },
    ],
    arc: [[0, -16], [21, 21], 20, -170],
    hit: box(-20, -36, 40, 30),
  },
  side: {
    poses: [
      { lean: [-2, 0], hand: [-6, -17], blade: -135 },
      { lean: [3, 1], stride: 1, hand: [7, -10], blade: 5 },
      { lean: [3, 2], stride: 1, hand: [4, -7], blade: 45 },
    ],
    arc: [[6, -12], [23, 17], -110, 70],
    hit: box(0, -26, 31, 32),
  },
};

const BODY = box(-7, -18, 14, 19);
const grounded = (picture: Picture): Picture => picture.shadow(8, 3);
const stand = (look: Look, view: View, pose: Pose = {}): Picture =>
  grounded(figure(look, view, { blade: GUARD[view], ...pose }));

/** Lying on the back, with the head to the left. */
function fallen(look: Look): Picture {
  const upright = figure(look, 'side', { eyesShut: true });
  return upright.warped((x, y) => [-y - 4, x - 13]).shadow(16, 4, -1, 3);
}

/** @param windUpMs How long the blade is drawn back, which is the warning that a player gets. */
function swordsman(look: Look, glow: Ramp, windUpMs: number, recoverMs: number): Record<string, Frame[]> {
  const tags: Record<string, Frame[]> = {};
  for (const view of VIEWS) {
    const { poses, arc, hit } = SWINGS[view];
    const still = stand(look, view);
    const step = (stride: number): Picture => stand(look, view, { stride, lean: [view === 'side' ? 1 : 0, -1] });
    const [back, strike, through] = poses.map((pose) => stand(look, view, pose));
    const blow = trail(strike.blank(), ...arc, glow).draw(strike);
    const reel = stand(look, view, { lean: view === 'side' ? [-2, 1] : [0, 2], eyesShut: true, offHand: [8, -13] });
    tags[`idle-${view}`] = [frame(still, 500), frame(stand(look, view, { lean: [0, 1] }), 400)];
    tags[`walk-${view}`] = [step(1), still, step(-1), still].map((picture) => frame(picture, 100));
    tags[`attack-${view}`] = [frame(back, windUpMs), frame(blow, 100, hit), frame(through, recoverMs)];
    tags[`hurt-${view}`] = [frame(flash(reel), 50), frame(reel, 200)];
    tags[`death-${view}`] = [frame(flash(reel), 100), frame(reel, 250), frame(fallen(look), 600)];
  }
  return tags;
}

/** Two of these share an area with much else, so to save heap they stand still, and reel and fall only sideways. */
function outlaw(...style: Parameters<typeof swordsman>): Sheet['tags'] {
  const tags = swordsman(...style);
  const lean: Sheet['tags'] = {};
  for (const view of VIEWS) {
    lean[`idle-${view}`] = tags[`idle-${view}`].slice(0, 1);
    for (const action of ['walk', 'attack']) lean[`${action}-${view}`] = tags[`${action}-${view}`];
  }
  return { ...lean, hurt: tags['hurt-side'], death: tags['death-side'] };
}

function hero(): Sheet {
  const tags = swordsman(HERO, JADE, 100, 150);
  const reach = box(-38, -32, 76, 50);
  const [down, up, side] = VIEWS.map((view) => tags[`attack-${view}`][2].picture);
  const turn = [down, side, up, side.mirrored()];
  tags.whirl = [...turn, ...turn].map((picture, index) => frame(picture, 50, index > 0 ? reach : undefined));
  for (const view of VIEWS) {
    const [back, , through] = tags[`attack-${view}`];
    tags[`wave-${view}`] = [frame(back.picture, 150), frame(through.picture, 200)];
  }
  return { body: BODY, face: faceAt(0, -19), tags };
}

function jiangshi(): Sheet {
  const pose = (height: number, lean: Point, eyesShut = false): Picture => {
    const arms: Pose = { hand: [9, -11], offHand: [12, -13], lean, eyesShut };
    return grounded(figure(JIANGSHI, 'side', arms).warped((x, y) => [x, y + height]));
  };
  const [still, crouch, low, high] = [pose(0, [0, 0]), pose(0, [-1, 2]), pose(4, [0, 0]), pose(8, [1, 0])];
  const reel = pose(0, [-2, 1], true);
  const claws = box(-4, -20, 22, 24);
  return {
    body: BODY,
    tags: {
      idle: [frame(still, 600), frame(crouch, 200)],
      walk: [frame(crouch, 150), frame(low, 50), frame(high, 150), frame(low, 50), frame(still, 100)],
      attack: [frame(crouch, 500), frame(high, 150, claws), frame(low, 150, claws), frame(still, 500)],
      hurt: [frame(flash(reel), 50), frame(reel, 150)],
      death: [frame(flash(reel), 100), frame(reel, 200), frame(fallen(JIANGSHI), 500)],
    },
  };
}

export const FIGHTERS: Record<string, () => Sheet> = {
  hero,
  bandit: () => ({ body: BODY, tags: outlaw(BANDIT, PAPER, 500, 450) }),
  chief: () => ({ body: BODY, face: faceAt(0, -19), tags: outlaw(CHIEF, GOLD, 450, 400) }),
  jiangshi,
};
