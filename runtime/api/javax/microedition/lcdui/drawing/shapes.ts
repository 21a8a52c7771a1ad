import type { Font } from '../Font.ts';
import { Graphics } from '../Graphics.ts';
import type { Image } from '../Image.ts';
import { COLORS } from '../theme.ts';
import { margin } from './metrics.ts';
import { inset, type Rectangle } from './rectangle.ts';

export function fill(g: Graphics, { x, y, width, height }: Rectangle, color: number): void {
  g.setColor(color);
  g.fillRect(x, y, width, height);
}

/** Fills all but the corner pixels, which is as round as a corner can be at these sizes without looking ragged. */
export function fillSoft(g: Graphics, box: Rectangle, color: number): void {
  fill(g, inset(box, 1, 0), color);
  fill(g, inset(box, 0, 1), color);
}

export function drawPanel(g: Graphics, box: Rectangle, border: number, inside: number): void {
  fillSoft(g, box, border);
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
  fill(g, track, COLORS.divider);
  fill(g, { ...track, y, height }, COLORS.mutedText);
}
