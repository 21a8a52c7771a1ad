import { EARTH, GOLD, GRASS, INK, JADE, PAPER, PINK, RED, SLATE, STONE, STRAW, VIOLET } from '../paint/palette.ts';
import { type Picture, path, tones } from '../paint/picture.ts';
import { figure, type Look } from './figure.ts';
import { type Frame, faceAt, frame, type Sheet, sprite } from './sheet.ts';

const WHITE_HAIR = PAPER.slice(2);
const BEARD = `
  .....WWW....WWW
  . .
  .......WWWWWW
  ......WWuWWuWW
  ......uWWWWWWu
  .......uWWWWu
  ........WWWu
  .........Wu`;
const STRAW_HAT = `
  . .
  .........Aa
  .......AAAaan
  .....AAAAaaaann
  ...AAAaAAaaanannn
  .AAAAaAAAaaaanannnn
  AAaaaaaaaaaaannnnnnn
  .nnnnnnnnnnnnnnnnnn`;
const HAT_AND_BEARD = { ...tones('...naA', STRAW), ...tones('...u.W', PAPER) };

interface Villager extends Look {
  /** Draws what is held in the hand at the viewer's left. */
  tool?: (picture: Picture) => void;
}

const PEOPLE: Record<string, Villager> = {
  elder: {
    hair: WHITE_HAIR,
    robe: [VIOLET[0], ...VIOLET.slice(2)],
    sash: GOLD,
    isGowned: true,
    legend: HAT_AND_BEARD,
    headdress: { down: `. . . .........iH ......yyHiHhyy .........RR . . . . . . ${BEARD}` },
    tool: (picture) => picture.limb(path(-9, 0, -9, -20, -11, -24, -9, -26), 1, 1.6, EARTH, 3),
  },
  hermit: {
    hair: WHITE_HAIR,
    robe: PAPER,
    sash: JADE,
    isGowned: true,
    legend: HAT_AND_BEARD,
    headdress: { down: `${STRAW_HAT} . . . ${BEARD}` },
    tool: (picture) => picture.ball(-9, -4, 3, 3, GOLD, 3).ball(-9, -8, 2, 2, GOLD, 3),
  },
  herbalist: {
    hair: VIOLET,
    robe: PINK,
    sash: JADE,
    isGowned: true,
    headdress: {
      down: `
        . .
        .......HiiHh
        ......HiHHHHh.P
        ...yyyHHHHHhhPyP
        ...y...hhhhh..P
        . . . . . . .
        ..hH............hh
        ..hH............hh
        ..hHh..........hhh
        ...Hh..........hh
        ...h............h`,
    },
    tool: (picture) => picture.ball(-9, -8, 3, 2, GRASS, 4).stamp(-13, -7, 'AaAaAaAa aAaAaAan .anannn.', HAT_AND_BEARD),
  },
  smith: {
    hair: EARTH,
    robe: STONE,
    sash: RED,
    headdress: {
      down: `
        . . . . . . . .
        ...PPPPPPPPPPPppp.P
        ...pppppppppppppppp
        ..................p
        . . . .
        ....HH..HHHH..Hh
        .....HHHHmmHHHh
        ......hHHHHHhh`,
    },
    tool: (picture) =>
      picture.rect(-8, -14, 1, 9, EARTH[3]).stamp(-12, -17, 'CCCCCCb bbbbbba bbbbbaa', tones('..abC', STONE)),
  },
  fisher: {
    hair: SLATE,
    robe: GRASS,
    sash: EARTH,
    legend: HAT_AND_BEARD,
    headdress: { down: STRAW_HAT },
    tool: (picture) => picture.line(path(-7, -4, -12, -22, -15, -28), STRAW[4]),
  },
  child: {
    hair: EARTH,
    robe: RED,
    sash: GOLD,
    shorter: 3,
    headdress: { down: '. . . . ...HiH........HiH ..HiHHh......HiHHh ..hHHR........RHhh ...hRr........rRh' },
  },
};

function cat(isFlicking: boolean): Picture {
  const legend = { ...tones('...oOL', RED), ...tones('....pP', PAPER), e: INK, n: PINK[2], y: GOLD[4], j: JADE[2] };
  return sprite()
    .part((tail) => tail.limb(isFlicking ? path(3, -2, 8, -4, 7, -9) : path(3, -2, 8, -3, 10, -7), 1.2, 1.2, RED, 5))
    .part((body) =>
      body.stamp(
        -5,
        -13,
        `L.......O LO.....Oo LnLOLOOno LLLOLOOOo LLeLPOeOo LPePnPePo .PPPPPpp. ..jjyjj..
         .LLPPPOo. LOLPPPOoo LLLPpPOOo OLPPoPPoo .OPP.PPo.`,
        legend,
      ),
    )
    .shadow(7, 2.5);
}

function breathing(look: Villager): Frame[] {
  return [0, 1].map((sink) => {
    const picture = figure(look, 'down', { lean: [0, sink], eyesShut: look.hair === WHITE_HAIR });
    return frame(picture.part((part) => look.tool?.(part)).shadow(8, 3), sink ? 500 : 700);
  });
}

/** A sheet for each, so that an area loads only those who live there. */
export const VILLAGERS: Record<string, () => Sheet> = {
  ...Object.fromEntries(
    Object.entries(PEOPLE).map(([name, look]) => [
      name,
      () => ({ face: faceAt(0, (look.shorter ?? 0) - 18), tags: { idle: breathing(look) } }),
    ]),
  ),
  cat: () => ({ face: faceAt(1, -7), tags: { idle: [frame(cat(false), 500), frame(cat(true), 300)] } }),
};
