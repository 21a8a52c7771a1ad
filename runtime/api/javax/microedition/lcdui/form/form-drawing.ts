import { gutter, labelFont, margin } from '../drawing/metrics.ts';
import { inset, type Rectangle } from '../drawing/rectangle.ts';
import { drawLines, drawText, fillRounded, within } from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';
import { contentBox, labelLines } from '../items/item-size.ts';
import type { Band } from '../items/reaction.ts';
import { COLORS } from '../theme.ts';
import type { Cell } from './form-layout.ts';

export function overlaps(band: Band, view: Band): boolean {
  return band.y < view.y + view.height && band.y + band.height > view.y;
}

/** The box that is lit behind an item with the focus. */
export function focusBox(cell: Rectangle): Rectangle {
  return inset(cell, -(margin() >> 1) - 1);
}

export function drawCell(g: Graphics, cell: Cell, hasFocus: boolean): void {
  const { item, run, x, y } = cell;
  if (run) {
    drawText(g, run.text, x, y, run.font, COLORS.text);
    return;
  }
  if (hasFocus) fillRounded(g, focusBox(cell), COLORS.focus);
  drawLines(g, labelLines(item, cell.width), x, y, labelFont(), hasFocus ? COLORS.highlight : COLORS.mutedText);
  // An image as wide as the screen may reach into the gutters.
  const box = contentBox(item, cell);
  within(g, inset(box, -gutter(), 0), () => item.$draw(g, box, hasFocus));
}
