import { Bitmap, CLEAR } from '../../studio/bitmap.ts';
import { FIRE, ICE, INK, type Ramp, tone, VIOLET, WHITE } from './palette.ts';

/** Each letter is strokes with commas between, and each stroke is points `x y x y...` in a box 10 high. */
const LETTERS: Record<string, { width: number; strokes: string }> = {
  P: { width: 6, strokes: '0 10 0 0 4.5 0 6 1.5 6 4.3 4.5 5.8 0 5.8' },
  L: { width: 5, strokes: '0 0 0 10 5 10' },
  A: { width: 6.5, strokes: '0 10 0 2.5 2.2 0 4.3 0 6.5 2.5 6.5 10, 0 6.3 6.5 6.3' },
  N: { width: 6.5, strokes: '0 10 0 0 6.5 10 6.5 0' },
  E: { width: 5, strokes: '5 0 0 0 0 10 5 10, 0 5 4 5' },
  T: { width: 6, strokes: '0 0 6 0, 3 0 3 10' },
  W: { width: 11, strokes: '0 0 1.5 10 5.5 3 9.5 10 11 0' },
  R: { width: 6.5, strokes: '0 10 0 0 5 0 6.5 1.5 6.5 4 5 5.5 0 5.5, 3.5 5.5 6.5 10' },
  行: { width: 9, strokes: '2.6 0 0 2.4, 2.8 3 0 6, 1.6 5 1.6 10, 4.8 0.8 8.6 0.8, 4.4 4 9 4, 7.4 4 7.4 10 5.4 10' },
  星: {
    width: 9,
    strokes:
      '1.2 0 7.8 0 7.8 3.8 1.2 3.8 1.2 0, 1.2 1.9 7.8 1.9, 1.6 5.2 0.2 7, 1.4 6 8.6 6, 2 8 7.6 8, 0 10 9 10, 4.6 4 4.6 10',
  },
  大: { width: 9, strokes: '0 3.2 9 3.2, 4.5 0 4.5 4 3.2 7.4 0.2 10, 4.5 4 6 7.6 9 10' },
  战: {
    width: 9.6,
    strokes:
      '1.5 0 1.5 5.6, 1.5 2.4 3.2 2.4, 0 5.6 3 5.6 3 9.6 0 9.6 0 5.6, 4.8 3.6 9.6 3, 6.2 0 6.6 5.5 8 9 9.4 10 9.6 8.4, 9.2 5.2 5 10, 8.4 0.2 9.2 1',
  },
};

const SLANT = 0.16;

function distanceToStroke(x: number, y: number, points: number[]): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (let at = 2; at < points.length; at += 2) {
    const [px, py] = [x - points[at - 2], y - points[at - 1]];
    const [dx, dy] = [points[at] - points[at - 2], points[at + 1] - points[at - 1]];
    const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy)));
    nearest = Math.min(nearest, Math.hypot(px - along * dx, py - along * dy));
  }
  return nearest;
}

/** Chrome letters on a thick base. `unit` is in pixels, and `weight`, half a stroke's width, in units. */
function word(text: string, unit: number, weight: number, ramp: Ramp): Bitmap {
  let left = 0;
  const strokes = [...text].flatMap((character) => {
    const { width, strokes } = LETTERS[character];
    const start = left;
    left += width + 2 * weight + 0.8;
    const shifted = (value: string, index: number) => Number(value) + (index % 2 === 0 ? start : 0);
    return strokes.split(', ').map((stroke) => stroke.split(' ').map(shifted));
  });
  const depth = Math.round(unit * 1.2);
  const rowOf = (y: number) => (y - 1.5) / unit - weight;
  const isInked = (x: number, y: number) => {
    const column = (x - 1.5) / unit - weight - SLANT * (10 - rowOf(y));
    return strokes.some((stroke) => distanceToStroke(column, rowOf(y), stroke) < weight);
  };
  const size = [Math.ceil((left + 10 * SLANT) * unit) + 3, Math.ceil((10 + 2 * weight) * unit) + depth + 4] as const;
  const face = new Bitmap(...size).paint((x, y) => {
    if (!isInked(x, y)) return CLEAR;
    if (!isInked(x, y - 1)) return WHITE;
    const row = rowOf(y);
    // Sky above a horizon and ground below it, as polished metal mirrors them.
    return tone(ramp, (row < 5 ? 5.1 - row * 0.3 : 2.3 + (row - 5) * 0.36) + (isInked(x - 1, y) ? 0 : 1));
  });
  const logo = new Bitmap(...size);
  const shadeAt = (layer: number) => face.recolored(() => VIOLET[layer > depth / 2 ? 1 : 2]);
  for (let layer = depth; layer > 0; layer--) logo.draw(shadeAt(layer), 0, layer);
  return logo.draw(face, 0, 0).outlined(INK);
}

function stacked(top: Bitmap, bottom: Bitmap, overlap: number): Bitmap {
  const width = Math.max(top.width, bottom.width);
  return new Bitmap(width, top.height + bottom.height - overlap)
    .draw(top, (width - top.width) >> 1, 0)
    .draw(bottom, (width - bottom.width) >> 1, top.height - overlap);
}

export function englishLogo(zoom: number): Bitmap {
  return stacked(word('PLANET', 1.35 * zoom, 1.35, ICE), word('WAR', 1.85 * zoom, 1.5, FIRE), 3);
}

export function chineseLogo(zoom: number): Bitmap {
  const [left, right] = [word('行星', 2.3 * zoom, 0.66, ICE), word('大战', 2.3 * zoom, 0.72, FIRE)];
  const step = left.width - Math.round(5 * zoom);
  return new Bitmap(step + right.width, right.height).draw(left, 0, 0).draw(right, step, 0);
}
