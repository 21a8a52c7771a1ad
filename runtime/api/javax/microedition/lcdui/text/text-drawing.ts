import type { Displayable } from '../Displayable.ts';
import { requestPaintIn } from '../display/painting.ts';
import { colors } from '../drawing/colors.ts';
import { bodyFont } from '../drawing/metrics.ts';
import type { Rectangle } from '../drawing/rectangle.ts';
import { drawField, drawText, fill } from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';
import { UNEDITABLE } from './constraints.ts';
import { caretBox, layOutText, tappingTimeLeft } from './text-layout.ts';
import type { TextModel } from './text-model.ts';

/** @param focusedOn The screen on which the text has the focus, if it has. */
export function drawEditor(g: Graphics, model: TextModel, box: Rectangle, focusedOn: Displayable | null): void {
  const font = bodyFont();
  const isEditable = !(model.constraints & UNEDITABLE);
  const layout = layOutText(model, box.width);
  drawField(g, box, focusedOn !== null, isEditable ? colors().surface : colors().divider);
  layout.lines.forEach(({ start, end }, row) => {
    const y = box.y + layout.top + row * font.getHeight();
    if (y + font.getHeight() <= g.getClipY() || y >= g.getClipY() + g.getClipHeight()) return;
    drawText(
      g,
      layout.text.slice(start, end),
      box.x + layout.left,
      y,
      font,
      isEditable ? colors().text : colors().mutedText,
    );
  });
  if (!focusedOn || !isEditable) return;

  const caret = caretBox(layout, model.caret);
  const x = box.x + Math.min(caret.x, box.width - 3);
  const y = box.y + caret.y;
  const timeLeft = tappingTimeLeft(model);
  if (timeLeft === 0) {
    fill(g, { ...caret, x, y }, colors().highlight);
    return;
  }
  const width = font.stringWidth(layout.text[model.caret - 1]);
  fill(g, { x: x + 1 - width, y: y + caret.height - 1, width, height: 1 }, colors().highlight);
  requestPaintIn(focusedOn, Math.ceil(timeLeft));
}
