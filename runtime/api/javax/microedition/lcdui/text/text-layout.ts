/** Where the lines and the caret of an editable text fall in its box. */
import { platform } from '../../../../core/context.ts';
import { isClusterBoundary } from '../drawing/clusters.ts';
import { indentOf, lineCutter } from '../drawing/direction.ts';
import { breakLines, type Line } from '../drawing/line-breaking.ts';
import { bodyFont, margin } from '../drawing/metrics.ts';
import { clamp, type Rectangle } from '../drawing/rectangle.ts';
import type { Font } from '../Font.ts';
import { PASSWORD } from './constraints.ts';
import type { TextModel } from './text-model.ts';

export interface TextLine extends Line {
  /** Its characters, after a mark of their direction if they need one. */
  readonly text: string;
  readonly x: number;
}

export interface TextLayout {
  /** The text as it is shown. */
  readonly text: string;
  readonly lines: readonly TextLine[];
  readonly font: Font;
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
  const { font, padding } = model.style ?? { font: bodyFont(), padding: margin() };
  const text = shownText(model);
  const room = width - 2 * (padding + 1);
  const cut = lineCutter(text);
  const lines = breakLines(text, font, room).map((line) => {
    const shown = cut(line.start, line.end);
    return { ...line, text: shown, x: padding + 1 + indentOf(shown, font, room) };
  });
  return { text, lines, font, top: padding, height: lines.length * font.getHeight() + 2 * padding };
}

/** @param caret An index in the whole text. */
export function caretXIn({ text, x, end }: TextLine, font: Font, caret: number): number {
  return x + platform().drawing.caretX(font.$id, text, text.length - (end - caret));
}

export function rowOf({ lines }: TextLayout, caret: number): number {
  return lines.filter(({ start }) => start <= caret).length - 1;
}

export function caretBox(layout: TextLayout, caret: number): Rectangle {
  const { lines, font, top } = layout;
  const row = rowOf(layout, caret);
  const x = Math.max(1, caretXIn(lines[row], font, caret));
  return { x: x - 1, y: top + row * font.getHeight(), width: 1, height: font.getHeight() };
}

/** The caret position that is nearest to a point. */
export function caretAt({ text, lines, font, top }: TextLayout, x: number, y: number): number {
  const row = clamp(Math.floor((y - top) / font.getHeight()), 0, lines.length - 1);
  const { start, end, next } = lines[row];
  // The end of a wrapped line is also the start of the next, where the caret would be drawn.
  const last = end === next && row < lines.length - 1 ? end - 1 : end;
  let nearest = { caret: start, distance: Number.POSITIVE_INFINITY };
  for (let caret = start; caret <= last; caret++) {
    if (!isClusterBoundary(text, caret)) continue;
    const distance = Math.abs(caretXIn(lines[row], font, caret) - x);
    if (distance <= nearest.distance) nearest = { caret, distance };
  }
  return nearest.caret;
}
