import type { Displayable } from '../Displayable.ts';
import { requestPaintIn } from '../display/painting.ts';
import { colors } from '../drawing/colors.ts';
import type { Rectangle } from '../drawing/rectangle.ts';
import { drawField, drawText, fill } from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';
import { UNEDITABLE } from './constraints.ts';
import { caretBox, layOutText, type TextLayout, tappingTimeLeft } from './text-layout.ts';
import type { TextModel } from './text-model.ts';

/** Draws those of the lines that are within the clip. */
export function drawTextLines(g: Graphics, { lines, font, top }: TextLayout, box: Rectangle, color: number): void {
  lines.forEach(({ text, x }, row) => {
    const y = box.y + top + row * font.getHeight();
    if (y + font.getHeight() <= g.getClipY() || y >= g.getClipY() + g.getClipHeight()) return;
    drawText(g, text, box.x + x, y, font, color);
  });
}

/** Draws the caret, or a line under the character that is being tapped in. */
export function drawCaret(g: Graphics, model: TextModel, layout: TextLayout, box: Rectangle, color: number): void {
  const caret = caretBox(layout, model.caret);
  const x = box.x + Math.min(caret.x, box.width - 3);
  const y = box.y + caret.y;
  const width = tappingTimeLeft(model) > 0 ? layout.font.stringWidth(layout.text[model.caret - 1]) : 0;
  fill(g, width > 0 ? { x: x + 1 - width, y: y + caret.height - 1, width, height: 1 } : { ...caret, x, y }, color);
}

/** @param focusedOn The screen on which the text has the focus, if it has. */
export function drawEditor(g: Graphics, model: TextModel, box: Rectangle, focusedOn: Displayable | null): void {
  const isEditable = !(model.constraints & UNEDITABLE);
  const layout = layOutText(model, box.width);
  drawField(g, box, focusedOn !== null, isEditable ? colors().surface : colors().divider);
  drawTextLines(g, layout, box, isEditable ? colors().text : colors().mutedText);
  if (!focusedOn || !isEditable) return;
  const timeLeft = tappingTimeLeft(model);
  drawCaret(g, model, layout, box, colors().highlight);
  if (timeLeft > 0) requestPaintIn(focusedOn, Math.ceil(timeLeft));
}
