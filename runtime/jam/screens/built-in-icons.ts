/** The phone's own icons. They are drawn large and scaled down, which smooths them at any size. */
import { fillRoundRect } from '../../graphics/curves.ts';
import { Painter } from '../../graphics/painter.ts';
import { fillPolygon } from '../../graphics/polygons.ts';
import { createSurface, type Surface } from '../../graphics/surface.ts';
import type { BuiltInIcon } from './page.ts';
import { resample } from './scale.ts';
import type { Theme } from './theme.ts';

/** Shapes are given on a square of this many units, and each unit is drawn as this many pixels. */
const GRID = 32;
const UNIT = 8;

const WHITE = 0xffffff;
const JAM_COLORS = [0xd6336c, 0xe8590c, 0x7048e8, 0x0c8599, 0x2f9e44, 0x9c36b5, 0xc92a2a, 0xd98200];

type Shape =
  | { color: number; box: [x: number, y: number, width: number, height: number]; radius: number }
  | { color: number; corners: number[] };

const box = (color: number, x: number, y: number, width: number, height: number, radius = 0): Shape => ({
  color,
  box: [x, y, width, height],
  radius,
});
const disc = (color: number): Shape => box(color, 1, 1, 30, 30, 15);
const polygon = (color: number, ...corners: number[]): Shape => ({ color, corners });

const jar = (jam: number): Shape[] => [
  box(jam, 0, 0, 32, 32, 7),
  box(WHITE, 9, 5, 14, 4, 1.5),
  box(WHITE, 7, 10, 18, 17, 4.5),
  box(jam, 9, 15, 14, 10, 2.75),
  box(jam, 9, 15, 14, 4),
  box(WHITE, 11, 17, 2, 5, 1),
];

const builtInIcons = ({ colors, hasColor }: Theme): Record<BuiltInIcon, Shape[]> => ({
  jar: jar(hasColor ? JAM_COLORS[0] : colors.text),
  open: [disc(colors.success), polygon(WHITE, 12, 8.5, 24, 16, 12, 23.5)],
  jump: [disc(colors.mutedText), box(WHITE, 8, 14, 10, 4, 1), polygon(WHITE, 16, 9, 25, 16, 16, 23)],
  back: [disc(colors.mutedText), box(WHITE, 14, 14, 10, 4, 1), polygon(WHITE, 16, 9, 7, 16, 16, 23)],
  details: [disc(colors.mutedText), box(WHITE, 14, 7, 4, 4, 2), box(WHITE, 14, 13, 4, 12, 1)],
  remove: [
    disc(colors.error),
    box(WHITE, 14, 7, 4, 3, 1),
    box(WHITE, 9, 9, 14, 2, 1),
    polygon(WHITE, 10.5, 12.5, 21.5, 12.5, 20.5, 24, 11.5, 24),
  ],
  call: [
    disc(colors.success),
    polygon(
      WHITE,
      ...[8, 10.5, 10, 8, 11.5, 8, 14.2, 11.6, 14.2, 12.8, 12.7, 14.6, 14.6, 17.4, 17.4, 19.3, 19.2, 17.8],
      ...[20.4, 17.8, 24, 20.5, 24, 22, 21.5, 24, 19, 23.8, 15.4, 22.2, 12.2, 19.8, 9.8, 16.6, 8.2, 13],
    ),
  ],
  warning: [disc(colors.warning), box(WHITE, 14, 7, 4, 12, 2), box(WHITE, 14, 21, 4, 4, 2)],
  error: [
    disc(colors.error),
    polygon(WHITE, 9, 11.5, 11.5, 9, 23, 20.5, 20.5, 23),
    polygon(WHITE, 20.5, 9, 23, 11.5, 11.5, 23, 9, 20.5),
  ],
});

export function drawBuiltInIcon(icon: BuiltInIcon, side: number, theme: Theme): Surface {
  return draw(builtInIcons(theme)[icon], side);
}

/** Draws a jam jar for a suite with no icon. The name picks the colour, so that such suites can be told apart. */
export function drawPlaceholder(name: string, side: number, { colors, hasColor }: Theme): Surface {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 0);
  return draw(jar(hasColor ? JAM_COLORS[hash % JAM_COLORS.length] : colors.text), side);
}

function draw(shapes: readonly Shape[], side: number): Surface {
  const painter = new Painter(createSurface(GRID * UNIT, GRID * UNIT, 0));
  const toPixels = (units: number) => Math.round(units * UNIT);
  for (const shape of shapes) {
    painter.setColor(shape.color);
    if ('corners' in shape) fillPolygon(painter, shape.corners.map(toPixels));
    else {
      const [x, y, width, height] = shape.box.map(toPixels);
      const arc = toPixels(shape.radius * 2);
      fillRoundRect(painter, x, y, width, height, arc, arc);
    }
  }
  return resample(painter.target, side, side);
}
