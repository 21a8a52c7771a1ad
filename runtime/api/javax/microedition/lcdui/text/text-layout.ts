/** Where the lines and the caret of an editable text fall in its box. */
import { platform } from '../../../../core/context.ts';
import { breakLines, type Line } from '../drawing/line-breaking.ts';
import { bodyFont, margin } from '../drawing/metrics.ts';
import { clamp, type Rectangle } from '../drawing/rectangle.ts';
import { PASSWORD } from './constraints.ts';
import type { TextModel } from './text-model.ts';

export interface TextLayout {
  /** The text as it is shown. */
  readonly text: string;
  readonly lines: readonly Line[];
  readonly left: number;
  readonly top: number;
  readonly height: number;
}

/** How much longer the character before the caret can be changed by tapping its key again. */
export function tappingTimeLeft({ tapping }: TextModel): number {
  return tapping ? Math.max(0, tapping.until - platform().suite.now()) : 0;
}

/** A password shows only the character that is still being tapped in. */
function shownText(model: TextModel): string {
  const { draft, caret, constraints } = model;
  if (!(constraints & PASSWORD)) return draft;
  const stars = '*'.repeat(draft.length);
  return tappingTimeLeft(model) > 0 ? stars.slice(0, caret - 1) + draft[caret - 1] + stars.slice(caret) : stars;
}

export function layOutText(model: TextModel, width: number): TextLayout {
  const text = shownText(model);
  const left = margin() + 1;
  const lines = breakLines(text, bodyFont(), width - 2 * left);
  return { text, lines, left, top: margin(), height: lines.length * bodyFont().getHeight() + 2 * margin() };
}

export function caretBox({ text, lines, left, top }: TextLayout, caret: number): Rectangle {
  const font = bodyFont();
  const row = lines.filter(({ start }) => start <= caret).length - 1;
  const x = left + font.stringWidth(text.slice(lines[row].start, caret));
  return { x: x - 1, y: top + row * font.getHeight(), width: 1, height: font.getHeight() };
}

/** The caret position that is nearest to a point. */
export function caretAt({ text, lines, left, top }: TextLayout, x: number, y: number): number {
  const font = bodyFont();
  const row = clamp(Math.floor((y - top) / font.getHeight()), 0, lines.length - 1);
  const { start, end, next } = lines[row];
  // The end of a wrapped line is also the start of the next, where the caret would be drawn.
  const last = end === next && row < lines.length - 1 ? end - 1 : end;
  let edge = left;
  for (let index = start; index < last; index++) {
    const width = font.stringWidth(text[index]);
    if (x < edge + width / 2) return index;
    edge += width;
  }
  return last;
}
