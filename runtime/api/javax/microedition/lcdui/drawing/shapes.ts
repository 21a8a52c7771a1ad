import type { Font } from '../Font.ts';
import { Graphics } from '../Graphics.ts';
import type { Image } from '../Image.ts';
import { colors } from './colors.ts';
import { indentOf } from './direction.ts';
import { margin } from './metrics.ts';
import { inset, type Rectangle } from './rectangle.ts';

export function fill(g: Graphics, { x, y, width, height }: Rectangle, color: number): void {
  g.setColor(color);
  g.fillRect(x, y, width, height);
}

/** Fills all but the corner pixels. At these sizes, a rounder corner would look ragged. */
export function fillRounded(g: Graphics, box: Rectangle, color: number): void {
  fill(g, inset(box, 1, 0), color);
  fill(g, inset(box, 0, 1), color);
}

export function drawPanel(g: Graphics, box: Rectangle, border: number, inside: number): void {
  fillRounded(g, box, border);
  fill(g, inset(box, 1), inside);
}

/** Draws one line of text from its top left corner. */
export function drawText(g: Graphics, text: string, x: number, y: number, font: Font, color: number): void {
  g.setFont(font);
  g.setColor(color);
  g.drawString(text, x, y, Graphics.TOP | Graphics.LEFT);
}

export function drawPicture(g: Graphics, image: Image, x: number, y: number): void {
  g.drawImage(image, x, y, Graphics.TOP | Graphics.LEFT);
}

/** Runs `draw` with the clip narrowed to a box. */
export function within(g: Graphics, box: Rectangle, draw: () => void): void {
  const clip = [g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()] as const;
  g.clipRect(box.x, box.y, box.width, box.height);
  draw();
  g.setClip(...clip);
}

/** Draws nothing if all `total` pixels fit in the view. */
export function drawScrollBar(g: Graphics, view: Rectangle, offset: number, total: number): void {
  if (total <= view.height) return;
  const width = Math.max(2, margin() - 1);
  const track = { x: view.x + view.width - width, y: view.y, width, height: view.height };
  const height = Math.max(3 * width, Math.floor((view.height * view.height) / total));
  const y = view.y + Math.round(((view.height - height) * offset) / (total - view.height));
  fill(g, track, colors().divider);
  fill(g, { ...track, y, height }, colors().mutedText);
}

/** The box of a text field, a pop-up or a date. */
export function drawField(g: Graphics, box: Rectangle, hasFocus: boolean, inside: number = colors().surface): void {
  drawPanel(g, box, hasFocus ? colors().highlight : colors().border, inside);
}

/** Draws lines from the top of a box, each from the side at which its text begins. */
export function drawLines(g: Graphics, lines: readonly string[], box: Rectangle, font: Font, color: number): void {
  lines.forEach((line, index) => {
    drawText(g, line, box.x + indentOf(line, font, box.width), box.y + index * font.getHeight(), font, color);
  });
}

/** Fills the circle in a square, a row at a time, so that even a tiny one is symmetrical. */
export function fillDisc(g: Graphics, { x, y, width: size }: Rectangle, color: number): void {
  g.setColor(color);
  for (let row = 0; row < size; row++) {
    const fromCentre = 2 * row + 1 - size;
    const gap = Math.round((size - Math.sqrt(size * size - fromCentre * fromCentre)) / 2 + 0.1);
    g.fillRect(x + gap, y + row, size - 2 * gap, 1);
  }
}

/** Draws a check mark that fills a square. */
export function drawCheckMark(g: Graphics, { x, y, width: size }: Rectangle, color: number): void {
  const thickness = Math.max(2, size >> 2);
  const corner = Math.floor(size / 3);
  const bottom = y + ((size + (size - 1 - corner) - thickness + 1) >> 1);
  g.setColor(color);
  for (let column = 0; column < size; column++)
    g.fillRect(x + column, bottom - Math.abs(column - corner), 1, thickness);
}

/** Draws a cross that fills a square. */
export function drawCross(g: Graphics, { x, y, width: size }: Rectangle, color: number): void {
  const thickness = Math.max(2, size >> 2);
  g.setColor(color);
  for (let step = 0; step <= size - thickness; step++) {
    g.fillRect(x + step, y + step, thickness, thickness);
    g.fillRect(x + size - thickness - step, y + step, thickness, thickness);
  }
}

/** Draws an arrowhead that is `2 * size - 1` wide. It points down if `direction` is 1, and up if it is -1. */
export function drawArrow(g: Graphics, centreX: number, baseY: number, size: number, direction: 1 | -1): void {
  for (let row = 0; row < size; row++)
    g.fillRect(centreX - size + 1 + row, baseY + direction * row, 2 * (size - row) - 1, 1);
}
