/** Animals and spirits. Each faces right, and is a function of a few numbers that its frames vary. */
import { times } from '../paint/noise.ts';
import { EARTH, GOLD, INK, PAPER, PINK, RED, STRAW, shift, VIOLET, WATER, WHITE } from '../paint/palette.ts';
import { type Picture, path, tones } from '../paint/picture.ts';
import { box, type Frame, flash, frame, type Sheet, sprite } from './sheet.ts';

const EYE = { e: INK, w: WHITE, y: GOLD[4], r: RED[3] };

function struck(reel: Picture, dead: Picture): Record<string, Frame[]> {
  return {
    hurt: [frame(flash(reel), 50), frame(reel, 200)],
    death: [frame(flash(reel), 100), frame(dead, 350)],
  };
}

const onItsBack = (picture: Picture, height: number): Picture => picture.warped((x, y) => [x, -height - y]);

/** @param squash Above 0 it crouches, and below it stretches. */
function toad(squash: number, height = 0, mouth = 0): Picture {
  const y = -6 - height + squash;
  const leg = height > 0 ? path(-5, y + 2, -10, y + 6, -13, y + 9) : path(-4, y + 2, -8, -2, -3, -1);
  return sprite()
    .part((part) => part.limb(path(6, y + 3, 8, y + 5 - squash), 1.4, 1.4, RED, 2))
    .part((part) => {
      part.ball(-1, y, 9 + squash / 2, 6 - squash / 2, RED, 3).ball(4, y - 2, 6, 4.5, RED, 3.2);
      part.ball(5, y + 2, 5, 2.5 + Math.max(0, squash) / 2, GOLD, 4.2);
      part.line(path(2, y - 1, 4, y, 9, y - 1), RED[0]);
      if (mouth) part.oval(7, y, 3, 2, RED[0]).rect(7, y, mouth, 2, PINK[3]);
      for (const [x, up] of path(-6, 2, -3, 4, -2, 1, -7, -1)) part.stamp(x, y - up, 'Ab', { A: GOLD[4], b: RED[2] });
      part.ball(7, y - 6, 2.2, 2.2, RED, 3).ball(2, y - 6, 2.8, 2.8, RED, 3.6);
      part.stamp(1, y - 7, 'wye..ye yye..ye', EYE);
    })
    .part((part) => part.limb(leg, 2.6, 1.2, RED, 3))
    .part((part) => part.limb(path(2, y + 3, 3, y + 5 - squash), 1.2, 1.4, RED, 3));
}

function toadSheet(): Sheet {
  const [still, puffed, flat] = [0, 1, 2].map((squash) => toad(squash).shadow(10, 3.5));
  const [hop, leap] = [toad(-1, 4), toad(-1, 7, 8)].map((picture) => picture.shadow(7, 2.5));
  return {
    body: box(-10, -14, 20, 16),
    tags: {
      idle: [frame(still, 500), frame(puffed, 300)],
      walk: [frame(puffed, 150), frame(hop, 200), frame(still, 100)],
      attack: [frame(flat, 550), frame(leap, 300, box(-6, -14, 20, 16)), frame(puffed, 550)],
      ...struck(toad(1, 0, 3).shadow(10, 3.5), onItsBack(toad(1, 0, 4), 11).shadow(10, 3.5)),
    },
  };
}

/** @param duck How far the head is lowered. */
function boar(stride: number, duck = 0, isAngry = false): Picture {
  const y = -11 - Math.abs(stride) / 3;
  const leg = (x: number, swing: number, level: number) => (part: Picture) =>
    part.limb(path(x, y + 4, x + swing, -2), 2.6, 1.5, EARTH, level).rect(x + swing - 1, -2, 3, 2, VIOLET[1]);
  const head = y + 1 + duck;
  return sprite()
    .part(leg(-5, -stride, 1))
    .part(leg(7, stride, 1))
    .part((part) => {
      part.line(path(-13, y - 2, -16, y - 4, -15, y - 6), EARTH[2]);
      part.ball(-4, y, 10, 7, EARTH, 2.2).ball(2, y - 1, 8, 8, EARTH, 2.2);
      for (const [index, top] of [7, 9, 10, 11, 10].entries()) {
        const x = index * 3 - 8;
        part.polygon(path(x - 2, y - top - 1, x + 4, y - top + 3, x + 1, y - top + 6), VIOLET[1 + (index % 2)]);
      }
      for (const [x, down] of path(-10, -1, -6, 1, -2, -1, -8, 3, 0, 3)) {
        part.line(path(x, y + down, x + 2, y + down - 1), (px, py) => shift(part.get(px, py), -1));
      }
    })
    .part(leg(-9, stride, 2))
    .part(leg(3, -stride, 2))
    .part((part) => {
      part.ball(9, head, 6, 6, EARTH, 2.6).limb(path(11, head + 1, 15, head + 2), 3.4, 2.8, EARTH, 3);
      part.oval(17, head + 2, 1.8, 2.8, PINK[3]).set(17, head + 2, PINK[0]);
      part.polygon(path(4, head - 10, 9, head - 5, 5, head - 2), EARTH[3]).rect(5, head - 6, 1, 2, PINK[2]);
      part.stamp(9, head - 3, isAngry ? 'ee. .ry .rr' : 'ee. .we .ee', EYE);
    })
    .part((part) => part.stamp(11, head - 1, '...P ...P ..PP .PPp PPp.', tones('...p.P', PAPER)));
}

function boarSheet(): Sheet {
  const pose = (...values: Parameters<typeof boar>): Picture => boar(...values).shadow(14, 4);
  const [still, paw, crouch] = [pose(0), pose(2, 3, true), pose(0, 3, true)];
  const tusks = box(-4, -16, 23, 19);
  const gallop = [frame(pose(5, 2, true), 100, tusks), frame(crouch, 100, tusks)];
  return {
    body: box(-13, -18, 28, 20),
    tags: {
      idle: [frame(still, 600), frame(pose(0, 2), 400)],
      walk: [pose(3), still, pose(-3), still].map((picture) => frame(picture, 100)),
      attack: [
        ...[paw, crouch, paw, crouch].map((p) => frame(p, 150)),
        ...gallop,
        ...gallop,
        ...gallop,
        frame(still, 700),
      ],
      ...struck(pose(-2, -2), onItsBack(boar(2), 19).shadow(14, 4)),
    },
  };
}

/** @param flap From -1, with the wings up, to 1. */
function bat(flap: number, height: number): Picture {
  const y = -height;
  const tip = y - 2 + flap * 8;
  const wrist = y - 5 + flap * 3;
  const wing = sprite().part((part) => {
    part.polygon(path(2, y - 2, 8, wrist, 16, tip, 12, tip + 2, 10, wrist + 8, 7, wrist + 6, 3, y + 4), PINK[1]);
    part.line(path(8, wrist, 9, wrist + 6), PINK[0]).line(path(2, y - 2, 8, wrist, 15, tip), PINK[3]);
  });
  return sprite()
    .draw(wing)
    .draw(wing.mirrored())
    .part((part) => {
      part.ball(0, y + 2, 3.5, 4.5, VIOLET, 4).ball(0, y - 2, 4.5, 4, VIOLET, 4.3);
      part.stamp(-4, y - 9, 'V......v VV....vv VpV..vpv VpV..vpv', { ...tones('....vV', VIOLET), p: PINK[3] });
      part.stamp(-3, y - 3, 'yy..yy .r..r. ...... .weew.', EYE);
    });
}

function batSheet(): Sheet {
  const pose = (flap: number, height: number): Picture => bat(flap, height).shadow(5, 2);
  const flight = [pose(-1, 16), pose(0, 17), pose(1, 18), pose(0, 17)].map((picture) => frame(picture, 100));
  return {
    body: box(-10, -22, 20, 22),
    tags: {
      idle: flight,
      walk: flight,
      attack: [frame(pose(-1, 21), 400), frame(pose(0, 9), 400, box(-8, -14, 16, 15)), ...flight],
      ...struck(pose(1, 15), onItsBack(bat(0.5, 4), 8)),
    },
  };
}

/** A fox's mask in a blue flame. */
function wisp(beat: number, size = 1, flame = WATER): Picture {
  const y = -14 + Math.round(Math.sin((beat * Math.PI) / 2));
  const sway = (phase: number): number => Math.sin(((beat + phase) * Math.PI) / 2) * 2;
  const picture = sprite();
  for (const [inset, level] of path(0, 2, 1.3, 3, 2.8, 4)) {
    const radius = 8 * size - inset;
    picture.stroke(
      path(0, y, sway(0) - 1, y - 8 * size, sway(1) - 2, y - 17 * size + inset * 2),
      radius,
      0.4,
      flame[level],
    );
    picture.stroke(path(-4, y, sway(2) - 8 * size, y - 10 * size + inset), radius / 2, 0.3, flame[level]);
    picture.stroke(path(4, y, sway(3) + 7 * size, y - 9 * size + inset), radius / 2, 0.3, flame[level]);
  }
  const mask = 'P.......p PP.....pp PrP...prp PPPPrPPpp PPPPrPPPp PeePPPeep rPrePerPr .PPPPPPp. ..PPPPp.. ...Pep...';
  return picture.part((part) => part.stamp(-4, y - 6, mask, { ...EYE, ...tones('....pP', PAPER) })).shadow(5, 2);
}

function wispSheet(): Sheet {
  const drift = times(4, (beat) => frame(wisp(beat), 100));
  const flare = times(4, (beat) => frame(wisp((beat % 2) * 2, 1.2, RED), 150));
  return {
    body: box(-9, -22, 18, 22),
    tags: {
      idle: drift,
      walk: drift,
      attack: [...flare, frame(drift[0].picture, 100, box(-2, -14, 4, 4)), ...drift],
      ...struck(wisp(1, 0.8), wisp(3, 0.5, STRAW)),
    },
  };
}

export const BEASTS: Record<string, () => Sheet> = { toad: toadSheet, boar: boarSheet, bat: batSheet, wisp: wispSheet };
