/** People, put together from drawn heads and robes, with limbs and a blade that a pose places. */
import { CLEAR } from '../../../studio/bitmap.ts';
import { EARTH, GOLD, INK, PAPER, PINK, type Ramp, SKIN, STONE, WHITE } from '../paint/palette.ts';
import { type Legend, type Picture, type Point, polar, tones } from '../paint/picture.ts';
import { sprite } from './sheet.ts';

/** `side` faces right. The game mirrors it for the left. */
export type View = 'down' | 'up' | 'side';
export const VIEWS: readonly View[] = ['down', 'up', 'side'];

export interface Look {
  hair: Ramp;
  robe: Ramp;
  sash: Ramp;
  skin?: Ramp;
  blade?: Ramp;
  /** Rows that are drawn over the head, 20 wide, from 6 above its crown. */
  headdress: Partial<Record<View, string>>;
  /** Further colours of the headdress. */
  legend?: Legend;
  /** A robe that reaches the ground. */
  isGowned?: boolean;
  /** A child's robe is this many rows shorter. */
  shorter?: number;
}

export interface Pose {
  /** -1 or 1 puts one foot forward. */
  stride?: number;
  /** Moves all above the legs. */
  lean?: Point;
  /** The hand that holds the blade, and the other one. */
  hand?: Point;
  offHand?: Point;
  /** Where the blade points, in degrees. */
  blade?: number;
  eyesShut?: boolean;
}

const HEADS: Record<View, string> = {
  down: `
    ...hHHHHHHh...
    ..HHiiHHiiHh..
    .HHiHHHHHHiHh.
    hHHHHHhHHHHHhh
    hHHHhhshHhHHhh
    hHhhsSSShsShhh
    hhsllSSSSllshh
    hsSweSSSSewSsh
    .sSweSSSSewSs.
    ..sbSSSSSSbs..
    ...ssSmmSss...`,
  up: `
    ...hHHHHHHh...
    ..HHiiHHiiHh..
    .HHiHHHHHHiHh.
    hHHHHHHHHHHHhh
    hHHHHHHHHHHHhh
    hHHhHHHHHhHHhh
    hhHhHHhHHhHhhh
    shhhHHhHHhhhhs
    .shhhHhhHhhhs.
    ..hhhhhhhhhh..
    ....ssssss....`,
  side: `
    ...hHHHHHHh...
    ..HHHiiiHHHH..
    .HHiiHHHiiHHH.
    hHHHHHHHHHHHHh
    hHHHHHHhHhhHhh
    hHHHHHhshSSsh.
    hHHHhhhSSllSS.
    hhHhsShSSweSS.
    .hhhssSSSweSSS
    ..hhhsSSbSSSS.
    .....ssSSSms..`,
};

const ROBES: Record<View, string> = {
  down: `
    .DpPssPpc.
    DDCpPPpCcc
    DCCCPpCCcc
    .CCPpCCCc.
    .RRRyRRrr.
    .CCrRcCCc.
    DCCrRcCCcc
    DCCCpcCCcc
    pPPPpppppp`,
  up: `
    .DpPPPPpc.
    DDCCCCCCcc
    DCCCcCCCcc
    .CCCcCCCc.
    .RRRRRRrr.
    .CCCCCCcc.
    DCCcCCcCcc
    DCCcCCcCcc
    pPPPpppppp`,
  side: `
    ..DCpPPp..
    .DDCCCpPc.
    .DCCCCCPc.
    ..CCCCCpc.
    ..rRRRRyr.
    .rCCCCCcc.
    rDCCcCCCc.
    DCCcCCCCc.
    pPPPPpppp.`,
};

const HEM = 'DCCcCCcCcc DCCcCCcCcc pPPPpppppp';

/** The shoulder of the blade's arm, and the other one. */
const SHOULDERS: Record<View, readonly [Point, Point]> = {
  down: [
    [-5, -11],
    [5, -11],
  ],
  up: [
    [5, -11],
    [-5, -11],
  ],
  side: [
    [-1, -11],
    [2, -11],
  ],
};

export function figure(look: Look, view: View, pose: Pose = {}): Picture {
  const { stride = 0, lean: [leanX, leanY] = [0, 0] } = pose;
  const drop = leanY + (look.shorter ?? 0);
  const skin = look.skin ?? SKIN;
  const legend = legendOf(look, pose.eyesShut ?? false);
  const picture = sprite();

  const arm = (index: number, hand: Point | undefined, blade?: number): void => {
    const [x, y] = SHOULDERS[view][index];
    const swing = index === 0 ? -stride : stride;
    const rest: Point = view === 'side' ? [x + swing * 3, -7] : [x * 1.3, -7 + swing];
    const wrist: Point = [(hand ?? rest)[0] + leanX, (hand ?? rest)[1] + (hand ? leanY : Math.min(drop, leanY + 2))];
    if (blade !== undefined) picture.part((part) => drawBlade(part, wrist, blade, look.blade ?? STONE));
    picture.part((part) => {
      part.limb([[x + leanX, y + drop], wrist], 1.6, 1.9, look.robe, 3);
      part.rect(Math.round(wrist[0]) - 1, Math.round(wrist[1]), 2, 2, skin[3]);
    });
  };
  const isBladeBehind = view === 'up' || (pose.hand?.[1] ?? 0) < -15;

  if (view !== 'down') arm(1, pose.offHand);
  if (isBladeBehind) arm(0, pose.hand, pose.blade);
  picture.part((part) => drawLegs(part, view, stride));
  picture.part((part) => {
    const rows = ROBES[view].trim().split(/\s+/);
    rows.splice(5, look.shorter ?? 0);
    part.stamp(leanX - 5, drop - 13, rows.join(' '), legend);
    if (look.isGowned) part.stamp(leanX - 5, -4, HEM, legend).stamp(leanX - 5, leanY - 5, HEM.slice(0, 10), legend);
  });
  if (view === 'down') arm(1, pose.offHand);
  picture.part((part) => {
    part.stamp(leanX - 7, drop - 24, HEADS[view], legend);
    part.stamp(leanX - 10, drop - 30, look.headdress[view] ?? '', legend);
  });
  if (!isBladeBehind) arm(0, pose.hand, pose.blade);
  return picture;
}

function legendOf({ hair, robe, sash, skin = SKIN, legend }: Look, eyesShut: boolean): Legend {
  return {
    ...tones('hHi', hair),
    ...tones('..cCD', robe),
    ...tones('..rRQ', sash),
    ...tones('..sS', skin),
    ...tones('...pP', PAPER),
    l: eyesShut ? skin[3] : INK,
    e: eyesShut ? skin[1] : INK,
    w: eyesShut ? skin[2] : WHITE,
    b: skin === SKIN ? PINK[3] : skin[2],
    m: skin[2],
    y: GOLD[4],
    ...legend,
  };
}

function drawLegs(picture: Picture, view: View, stride: number): void {
  const legend = { ...tones('.bB', EARTH), ...tones('..pP', PAPER) };
  if (view === 'side') {
    picture.stamp(-1 - stride * 4, -4 - Math.abs(stride), 'pp. pp. bbb bbb', legend);
    picture.stamp(-2 + stride * 4, -4, 'PPp. PPp. BBbb BBBb', legend);
  } else {
    picture.stamp(-4, -4 - stride, 'PPp PPp BBb BBb', legend);
    picture.stamp(1, -4 + stride, 'PPp PPp BBb BBb', legend);
  }
}

function drawBlade(picture: Picture, hand: Point, angle: number, steel: Ramp): void {
  const guard = polar(hand, angle, 2);
  const edge = (side: number, length: number): Point[] => {
    const root = polar(guard, angle + 90, side);
    return [root, polar(root, angle, length)];
  };
  picture.line(edge(0.9, 10), steel[3]).line(edge(0.45, 10), steel[3]).line(edge(0, 12), steel[5]);
  picture.line([polar(guard, angle + 90, 2.4), polar(guard, angle - 90, 1.6)], GOLD[3]);
}

/** The trail of a blade: a crescent that is thickest near the angle where it ends. */
export function trail(picture: Picture, [x, y]: Point, radii: Point, from: number, to: number, glow: Ramp): Picture {
  return picture.oval(x, y, ...radii, (dx, dy) => {
    const turned = ((Math.atan2(dy, dx) * 180) / Math.PI - from) * Math.sign(to - from);
    const part = ((turned + 720) % 360) / Math.abs(to - from);
    if (part > 1) return CLEAR;
    const thickness = (8 / radii[0]) * Math.sin(Math.PI * part ** 1.8);
    const depth = (1 - Math.hypot(dx, dy)) / thickness;
    return depth > 1 ? CLEAR : depth < 0.4 ? WHITE : glow[depth < 0.72 ? 4 : 3];
  });
}
