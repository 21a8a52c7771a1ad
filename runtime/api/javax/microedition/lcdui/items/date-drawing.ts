import { colors } from '../drawing/colors.ts';
import { bodyFont, margin } from '../drawing/metrics.ts';
import type { Rectangle } from '../drawing/rectangle.ts';
import { drawArrow, drawField, drawText, fill } from '../drawing/shapes.ts';
import type { Graphics } from '../Graphics.ts';
import type { DatePart, DateParts } from './date-parts.ts';

const SEPARATORS: Record<DatePart, string> = { year: '', month: '-', day: '-', hour: '  ', minute: ':' };
const PLACEHOLDERS: Record<DatePart, string> = { year: 'yyyy', month: 'mm', day: 'dd', hour: 'hh', minute: 'mm' };

/** Which of the shown parts the user is editing, and the digits that have been typed into it so far. */
export interface Editing {
  readonly index: number;
  readonly digits: string;
}

export interface Segment {
  readonly separator: string;
  readonly text: string;
  readonly x: number;
  readonly width: number;
}

export function digitsOf(part: DatePart): number {
  return PLACEHOLDERS[part].length;
}

/** Where each of the shown parts is, from the field's left edge. */
export function segmentsOf(shown: readonly DatePart[], values: DateParts | null, editing: Editing | null): Segment[] {
  const font = bodyFont();
  let end = margin() + 1;
  return shown.map((part, index) => {
    const separator = index === 0 ? '' : SEPARATORS[part];
    const value = values ? String(values[part]).padStart(digitsOf(part), '0') : PLACEHOLDERS[part];
    const text = editing?.index === index && editing.digits ? editing.digits.padEnd(digitsOf(part), '_') : value;
    const x = end + font.stringWidth(separator);
    end = x + font.stringWidth(text);
    return { separator, text, x, width: end - x };
  });
}

/** @param active The segment that is being edited, if any. */
export function drawDate(
  g: Graphics,
  box: Rectangle,
  segments: readonly Segment[],
  look: { hasFocus: boolean; isSet: boolean; active: number | null },
): void {
  const font = bodyFont();
  const y = box.y + ((box.height - font.getHeight()) >> 1);
  const color = look.isSet ? colors().text : colors().mutedText;
  drawField(g, box, look.hasFocus);
  segments.forEach(({ separator, text, x, width }, index) => {
    const isActive = index === look.active;
    drawText(g, separator, box.x + x - font.stringWidth(separator), y, font, color);
    if (isActive) fill(g, { x: box.x + x - 1, y, width: width + 1, height: font.getHeight() }, colors().highlight);
    drawText(g, text, box.x + x, y, font, isActive ? colors().highlightedText : color);
  });
  if (look.active === null) return;
  const arrowX = box.x + box.width - 2 * margin() - 2;
  const middle = box.y + (box.height >> 1);
  g.setColor(colors().highlight);
  drawArrow(g, arrowX, middle - 2, margin() + 1, -1);
  drawArrow(g, arrowX, middle + 1, margin() + 1, 1);
}
