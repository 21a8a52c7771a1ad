import { colors } from '../drawing/colors.ts';
import { gutter, labelFont, margin } from '../drawing/metrics.ts';
import { inset, type Rectangle } from '../drawing/rectangle.ts';
import { drawLines, drawPanel, drawText, within } from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';
import { contentBox, labelLines } from '../items/item-size.ts';
import type { Band } from '../items/reaction.ts';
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
    drawText(g, run.text, x, y, run.font, colors().text);
    return;
  }
  if (hasFocus) drawPanel(g, focusBox(cell), colors().focusBorder, colors().focus);
  drawLines(g, labelLines(item, cell.width), cell, labelFont(), hasFocus ? colors().highlight : colors().mutedText);
  // An image as wide as the screen may reach into the gutters.
  const box = contentBox(item, cell);
  within(g, inset(box, -gutter(), 0), () => item.$draw(g, box, hasFocus));
}
