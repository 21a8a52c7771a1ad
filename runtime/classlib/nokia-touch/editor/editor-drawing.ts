/** Lays out and draws a `TextEditor`. */
import type { Graphics } from '../../../api/index.ts';
import { clamp, type Rectangle } from '../../../api/javax/microedition/lcdui/drawing/rectangle.ts';
import { drawText, within } from '../../../api/javax/microedition/lcdui/drawing/shapes.ts';
import { drawCaret, drawTextLines } from '../../../api/javax/microedition/lcdui/text/text-drawing.ts';
import { modeHint } from '../../../api/javax/microedition/lcdui/text/text-input.ts';
import {
  caretBox,
  caretXIn,
  layOutText,
  type TextLayout,
} from '../../../api/javax/microedition/lcdui/text/text-layout.ts';
import type { TextEditor } from './TextEditor.ts';

/** The width at which its text wraps. A single line is as wide as its text needs, and scrolls sideways. */
export function wrapWidthOf(editor: TextEditor): number {
  const { $text: model, $box: box } = editor;
  if (!model.isSingleLine) return box.width;
  const font = editor.getFont();
  const { text } = layOutText(model, Number.MAX_SAFE_INTEGER);
  return Math.max(box.width, font.stringWidth(text) + font.stringWidth(' '));
}

export const layoutOf = (editor: TextEditor): TextLayout => layOutText(editor.$text, wrapWidthOf(editor));

/** Scrolls as little as will show the caret. */
export function revealCaret(editor: TextEditor): void {
  const { $box: box, $scroll: scroll } = editor;
  const layout = layoutOf(editor);
  const caret = caretBox(layout, editor.$text.caret);
  scroll.x = clamp(clamp(scroll.x, caret.x + 2 - box.width, caret.x), 0, wrapWidthOf(editor) - box.width);
  scroll.y = clamp(
    Math.min(caret.y, Math.max(scroll.y, caret.y + caret.height - box.height)),
    0,
    layout.height - box.height,
  );
}

/** Blends a colour over all that is within the clip. */
function tint(g: Graphics, color: number): void {
  if (color >>> 24 === 0) return;
  const [width, height] = [g.getClipWidth(), g.getClipHeight()];
  if (width > 0 && height > 0)
    g.drawRGB(new Int32Array(width).fill(color), 0, 0, g.getClipX(), g.getClipY(), width, height, true);
}

function drawSelection(g: Graphics, editor: TextEditor, layout: TextLayout, content: Rectangle): void {
  const { $text: model, $selected: selected, $colors: colors } = editor;
  const height = layout.font.getHeight();
  layout.lines.forEach((line, row) => {
    const [start, end] = [Math.max(line.start, model.caret - selected), Math.min(line.end, model.caret)];
    if (start >= end) return;
    const [from, to] = [start, end].map((index) => caretXIn(line, layout.font, index));
    within(
      g,
      { x: content.x + Math.min(from, to), y: content.y + row * height, width: Math.abs(to - from), height },
      () => {
        tint(g, colors.highlightBackground);
        drawTextLines(g, layout, content, colors.highlightForeground);
      },
    );
  });
}

export function drawTextEditor(g: Graphics, editor: TextEditor): void {
  const { $box: box, $scroll: scroll, $colors: colors, $indicator: indicator } = editor;
  const layout = layoutOf(editor);
  const content = { x: box.x - scroll.x, y: box.y - scroll.y, width: wrapWidthOf(editor) + 2, height: layout.height };
  within(g, box, () => {
    tint(g, colors.background);
    if (colors.foreground >>> 24 === 0) return;
    drawTextLines(g, layout, content, colors.foreground);
    drawSelection(g, editor, layout, content);
    if (editor.$takesText()) drawCaret(g, editor.$text, layout, content, colors.foreground);
  });
  if (!indicator.place || !indicator.isVisible || !editor.$takesText()) return;
  const place = { ...indicator.place, ...indicatorSizeOf(editor) };
  within(g, place, () => tint(g, colors.background));
  drawText(g, modeHint(editor.$text), place.x, place.y, layout.font, colors.foreground);
}

/** Unless the suite places it, the input mode is shown between the soft keys, and needs no room on the canvas. */
export function indicatorSizeOf(editor: TextEditor): { width: number; height: number } {
  const font = editor.getFont();
  return editor.$indicator.place
    ? { width: font.stringWidth('ABC'), height: font.getHeight() }
    : { width: 0, height: 0 };
}
