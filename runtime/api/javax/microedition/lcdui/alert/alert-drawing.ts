import type { Alert } from '../Alert.ts';
import type { AlertKind } from '../AlertType.ts';
import { colors } from '../drawing/colors.ts';
import { indentOf } from '../drawing/direction.ts';
import { alertIconSize, bodyFont, contentWidth, gutter } from '../drawing/metrics.ts';
import { inset, type Rectangle } from '../drawing/rectangle.ts';
import { drawCheckMark, drawCross, drawPicture, drawText, fill, fillDisc } from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';
import { gaugeHeight } from '../items/gauge-drawing.ts';
import type { Palette } from '../theme.ts';
import { layOutAlert } from './alert-layout.ts';

const ICON_COLORS: Record<AlertKind, keyof Palette> = {
  info: 'highlight',
  warning: 'warning',
  error: 'error',
  alarm: 'warning',
  confirmation: 'success',
};

/** The strokes of each sign, as x, y, width and height in sixteenths of the icon. */
const STROKES: Record<AlertKind, readonly (readonly number[])[]> = {
  info: [
    [7, 3, 2, 2],
    [7, 6.5, 2, 6],
  ],
  warning: [
    [7, 3, 2, 6.5],
    [7, 11, 2, 2],
  ],
  error: [],
  alarm: [
    [7, 3, 2, 6],
    [7, 7, 5, 2],
  ],
  confirmation: [],
};

function drawIcon(g: Graphics, kind: AlertKind, box: Rectangle): void {
  fillDisc(g, box, colors()[ICON_COLORS[kind]]);
  if (kind === 'confirmation') drawCheckMark(g, inset(box, box.width >> 2), colors().surface);
  if (kind === 'error') drawCross(g, inset(box, Math.round(box.width * 0.3)), colors().surface);
  for (const stroke of STROKES[kind]) {
    const [x, y, width, height] = stroke.map((sixteenths) => Math.round((sixteenths * box.width) / 16));
    fill(g, { x: box.x + x, y: box.y + y, width, height }, colors().surface);
  }
}

export function drawAlert(g: Graphics, alert: Alert, view: Rectangle): void {
  const { picture, type, indicator } = alert.$record;
  const { pictureY, hasIcon, textY, lines, indicatorY, height } = layOutAlert(alert);
  const centred = (width: number): number => (view.width - width) >> 1;
  const size = alertIconSize();
  if (picture) drawPicture(g, picture.snapshot, centred(picture.snapshot.getWidth()), pictureY);
  if (hasIcon && type?.$kind) drawIcon(g, type.$kind, { x: centred(size), y: pictureY, width: size, height: size });

  // A message is centred, but a page of text is easier to read from its margin.
  const isPage = lines.length > 5 || height > view.height;
  const font = bodyFont();
  lines.forEach((line, row) => {
    drawText(
      g,
      line,
      isPage ? gutter() + indentOf(line, font, contentWidth()) : centred(font.stringWidth(line)),
      textY + row * font.getHeight(),
      font,
      colors().text,
    );
  });
  const width = contentWidth() - 2 * gutter();
  indicator?.$draw(g, { x: centred(width), y: indicatorY, width, height: gaugeHeight() });
}
