import { device } from '../../../../core/context.ts';
import { hasColor } from '../../../../platform/device.ts';
import { Choice } from '../Choice.ts';
import { colors } from '../drawing/colors.ts';
import { indentOf, isRightToLeft, placer } from '../drawing/direction.ts';
import { oneLine } from '../drawing/line-breaking.ts';
import { margin } from '../drawing/metrics.ts';
import { inset, type Rectangle } from '../drawing/rectangle.ts';
import {
  drawArrow,
  drawCheckMark,
  drawField,
  drawPanel,
  drawPicture,
  drawText,
  fill,
  fillDisc,
  within,
} from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';
import type { Image } from '../Image.ts';
import { markSize, type Row } from './choice-layout.ts';
import type { ChoiceModel } from './choice-model.ts';

function drawMark(g: Graphics, type: number, box: Rectangle, isSelected: boolean): void {
  const inner = inset(box, (box.width + 2) >> 2);
  if (type === Choice.MULTIPLE) {
    drawPanel(g, box, colors().mutedText, colors().surface);
    if (isSelected) drawCheckMark(g, inset(box, 2), colors().highlight);
  } else {
    fillDisc(g, box, colors().mutedText);
    fillDisc(g, inset(box, 1), colors().surface);
    if (isSelected) fillDisc(g, inner, colors().highlight);
  }
}

function drawCentred(g: Graphics, image: Image, box: Rectangle): void {
  within(g, box, () => drawPicture(g, image, box.x, box.y + ((box.height - image.getHeight()) >> 1)));
}

/** Draws those of the rows that are within the clip, from the top of `box`. The first one's text decides the side. */
export function drawRows(
  g: Graphics,
  model: ChoiceModel,
  rows: readonly Row[],
  box: Rectangle,
  hasFocus: boolean,
): void {
  const size = markSize();
  const isMirrored = isRightToLeft(model.elements[0]?.text ?? '');
  const xOf = placer(box, isMirrored);
  rows.forEach(({ y: top, height, imageX, textX, lines }, index) => {
    const y = box.y + top;
    if (y + height <= g.getClipY() || y >= g.getClipY() + g.getClipHeight()) return;
    const { font, picture } = model.elements[index];
    const isHighlighted = hasFocus && index === model.highlighted;
    // A black picture would vanish on a black highlight.
    const lit = picture && !hasColor(device()) ? textX - 1 : 0;
    if (isHighlighted) fill(g, { x: xOf(lit, box.width - lit), y, width: box.width - lit, height }, colors().highlight);
    if (model.type !== Choice.IMPLICIT) {
      const mark = {
        x: xOf(imageX - size - margin() - 1, size),
        y: y + ((height - size) >> 1),
        width: size,
        height: size,
      };
      drawMark(g, model.type, mark, model.isSelected(index));
    }
    const width = textX - imageX - margin();
    if (picture) drawCentred(g, picture.snapshot, { x: xOf(imageX, width), y, width, height });
    const textY = y + ((height - lines.length * font.getHeight()) >> 1);
    const color = isHighlighted ? colors().highlightedText : colors().text;
    lines.forEach((line, row) => {
      const x = xOf(textX, isMirrored ? font.stringWidth(line) : 0);
      drawText(g, line, x, textY + row * font.getHeight(), font, color);
    });
  });
}

/** Draws a closed pop-up. */
export function drawPopup(g: Graphics, model: ChoiceModel, box: Rectangle, hasFocus: boolean): void {
  const arrow = margin() + 1;
  const arrowX = box.x + box.width - margin() - arrow - 1;
  drawField(g, box, hasFocus);
  g.setColor(hasFocus ? colors().highlight : colors().mutedText);
  drawArrow(g, arrowX, box.y + ((box.height - arrow + 1) >> 1), arrow, 1);
  if (model.elements.length === 0) return;

  const { text, font, picture } = model.elements[model.selected];
  let x = box.x + margin() + 1;
  if (picture) {
    drawCentred(g, picture.snapshot, { ...inset(box, 1), x, width: arrowX - arrow - x });
    x += picture.snapshot.getWidth() + margin();
  }
  const room = arrowX - arrow - x;
  const line = oneLine(text, font, room);
  const indent = indentOf(line, font, room - margin());
  drawText(g, line, x + Math.max(0, indent), box.y + ((box.height - font.getHeight()) >> 1), font, colors().text);
}
