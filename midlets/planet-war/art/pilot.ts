import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { FIRE, INK, LEAF, ROSE, tone, WHITE } from './palette.ts';
import { centred, sunOnBall } from './shapes.ts';

const INKS = { l: LEAF[5], g: LEAF[4], m: LEAF[3], d: LEAF[2], o: FIRE[4], w: WHITE, '#': INK };

/** A face this small needs each pixel placed. Narrowest first. */
const FACES = [
  ['.lgg.', 'g#g#m', '.mmm.'],
  ['.lggg.', 'l#gg#m', 'g#gg#m', '.mmmd.'],
  ['.o....o.', '..lggg..', '.lggggm.', 'lw#ggw#m', 'g##gg##m', '.mggggd.', '..mmmd..'],
  [
    '..o....o..',
    '..m....m..',
    '..llgggm..',
    '.lggggggm.',
    'lgw#ggw#mm',
    'gg##gg##mm',
    'gg##gg##md',
    '.mggddgmd.',
    '..mmmmdd..',
  ],
].map((rows) => Bitmap.fromRows(rows, INKS));

/** The pilot's head, for a dome of this radius. */
export function pilot(dome: number): Bitmap {
  return dome > 12 ? portrait(dome) : (FACES.findLast(({ width }) => width <= dome * 1.14) ?? FACES[0]);
}

function portrait(dome: number): Bitmap {
  return centred(Math.round(dome * 0.7), Math.round(dome * 0.8), (dx, dy) => {
    const [x, y] = [dx / dome, dy / dome];
    const side = Math.abs(x);
    const [headX, headY] = [x / 0.66, (y - 0.16) / 0.54];
    if (Math.hypot(Math.abs(x + 0.04) - 0.3, y - 0.07) < 0.07) return WHITE;
    if (Math.hypot((side - 0.3) / 0.15, (y - 0.16 + (side - 0.3) * 0.4) / 0.21) < 1) return INK;
    if (Math.abs(Math.hypot(x, y - 0.3) - 0.19) < 0.55 / dome && y > 0.41) return LEAF[1];
    if (Math.hypot((side - 0.46) / 1.6, y - 0.42) < 0.045) return ROSE[4];
    if (Math.hypot(headX, headY) < 1) return tone(LEAF, 3.3 + 1.3 * sunOnBall(headX, headY));
    if (Math.hypot(side - 0.24, y + 0.6) < 0.09) return FIRE[4];
    return Math.abs(side + y * 0.4) < 0.6 / dome && y < 0 && y > -0.6 ? LEAF[3] : CLEAR;
  });
}
